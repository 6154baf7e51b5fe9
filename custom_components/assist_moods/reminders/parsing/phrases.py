"""Find the phrases of a sentence that say when: "at nine", "on Friday", "every day"."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from datetime import timedelta
from enum import StrEnum
import re
from typing import Any, Final

from hassil import Intents, RecognizeResult, recognize

from ..repeat import Unit
from .when import Clock, Period, When
from .words import Numbers, Word, fold, join

_LONGEST: Final = 11
# Times stand near the ends of a sentence, so a long one costs no more than a short one.
_REACH: Final = 30
_RANGES: Final = {
    "hour": (0, 24),
    "minute": (0, 59),
    "digit": (1, 9),
    "tens": (10, 59),
    "packed": (100, 2359),
    "day": (1, 31),
    "month_number": (1, 12),
    "year": (2020, 2100),
    "count": (0, 9999),
}
_COMPOUND: Final = ("weekday", "period")
_SYNTAX: Final = re.compile(r"\{[^}]*\}|<[^>]*>")
_STEM_AND_ENDINGS: Final = re.compile(r"(\w+)(?:\[([\w|]+)\])?")


class Role(StrEnum):
    """What a phrase does. These are the intents under `times` in a language's file."""

    CLOCK = "clock"
    ALSO = "also"
    DELAY = "delay"
    DAY = "day"
    REPEAT = "repeat"
    COURTESY = "courtesy"


@dataclass(frozen=True, slots=True)
class Phrase:
    """A stretch of the text that may say when."""

    role: Role
    when: When
    start: int
    end: int
    weak: bool
    """Whether it only counts ahead of the message, unlike in "book a table for two"."""


def spelled(templates: Any) -> Any:  # noqa: ANN401 - whatever YAML holds
    """Fold every template in a piece of a language's file, as `split` folds what is heard."""
    if isinstance(templates, dict):
        return {key: spelled(value) for key, value in templates.items()}
    if isinstance(templates, list):
        return [spelled(value) for value in templates]
    return re.sub("['-]", " ", fold(templates)) if isinstance(templates, str) else templates


class PhraseFinder:
    """The time phrases of one language."""

    def __init__(self, language: str, times: Mapping[str, Any]) -> None:
        """Build the grammar from the `times` of a language's file."""
        times = spelled(times)
        self._numbers = Numbers(language)
        texts = {**times["lists"], "ordinal": self._numbers.ordinals}
        lists: dict[str, Any] = {
            name: {"values": [{"in": spelled(text), "out": out} for text, out in values.items()]}
            for name, values in texts.items()
        }
        for name, (low, high) in _RANGES.items():
            lists[name] = {"range": {"from": low, "to": high, "words": False}}
        lists["amount"] = {"range": {"from": 0, "to": 48, "words": False, "fractions": "halves"}}
        self._intents = Intents.from_dict(
            {
                "language": language,
                "intents": {role: {"data": times[role]} for role in Role},
                "expansion_rules": times["rules"],
                "lists": lists,
            }
        )
        templates = [
            *(text for role in Role for block in times[role] for text in block["sentences"]),
            *times["rules"].values(),
            *(spelled(text) for values in texts.values() for text in values),
        ]
        self._vocabulary = {
            stem + ending
            for stem, endings in _STEM_AND_ENDINGS.findall(_SYNTAX.sub(" ", " ".join(templates)))
            for ending in ("", *endings.split("|"))
        }
        # German and Dutch write "Friday evening" as one word.
        days, periods = (re.findall(r"\w+", spelled(" ".join(texts[name]))) for name in _COMPOUND)
        self._vocabulary |= {day + period for day in days for period in periods}

    def find(self, words: Sequence[Word]) -> list[Phrase]:
        """Return the phrases from left to right, each as long as it can be."""
        words = self._numbers.in_digits(words)
        phrases: list[Phrase] = []
        index = 0
        while index < len(words):
            end = index
            if index < _REACH or index >= len(words) - _REACH:
                while end < min(len(words), index + _LONGEST) and self._knows(words[end]):
                    end += 1
            while end > index and not (phrase := self._match(words[index:end])):
                end -= 1
            if end > index and phrase:
                follows = (
                    phrases[-1] if phrases and phrases[-1].end == words[index - 1].end else None
                )
                if (
                    follows
                    and follows.when.clocks
                    and phrase.role is Role.CLOCK
                    and not phrase.weak
                ):
                    phrase = replace(phrase, role=Role.ALSO)  # "At 8 am, 2 pm and 8 pm."
                if follows or phrase.role is not Role.ALSO:
                    phrases.append(phrase)
            index = max(end, index + 1)
        return phrases

    def _knows(self, word: Word) -> bool:
        return word.text in self._vocabulary or word.text[:1].isdigit()

    def _match(self, words: Sequence[Word]) -> Phrase | None:
        if not (result := recognize(join(words), self._intents)):
            return None
        role = Role(result.intent.name)
        try:
            when = _when(role, result)
        except ValueError:
            return None
        weak = "weak" in result.entities
        return Phrase(role, when, words[0].start, words[-1].end, weak)


def _when(role: Role, result: RecognizeResult) -> When:
    slots = {name: entity.value for name, entity in result.entities.items()}
    period = Period(slots["period"]) if "period" in slots else None
    if role in (Role.CLOCK, Role.ALSO):
        said = result.entities.get("hour") or result.entities["packed"]
        # Nobody writes 07:00 for the evening.
        padded = (said.text or "").startswith("0")
        return When(clocks=(_clock(slots, period or (Period.AM if padded else None)),))
    if role is Role.DELAY:
        units = ("hours", "minutes", "seconds")
        delay = timedelta(**{unit: slots.get(unit, 0) for unit in units})
        return When(delay=delay + timedelta(minutes=slots.get("extra", 0)))

    whole = {name: int(value) for name, value in slots.items() if isinstance(value, int | float)}
    weekdays = [slots[name] for name in ("weekday", "until") if name in slots]
    if "until" in slots:
        first, last = weekdays
        weekdays = [(first + step) % 7 for step in range((last - first) % 7 + 1)]
    return When(
        period=period,
        days_ahead=whole["weeks"] * 7 if "weeks" in whole else whole.get("days"),
        months_ahead=whole.get("months"),
        weekdays=frozenset(slots.get("weekdays", weekdays)),
        not_today=slots.get("not_today"),
        day=whole.get("day"),
        month=whole.get("month"),
        year=whole.get("year"),
        unit=Unit(slots["unit"]) if "unit" in slots else None,
        every=whole.get("every"),
    )


def _clock(slots: Mapping[str, Any], period: Period | None) -> Clock:
    hour, minute = slots.get("hour"), slots.get("minute", 0)
    if hour is None:
        hour, minute = divmod(slots["packed"], 100)
    if minute > _RANGES["minute"][1]:
        raise ValueError("No such minute")
    # German and Dutch count from the half hour before: "fünf vor halb acht" is 7:25.
    minute -= slots.get("before", 0) + slots.get("half", 0)
    return Clock(int(hour), int(minute), period)
