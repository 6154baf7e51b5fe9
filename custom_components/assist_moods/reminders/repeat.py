"""How a reminder comes round again."""

from calendar import monthrange
from collections.abc import Iterator
from dataclasses import dataclass, replace
from datetime import UTC, date, datetime, time, timedelta, tzinfo
from enum import StrEnum
from itertools import count
import re
from typing import Final, Self, override

from ..text.weekdays import DAY_NAMES

WEEKDAYS: Final = frozenset(range(5))
WEEKEND: Final = frozenset({5, 6})
END_OF_DAY: Final = time(23, 59)
FEWEST_MINUTES: Final = 5
MOST_UNITS: Final = 366


class Unit(StrEnum):
    """What a repeat counts."""

    MINUTES = "minutes"
    HOURS = "hours"
    DAYS = "days"
    WEEKS = "weeks"
    MONTHS = "months"
    YEARS = "years"


def instant(wall: datetime, zone: tzinfo) -> datetime:
    """Return when the home's clocks show a time.

    A time that daylight saving skips comes an hour on, and one that it doubles is the first.
    The result is in UTC, because Python compares times within one zone by their faces.
    """
    return wall.replace(tzinfo=zone).astimezone(UTC)


def on_the_wall(moment: datetime, zone: tzinfo) -> datetime:
    """Return what the home's clocks show at a moment."""
    return moment.astimezone(zone).replace(tzinfo=None, fold=0)


def add_months(day: date, months: int) -> date:
    """Return the same day of a later month, or that month's last."""
    year, month = divmod(day.year * 12 + day.month - 1 + months, 12)
    return date(year, month + 1, min(day.day, monthrange(year, month + 1)[1]))


@dataclass(frozen=True, slots=True)
class Repeat:
    """Every so many units; for weeks, optionally on certain days (Monday is 0)."""

    unit: Unit
    every: int = 1
    days: frozenset[int] = frozenset()
    until: datetime | None = None
    """What the home's clocks show when it ends. It may still ring at that minute."""

    def __post_init__(self) -> None:
        """Refuse a repeat that would never let up."""
        fewest = FEWEST_MINUTES if self.unit is Unit.MINUTES else 1
        if not fewest <= self.every <= MOST_UNITS:
            raise ValueError(f"A repeat takes {fewest} to {MOST_UNITS} {self.unit}")

    @classmethod
    def parse(cls, text: str) -> Self:
        """Read `daily`, `weekdays`, `mon, thu`, `every 8 hours` or `every 2 weeks on mon`.

        Any of them may end in `until 2027-03-09`, with or without a time.
        """
        text, has_end, end = " ".join(text.lower().split()).partition(" until ")
        if has_end:
            until = datetime.fromisoformat(end if ":" in end else f"{end} {END_OF_DAY}")
            return replace(cls.parse(text), until=until.replace(tzinfo=None))
        match = _FORM.fullmatch(_NAMED.get(text, text))
        if match is None:
            return cls(Unit.WEEKS, days=_days(text.removeprefix("every ")))
        unit = Unit(f"{match['unit']}s")
        if match["days"] and unit is not Unit.WEEKS:
            raise ValueError("Only a weekly repeat takes days")
        days = _days(match["days"]) if match["days"] else frozenset()
        return cls(unit, int(match["every"] or 1), days)

    @override
    def __str__(self) -> str:
        """Return the form that is stored, which `parse` reads."""
        days = ", ".join(DAY_NAMES[day][:3] for day in sorted(self.days))
        step = self.unit[:-1] if self.every == 1 else f"{self.every} {self.unit}"
        text = f"every {step} on {days}" if days else f"every {step}"
        return f"{text} until {self.until:%Y-%m-%d %H:%M}" if self.until else text

    def is_over(self, moment: datetime, zone: tzinfo) -> bool:
        """Return whether a moment is past the end."""
        face = on_the_wall(moment, zone).replace(second=0, microsecond=0)
        return self.until is not None and face > self.until

    @property
    def interval(self) -> timedelta | None:
        """The gap, if it is elapsed time: doses eight hours apart ignore the clocks changing."""
        if self.unit in (Unit.MINUTES, Unit.HOURS):
            return timedelta(**{self.unit.value: self.every})
        return None

    def following(self, start: datetime, due: datetime, after: datetime, zone: tzinfo) -> datetime:
        """Return the first occurrence later than `after`, given one that was `due`.

        It may be past the end: see `is_over`.

        Counting from what the clocks showed at the `start` keeps 02:30 from becoming 03:30 for
        good after one short night, and the 31st from becoming the 28th after one February.
        """
        if interval := self.interval:
            due = due.astimezone(UTC)
            return due + interval * max(0, (after - due) // interval + 1)
        moments = (
            instant(datetime.combine(day, start.time().replace(fold=0)), zone)
            for day in self._dates(start.date(), after.astimezone(zone).date())
        )
        return next(moment for moment in moments if moment > after)

    def _dates(self, start: date, near: date) -> Iterator[date]:
        """Yield the series' days in order, from a little before `near`."""
        if self.unit in (Unit.MONTHS, Unit.YEARS):
            months = self.every * (12 if self.unit is Unit.YEARS else 1)
            yield from (add_months(start, step) for step in count(0, months))
            return
        length = self.every * (7 if self.unit is Unit.WEEKS else 1)
        offsets = sorted(day - start.weekday() for day in self.days) or [0]
        for step in count(max(0, (near - start).days // length - 1) * length, length):
            yield from (start + timedelta(step + day) for day in offsets if step + day >= 0)


def _days(text: str) -> frozenset[int]:
    words = re.split(r"(?:[ ,]|\band\b)+", text)
    if unknown := [word for word in words if word not in _DAY_NUMBERS]:
        raise ValueError(f"{unknown[0]!r} is neither a repeat nor a day of the week")
    return frozenset().union(*(_DAY_NUMBERS[word] for word in words))


_DAY_NUMBERS: Final = {"weekday": WEEKDAYS, "weekdays": WEEKDAYS}
_DAY_NUMBERS.update({"weekend": WEEKEND, "weekends": WEEKEND})
_DAY_NUMBERS.update(
    (form, frozenset({number}))
    for number, name in enumerate(DAY_NAMES)
    for form in (name[:3], name, f"{name}s")
)
_NAMED: Final = {
    "hourly": "every hour",
    "daily": "every day",
    "weekly": "every week",
    "monthly": "every month",
    "yearly": "every year",
}
_FORM: Final = re.compile(
    r"every (?:(?P<every>[0-9]{1,9}) )?(?P<unit>minute|hour|day|week|month|year)s?"
    r"(?: on (?P<days>.+))?"
)
