"""The languages of reminders, each from a file in parsing/sentences/."""

from collections.abc import Collection, Mapping, Sequence
from datetime import datetime
from functools import cache, cached_property
from pathlib import Path
import re
from typing import Any, Final

from homeassistant.util import dt as dt_util
from homeassistant.util.yaml import load_yaml_dict

from ..text.language import base_language
from .parsing.grammar import Grammar, keywords, parts_read
from .parsing.words import fold
from .reminder import Reminder
from .repeat import END_OF_DAY, WEEKDAYS, WEEKEND, Repeat

CODES: Final = ("en", "de", "fr", "es", "nl")
MOST_LISTED: Final = 5
_FOLDER: Final = Path(__file__).parent / "parsing" / "sentences"
_NEAR_DAYS: Final = {-1: "yesterday", 0: "today", 1: "tomorrow"}
_WEEK: Final = 7


class Language:
    """One language's keywords, grammar and plain statements."""

    def __init__(self, code: str, source: Mapping[str, Any]) -> None:
        """Take the contents of the language's file."""
        self.code = code
        self._source = source
        self._keywords = keywords(source)
        self._calendar: Mapping[str, Any] = source["calendar"]

    def may_concern_us(self, text: str) -> bool:
        """Return False for nearly all that a home says. This runs before every turn."""
        return any(self._keywords.search(fold(part)) for part in parts_read(text))

    @cached_property
    def grammar(self) -> Grammar:
        """The grammar, built on first use. Use it in the executor only."""
        return Grammar(self.code, self._source)

    def reply(self, key: str, **values: object) -> str:
        """Return one of the file's `replies`."""
        return str(self._source["replies"][key]).format(**values)

    def time(self, moment: datetime) -> str:
        """Return a time of day as it is spoken."""
        local = dt_util.as_local(moment)
        text: str = self._calendar["minute" if local.minute else "hour"].format(
            hour=local.hour,
            hour12=local.hour % 12 or 12,
            minute=local.minute,
            meridiem=("AM", "PM")[local.hour // 12],
        )
        for pattern, singular in self._calendar.get("one_o_clock", {}).items():
            text = re.sub(pattern, singular, text)
        return text

    def when(self, moment: datetime, repeat: Repeat | None = None) -> str:
        """Return a moment as it is spoken: "tomorrow at 7 AM"."""
        local, today = dt_util.as_local(moment), dt_util.now().date()
        ahead = (local.date() - today).days
        form = _NEAR_DAYS.get(ahead, "weekday" if 0 < ahead < _WEEK else "date")
        text: str = self._calendar[form].format(**self._parts(local))
        if repeat:
            text = self._calendar["repeating"].format(repeat=self.repeat(repeat), when=text)
        return text

    def _parts(self, local: datetime) -> dict[str, object]:
        return {
            "time": self.time(local),
            "weekday": self._calendar["weekdays"][local.weekday()],
            "day": local.day,
            "month": self._calendar["months"][local.month - 1],
            "year": "" if local.year == dt_util.now().year else f" {local.year}",
        }

    def countdown(self, moment: datetime) -> str:
        """Return how long it is until a moment: "In 8 hours and 5 minutes."."""
        hours, minutes = divmod(max(1, round((moment - dt_util.utcnow()).total_seconds() / 60)), 60)
        days, hours = divmod(hours, 24)
        amounts = {"days": days, "hours": hours, "minutes": 0 if days else minutes}
        words = self._calendar["amounts"]
        parts = [
            words[unit][count > 1].format(count=count) for unit, count in amounts.items() if count
        ]
        return self.reply("countdown", span=self.listing(parts))

    def listed(self, reminders: Sequence[Reminder], under_way: Collection[str] = ()) -> str:
        """Return the first few reminders, each with its time and its words.

        `under_way` has the uids of series that ring before the time given, so do not start then.
        """
        lines = []
        for reminder in reminders[:MOST_LISTED]:
            if not reminder.due:
                when = self.reply("undated")
            elif reminder.repeat and reminder.uid in under_way:
                when = f"{self.when(reminder.due)}, {self.repeat(reminder.repeat)}"
            else:
                when = self.when(reminder.due, reminder.repeat)
            lines.append(with_message(self.reply(reminder.kind, when=when), reminder.message))
        if len(reminders) > MOST_LISTED:
            lines.append(self.reply("more", count=len(reminders) - MOST_LISTED))
        return " ".join(lines)

    def repeat(self, repeat: Repeat) -> str:
        """Return a repeat as it is spoken, in words that the grammar reads back."""
        if not (until := repeat.until):
            return self._rhythm(repeat)
        end: str = self._calendar["until_day" if until.time() == END_OF_DAY else "until_time"]
        moment = until.replace(tzinfo=dt_util.get_default_time_zone())
        return end.format(repeat=self._rhythm(repeat), **self._parts(moment))

    def _rhythm(self, repeat: Repeat) -> str:
        text: str = self._calendar["every"][repeat.unit][repeat.every > 1]
        text = text.format(count=repeat.every)
        if not repeat.days:
            return text
        form = {WEEKDAYS: "on_weekdays", WEEKEND: "on_weekends"}.get(repeat.days, "on_days")
        days = self.listing([self._calendar["weekdays"][day] for day in sorted(repeat.days)])
        template: str = self._calendar["on_days_every" if repeat.every > 1 else form]
        return template.format(repeat=text, days=days)

    def listing(self, items: list[str]) -> str:
        """Return "a, b and c"."""
        return f" {self._calendar['and']} ".join(filter(None, (", ".join(items[:-1]), items[-1])))


def with_message(fact: str, message: str) -> str:
    """Return a statement as a sentence, followed by a reminder's words if it has any."""
    return f"{fact}: {message}." if message else f"{fact}."


class Languages:
    """Every language there is a file for."""

    def __init__(self) -> None:
        """Read the files, which blocks."""
        self._by_code = {
            code: Language(code, load_yaml_dict(_FOLDER / f"{code}.yaml")) for code in CODES
        }

    def get(self, tag: str) -> Language | None:
        """Return the language for a tag such as `de-CH`."""
        return self._by_code.get(base_language(tag))

    def written(self, tag: str) -> Language:
        """Return the language to write in: like Home Assistant's own text, English by default."""
        return self.get(tag) or self._by_code["en"]


@cache
def load_languages() -> Languages:
    """Return the languages, which all characters share. Call it in the executor."""
    return Languages()
