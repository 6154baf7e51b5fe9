"""Everything that a sentence said about time."""

from dataclasses import dataclass, fields, replace
from datetime import timedelta
from operator import attrgetter
from typing import Any, Final, NamedTuple, Self

from ..repeat import Repeat, Unit
from .clock import Clock, Period

DEFAULT_HOUR: Final = 9


class Span(NamedTuple):
    """A length of time. Months and days are counted on the calendar, and the rest by the clock."""

    months: int = 0
    days: int = 0
    seconds: float = 0

    @property
    def roughly(self) -> timedelta:
        """Its length, which is exact if it has no months."""
        return timedelta(self.months * 30 + self.days, self.seconds)


@dataclass(frozen=True, slots=True)
class When:
    """Everything that a sentence said about time. `resolve` turns it into moments."""

    clocks: tuple[Clock, ...] = ()
    periods: tuple[Period, ...] = ()
    same_time: bool | None = None
    """As in "tomorrow at this time"."""
    delay: timedelta | None = None

    days_ahead: int | None = None
    months_ahead: int | None = None
    weeks_ahead: int | None = None
    """A week of the calendar: 0 is this one."""
    weekend: bool | None = None
    weekdays: frozenset[int] = frozenset()
    not_today: bool | None = None
    day: int | None = None
    month: int | None = None
    year: int | None = None

    unit: Unit | None = None
    every: int | None = None
    per_unit: int | None = None
    """As in "twice a day"."""
    without: frozenset[int] = frozenset()
    """The days of the week that a repeat leaves out."""
    starts: When | None = None
    until: When | None = None
    lasts: Span | None = None
    times: int | None = None

    others: tuple[When, ...] = ()
    """Further times with days of their own: "at eight on Saturday and at nine on Sunday"."""

    def __bool__(self) -> bool:
        """Return whether anything was said."""
        return bool(_VALUES(self) != _NOTHING)

    def __or__(self, other: Self) -> Self:
        """Put two phrases together; raise ValueError if they can't both be meant."""
        changes: dict[str, Any] = {}
        for name in _FIELDS:
            ours, theirs = getattr(self, name), getattr(other, name)
            if isinstance(theirs, frozenset):
                changes[name] = ours | theirs
            elif name in _LISTS:
                changes[name] = ours + theirs
            elif theirs is not None:
                if ours not in (None, theirs):
                    raise ValueError(f"Two values for {name}")
                changes[name] = theirs
        changes["periods"] = tuple(dict.fromkeys(changes["periods"]))
        merged = replace(self, **changes)
        # "In two hours today" is plain enough.
        beside = replace(merged, days_ahead=merged.days_ahead or None)
        if merged.delay is not None and (beside.clocks or beside.periods or beside.has_day):
            raise ValueError("A delay leaves nothing else to say")
        if merged.days_ahead is not None and (merged.day or merged.weekend):
            raise ValueError("Two days")
        return merged

    @property
    def has_day(self) -> bool:
        """Whether a day was named, or a week or month."""
        counted = self.days_ahead, self.weeks_ahead, self.months_ahead, self.starts
        return counted != (None,) * len(counted) or any(
            (self.weekdays, self.weekend, self.day, self.month, self.year)
        )

    @property
    def is_exact(self) -> bool:
        """Whether it gives a time to the minute."""
        return bool(self.clocks or self.same_time) or self.delay is not None or self.is_elapsed

    @property
    def is_elapsed(self) -> bool:
        """Whether it repeats by the minute or the hour."""
        return self.unit in (Unit.MINUTES, Unit.HOURS)

    @property
    def repeat(self) -> Repeat | None:
        """The repeat that was asked for, without its end. Raises ValueError if out of range."""
        if self.unit is None:
            return None
        is_daily = self.unit is Unit.DAYS and self.every in (None, 1)
        if (self.weekdays or self.without) and (self.unit is Unit.WEEKS or is_daily):
            days = (self.weekdays or frozenset(range(7))) - self.without
            return Repeat(Unit.WEEKS, self.every or 1, days)
        return Repeat(self.unit, 1 if self.every is None else self.every)


_FIELDS: Final = [field.name for field in fields(When)]
_VALUES: Final = attrgetter(*_FIELDS)
_NOTHING: Final = _VALUES(When())
_LISTS: Final = ("clocks", "periods", "others")
