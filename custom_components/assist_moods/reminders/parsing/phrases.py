"""Cut a sentence into pieces: the phrases that say when, and the other words."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from datetime import timedelta
from enum import IntEnum, auto
from operator import itemgetter
from typing import Any, Final

from ..repeat import WEEKEND
from .clock import Clock, Period
from .lexicon import Mark, Sentence
from .rules import apply
from .times import LAYERS
from .when import Span, When

# The small words that may stand before a time, and belong to it.
_LEADS: Final = (
    "and", "starting", "until", "except", "at", "in", "on", "for", "of", "the", "about", "next",
)  # fmt: skip
# What else is worth knowing about such a word.
_LEAD_TRAITS: Final = (*_LEADS, "unsure_at", "on_day", "during", "relative")
_MOST_LEADS: Final = 4
# What a time may be built around. Of two that reach equally far, the earlier counts.
_CORES: Final = (
    "repeat", "day", "clock", "span", "count", "in_period", "bare", "figures", "nth",
    "day_number", "period", "month", "minute",
)  # fmt: skip
_BUILT: Final = frozenset(rules.name for rules in LAYERS) - {"nth"}
_CLOCK_ENDS: Final = frozenset({"number", "face", "oclock", "meridiem"})
NOUNS: Final = frozenset({"alarm", "alarm_clock", "reminder"})


class Force(IntEnum):
    """How surely a phrase says when to ring."""

    FAINT = auto()
    """It may be no time at all: "a table for two", "movie night"."""
    WEAK = auto()
    """It is a time, but maybe that of something else: "a table for Friday"."""
    FIRM = auto()


@dataclass(frozen=True, slots=True, eq=False)
class Piece:
    """A phrase that says when, or else a word or fixed phrase with its classes."""

    start: int
    """Where it starts in the text."""
    end: int
    classes: Mapping[str, Any]
    """Each class with its value. For a time, these are the small words that lead it."""
    when: When | None = None
    force: Force = Force.FIRM
    is_bare: bool = False
    """It is a time only because of the word before it, as in "at five"."""

    def has(self, *names: str) -> bool:
        """Return whether it is no time, and is in one of these classes."""
        return self.when is None and not self.classes.keys().isdisjoint(names)


@dataclass(frozen=True, slots=True)
class _Place:
    """The core of a possible time, in its surroundings."""

    core: str
    leads: frozenset[str]
    before: Sequence[Mapping[str, Mark]]
    """The marks of the two words before the core, or of as many as there are."""
    here: Mapping[str, Mark]
    after: Mapping[str, Mark]
    """Empty if an unknown word follows."""

    def is_led(self, *names: str) -> bool:
        return not self.leads.isdisjoint(names)

    def force(self, *, is_plain: bool = True) -> Force:
        if not is_plain:
            return Force.FAINT
        return Force.WEAK if self.is_led("for", "of") and not self.is_led("on") else Force.FIRM


type _Reading = tuple[When, Force] | None


class PhraseFinder:
    """Finds the times in the sentences of one language."""

    def __init__(self, habits: Mapping[str, Any]) -> None:
        """Take the `habits` of a language's file."""
        self._literal: list[str] = habits["counts_24_hours"]
        self._month_first = habits["month_first"]
        self._dotted_ordinals = habits["dotted_ordinals"]

    def pieces(self, sentence: Sentence) -> list[Piece]:
        """Return a sentence's pieces, taking the longest at each step."""
        words, marks = sentence.words, sentence.marks
        for word, here in zip(words, marks, strict=False) if self._dotted_ordinals else ():
            if "day_number" in here and sentence.text.startswith(". ", word.end):
                here["nth"] = here["dotted"] = here["day_number"]
        apply(LAYERS, marks)
        pieces, index = [], 0
        while index < len(words):
            plain = {name: mark for name, mark in marks[index].items() if name not in _BUILT}
            end = max((mark.end for mark in plain.values()), default=index + 1)
            reach, piece = max(self._times(sentence, index), key=itemgetter(0), default=(0, None))
            if piece is None or reach < end:
                classes = {name: mark.value for name, mark in plain.items() if mark.end == end}
                if "number" in classes and "plural" in marks[end]:  # "Set two alarms."
                    classes["filler"] = None
                reach, piece = end, Piece(words[index].start, words[end - 1].end, classes)
            pieces.append(piece)
            index = reach
        return pieces

    def _times(self, sentence: Sentence, start: int) -> Iterator[tuple[int, Piece]]:
        """Yield the times that begin at a word, each with the index of the word after it."""
        marks, words = sentence.marks, sentence.words
        for index, leads in _after_leads(marks, start):
            here = marks[index]
            for core in filter(here.__contains__, _CORES):
                end = here[core].end
                place = _Place(core, leads, marks[max(0, index - 2) : index], here, marks[end])
                if (reading := self._read(place)) and (when := _in_role(reading[0], place)):
                    if core == "span" and "from_now" in place.after:
                        end = place.after["from_now"].end
                    span, classes = (words[start].start, words[end - 1].end), dict.fromkeys(leads)
                    yield end, Piece(*span, classes, when, reading[1], is_bare=core == "bare")

    def _read(self, place: _Place) -> _Reading:
        value = place.here[place.core].value
        if place.core in ("span", "clock") and _is_offset(place):
            return None
        if place.core == "span":
            return _length(value, place)
        if place.core in ("clock", "bare"):
            return self._clock(value, place) if _may_be_clock(place) else None
        # The "about" of "about tomorrow's meeting" opens the message, and "after Friday" is no day.
        if place.is_led("relative") or (place.is_led("about") and not place.is_led("at", "in")):
            return None
        match place.core:
            case "figures":
                return self._date(value, place)
            case "nth" | "day_number":
                return _day_of_month(value, place)
            case "minute":
                return _minutes_unsaid(value, place)
            case "month":
                return (When(month=value), Force.FIRM) if place.is_led("in") else None
            case "period" | "in_period":
                is_plain = place.core == "in_period" or place.is_led("at", "in", "and")
                return When(periods=(Period(value),)), place.force(is_plain=is_plain)
            case _:
                return _day(value, place)

    def _clock(self, clock: Clock, place: _Place) -> _Reading:
        digits = place.here["digits"].value if "digits" in place.here else ""
        if digits.startswith("0") and clock.period is None:
            clock = replace(clock, period=Period.AM)  # Nobody writes 07:00 for the evening.
        is_literal = clock.literal and not place.here.keys().isdisjoint(self._literal)
        clock = replace(clock, literal=is_literal)
        if place.is_led("at"):
            return When(clocks=(clock,)), Force.FIRM
        # The second of "at eight and eight", but not "milk and six eggs".
        follows_clock = any(_CLOCK_ENDS & marks.keys() for marks in place.before[:1])
        is_listed = place.is_led("and") and follows_clock and bool(place.after)
        force = place.force(is_plain=place.core == "clock" or is_listed)
        return When(clocks=(clock,)), min(force, Force.WEAK) if place.is_led("the") else force

    def _date(self, figures: tuple[int, int, int | None], place: _Place) -> _Reading:
        """Read "24.12." or "12/24". Where the order is not fixed, only what can't be mistaken."""
        day, month, year = figures
        if self._month_first:
            day, month = max(day, month), min(day, month)
            if day in range(1, 13) and day != month:
                return None
        if day not in range(1, 32) or month not in range(1, 13):
            return None
        return When(day=day, month=month, year=year), place.force(
            is_plain=bool(place.leads or year)
        )


def _after_leads(marks: list[dict[str, Mark]], index: int) -> Iterator[tuple[int, frozenset[str]]]:
    """Yield each word at which a time's core may begin, with the leads up to there."""
    leads = frozenset[str]()
    for _ in range(_MOST_LEADS + 1):
        yield index, leads
        here = marks[index]
        if not (ends := [here[name].end for name in _LEADS if name in here]):
            return
        index = max(ends)
        new = {name for name in _LEAD_TRAITS if name in here and here[name].end == index}
        # The "on" of "turn the oven on at five" belongs to the message.
        if leads & {"at", "on", "in"} and new & {"at", "on", "in"} and not new & {"about", "the"}:
            return
        if "in" in leads and "for" in new:  # "Stel de wekker in voor zeven uur."
            return
        leads |= new


def _has_particle(place: _Place) -> bool:
    """Return whether the lead may end the message, as in "turn the heating on tomorrow"."""
    return place.is_led("on", "in") and not place.is_led("for", "of", "the", "at")


def _is_offset(place: _Place) -> bool:
    """Return whether it is counted from something else, as in "an hour before the meeting"."""
    if "span" not in place.here or place.is_led("in", "at"):
        return False
    return "relative" in place.after or (
        not place.leads and "before" in place.after and "task" not in place.after
    )


def _may_be_clock(place: _Place) -> bool:
    if place.core == "bare" and "one" in place.here:
        return False  # "Um einen Gefallen."
    if "hour_article" not in place.here and {"about", "the"} <= place.leads:
        return False  # "About the five o'clock meeting."
    if place.is_led("at"):
        return True
    # Not "dans deux heures", nor "am 24.12.".
    if place.is_led("in", "during") or ("figures" in place.here and place.is_led("on_day", "the")):
        return False
    if place.core == "clock":
        return not _has_particle(place)
    if place.is_led("on_day") and not place.is_led("of"):
        return False
    word = place.here.get("hour")
    if word and word.end == place.here["bare"].end and not place.is_led("for"):
        # Not the "one" of "that one", nor the "two" of "two alarms".
        return "it" not in place.here and NOUNS.isdisjoint(place.after)
    return True


def _length(span: Span, place: _Place) -> _Reading:
    is_at = any("at" in marks and "about" not in marks for marks in place.before[-1:])
    if is_at and span.seconds > timedelta(1).total_seconds() and "from_now" not in place.after:
        return None  # "À 25 h" is no length of time.
    if "from_now" not in place.after and (place.is_led("next") or not place.is_led("in")):
        return When(lasts=span), Force.WEAK if place.is_led("for", "next") else Force.FAINT
    if span.seconds and not span.months:
        return When(delay=span.roughly), Force.FIRM
    return When(days_ahead=span.days, months_ahead=span.months or None), Force.FIRM


def _minutes_unsaid(minutes: int, place: _Place) -> _Reading:
    """Read "remind me in ten"."""
    is_last = not place.after.keys().isdisjoint({"end", "courtesy"})
    if place.leads != {"in"} or not is_last or not minutes or minutes % 5:
        return None
    return When(delay=timedelta(minutes=minutes)), Force.WEAK


def _day_of_month(day: int, place: _Place) -> _Reading:
    is_led = place.is_led("on_day") or (place.core == "nth" and place.is_led("on", "the"))
    if not is_led or not (NOUNS | {"it", "unit"}).isdisjoint(place.after):
        return None
    # Not "on the first floor", but "am 15. Miete zahlen".
    return When(day=day), place.force(is_plain=bool(place.after) or "dotted" in place.here)


def _day(when: When, place: _Place) -> _Reading:
    """Read a day, a repeat or a number of times."""
    if place.core == "repeat" and place.is_led("next"):
        return None
    if _has_particle(place) and not place.here.keys().isdisjoint({"ahead", "today_at", "every"}):
        return None
    if "adjective" in place.here or ("may_describe" in place.here and not place.after):
        return when, Force.FAINT  # "The weekly shop."
    is_described = place.is_led("the") and not (place.is_led("on") or when.day or when.weekend)
    if "possessive" in place.after or (is_described and place.core == "day"):
        return when, Force.WEAK  # "Friday's meeting", or "the Friday meeting".
    return when, place.force()


def _in_role(when: When, place: _Place) -> When | None:
    """Apply "until", "starting" or "except"."""
    if place.is_led("until"):
        return When(until=when)
    if place.is_led("except"):
        return When(without=when.weekdays or WEEKEND) if when.weekdays or when.weekend else None
    if place.is_led("starting") and when.has_day and not (when.unit or when.starts):
        return When(starts=replace(when, periods=()), periods=when.periods)
    return when
