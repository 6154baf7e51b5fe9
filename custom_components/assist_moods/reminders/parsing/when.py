"""From what was said about a time to the moment that was meant."""

from calendar import monthrange
from collections.abc import Iterator
from dataclasses import dataclass, fields, replace
from datetime import UTC, date, datetime, time, timedelta, tzinfo
from enum import Enum, StrEnum, auto
from itertools import pairwise
from typing import Final, Self

from ..repeat import Repeat, Unit, add_months, instant, on_the_wall

DEFAULT_HOUR: Final = 9
_NOON: Final = 12
_DAWN: Final = 6
_DUSK: Final = 18
_EARLIEST_RISING: Final = 4
_SOON: Final = timedelta(hours=4)
_LEAP_CYCLE_MONTHS: Final = 96


class Period(StrEnum):
    """What settles which half of the day an hour is in."""

    AM = "am"
    PM = "pm"
    MORNING = "morning"
    MIDDAY = "midday"
    AFTERNOON = "afternoon"
    EVENING = "evening"
    NIGHT = "night"


_USUAL_HOURS: Final = {
    Period.MORNING: 8,
    Period.MIDDAY: 12,
    Period.AFTERNOON: 15,
    Period.EVENING: 19,
    Period.NIGHT: 21,
}


@dataclass(frozen=True, slots=True)
class Clock:
    """A time of day as it was said. "A quarter to nine" is hour 9 and minutes -15."""

    hour: int
    minutes: int = 0
    period: Period | None = None

    def readings(self, period: Period | None = None) -> list[timedelta]:
        """Return what it may mean, as time since midnight; a night runs on past 24 hours."""
        hour, period = self.hour % _NOON, self.period or period
        if self.hour > _NOON:
            hours = [self.hour]
        elif period in (Period.EVENING, Period.NIGHT) and hour < _latest_of(period):
            hours = [hour + 24]
        elif (
            self.hour == 0
            or period is Period.AM
            or (period is Period.MORNING and self.minutes >= 0)
        ):
            hours = [hour]
        elif period is Period.MORNING or (period is Period.MIDDAY and hour > _DAWN):
            hours = [self.hour]
        elif period:
            hours = [hour + _NOON]
        else:
            hours = [self.hour, self.hour + _NOON]
        return [timedelta(hours=hour, minutes=self.minutes) for hour in hours]


def _latest_of(period: Period) -> int:
    """Return the hour of the morning until which people still say evening, or night."""
    return _DAWN if period is Period.NIGHT else _EARLIEST_RISING


@dataclass(frozen=True, slots=True)
class When:
    """Everything that a sentence said about time."""

    clocks: tuple[Clock, ...] = ()
    period: Period | None = None
    delay: timedelta | None = None
    days_ahead: int | None = None
    months_ahead: int | None = None
    weekdays: frozenset[int] = frozenset()
    not_today: bool | None = None
    day: int | None = None
    month: int | None = None
    year: int | None = None
    unit: Unit | None = None
    every: int | None = None

    def __or__(self, other: Self) -> Self:
        """Put two phrases together; raise ValueError if they can't both be meant."""
        merged = replace(
            self, clocks=self.clocks + other.clocks, weekdays=self.weekdays | other.weekdays
        )
        for name in _SINGLE:
            ours, theirs = getattr(self, name), getattr(other, name)
            if theirs is not None:
                if ours not in (None, theirs):
                    raise ValueError(f"Two values for {name}")
                merged = replace(merged, **{name: theirs})
        if merged.delay is not None and (merged.clocks or merged.period or merged.has_day):
            raise ValueError("A delay leaves nothing else to say")
        if merged.days_ahead is not None and merged.day:
            raise ValueError("Two days")
        return merged

    @property
    def has_day(self) -> bool:
        """Whether a day was named."""
        return self.days_ahead is not None or bool(self.months_ahead or self.weekdays or self.day)

    @property
    def is_exact(self) -> bool:
        """Whether it gives a time to the minute."""
        return bool(self.clocks) or self.delay is not None or self.unit in _ELAPSED

    @property
    def repeat(self) -> Repeat | None:
        """The repeat that was asked for. Raises ValueError if it is out of range."""
        if self.unit is None:
            return None
        if self.weekdays and (self.unit is Unit.WEEKS or (self.unit, self.every) in _DAILY):
            return Repeat(Unit.WEEKS, self.every or 1, self.weekdays)
        return Repeat(self.unit, self.every or 1)


_SINGLE: Final = [field.name for field in fields(When) if field.name not in ("clocks", "weekdays")]
_ELAPSED: Final = (Unit.MINUTES, Unit.HOURS)
_DAILY: Final = ((Unit.DAYS, None), (Unit.DAYS, 1))


@dataclass(frozen=True, slots=True)
class Moment:
    """When a reminder first rings, and what the clocks are meant to show then."""

    due: datetime
    start: datetime
    repeat: Repeat | None = None


class Purpose(Enum):
    """What a time is for, which settles a bare hour."""

    REMINDER = auto()
    ALARM = auto()
    WAKING = auto()


def resolve(
    when: When, now: datetime, zone: tzinfo, purpose: Purpose = Purpose.REMINDER
) -> list[Moment]:
    """Return a moment for each time named; raise ValueError if one is past or does not exist."""
    now, repeat = now.astimezone(UTC), when.repeat
    delay = when.delay
    if delay is None and repeat and not (when.clocks or when.period or when.has_day):
        delay = repeat.interval
    if delay is not None:
        if not delay:
            raise ValueError("That is now")
        return [Moment(now + delay, on_the_wall(now + delay, zone), repeat)]

    clocks = _in_order(when.clocks) or (
        Clock(_USUAL_HOURS[when.period]) if when.period else Clock(DEFAULT_HOUR, 0, Period.AM),
    )
    # "On Monday and Thursday", said once, is two reminders.
    each_day = [when]
    if when.weekdays and not repeat:
        each_day = [replace(when, weekdays=frozenset({day})) for day in when.weekdays]
    moments = {_first(one, clock, now, zone, purpose) for one in each_day for clock in clocks}
    return sorted(moments, key=lambda moment: moment.due)


def _in_order(clocks: tuple[Clock, ...]) -> tuple[Clock, ...]:
    """Put the second of "at nine and nine" in the evening."""
    later = (
        replace(clock, period=Period.PM)
        if clock.period is None and clock.hour <= before.hour <= _NOON
        else clock
        for before, clock in pairwise(clocks)
    )
    return (*clocks[:1], *later)


def _first(when: When, clock: Clock, now: datetime, zone: tzinfo, purpose: Purpose) -> Moment:
    local, repeat = now.astimezone(zone), when.repeat
    waking = purpose is not Purpose.REMINDER
    readings = clock.readings(when.period)
    is_next = not when.has_day and (repeat is None or repeat.interval is not None)
    if not is_next and when.days_ahead != 0 and len(readings) > 1:
        readings = [readings[clock.hour < (_EARLIEST_RISING if waking else _DAWN + 1)]]

    # Someone who goes to bed after midnight still calls the coming morning tomorrow.
    small_hours = local.hour < _EARLIEST_RISING
    days = list(_days(when, local.date()))
    if small_hours and waking and when.days_ahead == 1 and readings[0] < timedelta(hours=_NOON):
        days.insert(0, local.date())
    if small_hours and (not when.has_day or when.days_ahead == 0):
        days.insert(0, local.date() - timedelta(1))

    for day in days:
        for reading in readings:
            start = datetime.combine(day, time()) + reading
            due = instant(start, zone)
            if due <= now:
                # In the hour that autumn repeats, the second one may still be ahead.
                due = instant(start.replace(fold=1), zone)
            unlikely = is_next and len(readings) > 1 and _unlikely(start, due - now, purpose)
            if due > now and not unlikely:
                return Moment(due, start, _shifted(repeat, (start.date() - day).days))
    raise ValueError("No such time is ahead")


def _unlikely(start: datetime, ahead: timedelta, purpose: Purpose) -> bool:
    """Whether a bare hour is better read as the other half of the day."""
    if purpose is Purpose.WAKING:
        return start.hour >= _DUSK or (start.hour >= _NOON + _EARLIEST_RISING and ahead > _SOON)
    earliest = _EARLIEST_RISING if purpose is Purpose.ALARM else _DAWN
    return start.hour < earliest and ahead > _SOON


def _shifted(repeat: Repeat | None, days: int) -> Repeat | None:
    """Move "every Friday at midnight" to the Saturdays that it falls on."""
    return repeat and replace(repeat, days=frozenset((day + days) % 7 for day in repeat.days))


def _days(when: When, today: date) -> Iterator[date]:
    """Yield the days that may be meant, soonest first."""
    if when.day:
        first = add_months(today.replace(day=1), when.months_ahead or 0)
        for month in (add_months(first, step) for step in range(_LEAP_CYCLE_MONTHS + 1)):
            named = when.month in (None, month.month) and when.year in (None, month.year)
            if named and when.day <= monthrange(month.year, month.month)[1]:
                yield month.replace(day=when.day)
    elif when.days_ahead is not None or when.months_ahead:
        day = add_months(today, when.months_ahead or 0) + timedelta(when.days_ahead or 0)
        if when.weekdays and when.unit:
            week = (day + timedelta(step) for step in range(8))
            yield from (day for day in week if day.weekday() in when.weekdays)
        elif when.weekdays:
            yield day + timedelta(min(when.weekdays) - day.weekday())
        else:
            yield from (day, day + timedelta(1)) if when.unit else (day,)
    else:
        week = (today + timedelta(step) for step in range(bool(when.not_today), 8))
        yield from (day for day in week if not when.weekdays or day.weekday() in when.weekdays)


def fits(when: When, due: datetime, now: datetime, zone: tzinfo) -> bool:
    """Return whether a reminder due then is one that "my seven o'clock on Friday" may mean."""
    local = due.astimezone(zone)
    if when.has_day and not when.unit:
        days = list(_days(when, now.astimezone(zone).date()))
        if local.date() not in days:
            return False
    if not when.clocks:
        return when.period is None or (local.hour < _NOON) == (when.period is Period.MORNING)
    face = timedelta(hours=local.hour, minutes=local.minute)
    return any(
        reading % timedelta(1) == face
        for clock in when.clocks
        for reading in clock.readings(when.period)
    )
