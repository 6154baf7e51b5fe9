"""From what was said about a time to the moments that were meant."""

from calendar import Day, monthrange
from collections.abc import Iterator
from dataclasses import dataclass, replace
from datetime import UTC, date, datetime, time, timedelta, tzinfo
from enum import Enum, StrEnum, auto
from itertools import pairwise
from math import ceil
from typing import Final

from ..reminder import MOST_YEARS_AHEAD
from ..repeat import END_OF_DAY, MOST_UNITS, WEEKEND, Repeat, Unit, add_months, instant, on_the_wall
from .clock import DAWN, EARLIEST_RISING, NOON, Clock, Period
from .when import DEFAULT_HOUR, When

_MOST_TIMES: Final = 100
_DUSK: Final = 18
_SOON: Final = timedelta(hours=4)
_LEAP_CYCLE_MONTHS: Final = 96
_USUAL_HOURS: Final = {
    Period.MORNING: 8,
    Period.MIDDAY: 12,
    Period.AFTERNOON: 15,
    Period.EVENING: 19,
    Period.NIGHT: 21,
}


class Problem(StrEnum):
    """Why a time gives no moment. Each is the key of a reply."""

    NO_TIME = "ask_time"
    NO_DAY = "ask_day"
    WHICH_HALF = "ask_half"
    UNCLEAR = "ask_again"
    IMPOSSIBLE = "impossible"
    TOO_OFTEN = "too_often"
    TOO_FAR = "too_far"


class TimeError(ValueError):
    """What was said names no moment that she can ring at."""

    def __init__(self, problem: Problem) -> None:
        """Take the reason."""
        super().__init__(problem.name.lower().replace("_", " "))
        self.problem = problem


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
    """Return a moment for each time named, soonest first. Raises TimeError."""
    now, moments = now.astimezone(UTC), set[Moment]()
    for part in (when, *when.others):
        _check(part, now.astimezone(zone).date(), purpose)
        firsts = _firsts(part, now, zone, purpose)
        moments.update(_ending(part, moment, now, zone) for moment in firsts)
    if any(moment.start.year > now.year + MOST_YEARS_AHEAD for moment in moments):
        raise TimeError(Problem.TOO_FAR)
    return sorted(moments, key=lambda moment: moment.due)


def _check(when: When, today: date, purpose: Purpose) -> None:
    """Raise if something is missing, or if something that was said would have no effect."""
    if _is_too_far(when, today):
        raise TimeError(Problem.TOO_FAR)
    try:
        repeat = when.repeat
    except ValueError as err:
        is_rare = (when.every or 0) > MOST_UNITS
        raise TimeError(Problem.TOO_FAR if is_rare else Problem.TOO_OFTEN) from err
    if _is_muddled(when, repeat):
        raise TimeError(Problem.UNCLEAR)
    day = when.starts or when
    is_month = (day.month or day.year or day.months_ahead is not None) and not day.day
    is_week = when.weeks_ahead is not None and not (when.weekdays or when.weekend or when.unit)
    if is_week or (is_month and day.days_ahead is None):
        raise TimeError(Problem.NO_DAY)
    if when.per_unit and when.per_unit != _count_named(when):
        raise TimeError(Problem.NO_TIME if when.unit is Unit.DAYS else Problem.NO_DAY)
    # "Tomorrow" will do for a reminder. Nobody wants to be woken at a guess.
    is_today = when.days_ahead == 0 and not (when.periods or when.unit or when.months_ahead)
    if not when.is_exact and (purpose is not Purpose.REMINDER or is_today or not when):
        raise TimeError(Problem.NO_TIME)


def _count_named(when: When) -> int:
    return len(when.clocks or when.periods) if when.unit is Unit.DAYS else len(when.weekdays)


def _is_too_far(when: When, today: date) -> bool:
    spans = (when.delay, when.lasts and when.lasts.roughly)
    days = (when.days_ahead or 0) + (when.months_ahead or 0) * 30
    return (
        max(days, *(span.days if span else 0 for span in spans)) > MOST_YEARS_AHEAD * 366
        or (when.year or 0) > today.year + MOST_YEARS_AHEAD
        or (when.times or 0) > _MOST_TIMES
        or any(_is_too_far(part, today) for part in (when.starts, when.until) if part)
    )


def _is_muddled(when: When, repeat: Repeat | None) -> bool:
    period_fits = all(c.suits(when.periods[0]) for c in when.clocks) if when.periods else True
    if len(when.periods) == 1 and not period_fits:
        return True
    if len(when.periods) > 1 and len(when.clocks) not in (0, 1, len(when.periods)):
        return True
    ends = [end for end in (when.until, when.lasts, when.times) if end]
    if repeat is None:
        return bool(ends or when.without)
    return (
        len(ends) > 1
        or bool((when.weekdays or when.without) and not repeat.days)
        or (when.is_elapsed and (len(when.clocks) > 1 or bool(when.periods and not when.clocks)))
        or bool(when.day and repeat.days)
    )


def _firsts(when: When, now: datetime, zone: tzinfo, purpose: Purpose) -> list[Moment]:
    repeat, delay = when.repeat, when.delay
    if delay is None and repeat and not when.clocks and not (when.has_day and when.days_ahead != 0):
        delay = repeat.interval
    if delay is not None:
        if not delay:
            raise TimeError(Problem.IMPOSSIBLE)
        return [Moment(now + delay, on_the_wall(now + delay, zone), repeat)]
    # "On Monday and Thursday", said once, is two reminders.
    each_day = [when]
    if when.weekdays and not repeat:
        each_day = [replace(when, weekdays=frozenset({day})) for day in when.weekdays]
    clocks = _clocks(when, now.astimezone(zone))
    return [_first(one, clock, now, zone, purpose) for one in each_day for clock in clocks]


def _clocks(when: When, local: datetime) -> list[Clock]:
    """Return the times of day, each with its period if one was named."""
    clocks, periods = when.clocks, when.periods
    if clocks and not periods and when.until and (ends := when.until.clocks):
        # "From 5:30 until 6 am" begins in the morning.
        is_same_half = clocks[0].hour % NOON <= ends[0].hour % NOON
        periods = (ends[0].period,) if ends[0].period and is_same_half else ()
    if when.same_time:
        return [Clock.exactly(local.hour, local.minute)]
    if not clocks:
        usual = [Clock(_USUAL_HOURS[period], 0, period) for period in periods]
        return usual or [Clock(DEFAULT_HOUR, 0, Period.AM)]
    if periods:
        size = max(len(clocks), len(periods))
        pairs = zip((clocks * size)[:size], (periods * size)[:size], strict=True)
        return [replace(clock, period=_closer(clock, period)) for clock, period in pairs]
    # "At nine and nine" and "at 9 and 21:00" run from the morning to the evening.
    times = [(clock.hour, clock.minutes) for clock in clocks]
    turn = next((i for i, (a, b) in enumerate(pairwise(times), 1) if b <= a or b[0] > NOON), None)
    if turn is None:
        return list(clocks)
    halves = (Period.AM if i < turn and c.hour < NOON else Period.PM for i, c in enumerate(clocks))
    return [replace(c, period=c.period or half) for c, half in zip(clocks, halves, strict=True)]


def _closer(clock: Clock, period: Period) -> Period:
    """Return the period that says more: "tonight at 1 am" is after the coming midnight."""
    is_late = clock.period is Period.AM and period is Period.NIGHT and clock.hour % NOON < DAWN
    return period if is_late else clock.period or period


def _first(when: When, clock: Clock, now: datetime, zone: tzinfo, purpose: Purpose) -> Moment:
    local, repeat = now.astimezone(zone), when.repeat
    is_next = not when.has_day and (repeat is None or when.is_elapsed)
    readings = _readings(
        clock, local, purpose, is_near=is_next or (when.days_ahead == 0 and not repeat)
    )
    days = list(_days(when, local.date()))
    if local.hour < EARLIEST_RISING:
        # Someone who goes to bed after midnight still calls the coming morning tomorrow.
        is_rising = purpose is not Purpose.REMINDER and readings[0] < timedelta(hours=NOON)
        if is_rising and when.days_ahead == 1:
            days.insert(0, local.date())
        if not when.has_day or when.days_ahead == 0:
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
                if when.day and when.weekdays and day.weekday() not in when.weekdays:
                    raise TimeError(Problem.IMPOSSIBLE)
                return Moment(
                    due, _anchor(when, start), _shifted(repeat, (start.date() - day).days)
                )
    if not (repeat and days):
        raise TimeError(Problem.IMPOSSIBLE)
    start = datetime.combine(days[-1], time()) + readings[0]
    return Moment(repeat.following(start, instant(start, zone), now, zone), start, repeat)


def _readings(clock: Clock, local: datetime, purpose: Purpose, *, is_near: bool) -> list[timedelta]:
    """Return the readings that are worth trying. Both stay for "at nine" and "today at nine"."""
    readings = clock.readings()
    if len(readings) == 1:
        return readings
    is_small, is_reminder = clock.hour <= EARLIEST_RISING, purpose is Purpose.REMINDER
    if is_near:
        ahead = readings[1] - timedelta(hours=local.hour, minutes=local.minute)
        is_soon = timedelta() < ahead <= _SOON and (is_small or is_reminder)
        is_open = not clock.literal or is_soon or (is_small and is_reminder)
        return readings if is_open else readings[:1]
    if is_reminder and clock.literal and is_small:
        raise TimeError(Problem.WHICH_HALF)
    return [readings[is_reminder and not clock.literal and clock.hour <= DAWN]]


def _unlikely(start: datetime, ahead: timedelta, purpose: Purpose) -> bool:
    """Whether a bare hour is better read as the other half of the day."""
    if purpose is Purpose.WAKING:
        return start.hour >= _DUSK or (start.hour >= NOON + EARLIEST_RISING and ahead > _SOON)
    earliest = EARLIEST_RISING if purpose is Purpose.ALARM else DAWN
    return start.hour < earliest and ahead > _SOON


def _anchor(when: When, start: datetime) -> datetime:
    """Count "every month on the 31st" from a month that has one, if the first is shorter."""
    if when.unit is not Unit.MONTHS or not when.day or start.day >= when.day or start.day == 1:
        return start
    return datetime.combine(add_months(start.date(), -1).replace(day=when.day), start.time())


def _shifted(repeat: Repeat | None, days: int) -> Repeat | None:
    """Move "every Friday at midnight" to the Saturdays that it falls on."""
    return repeat and replace(repeat, days=frozenset((day + days) % 7 for day in repeat.days))


def _ending(when: When, moment: Moment, now: datetime, zone: tzinfo) -> Moment:
    """Give a repeat its end, if it has one."""
    if not moment.repeat or (until := _end(when, moment, now, zone)) is None:
        return moment
    repeat = replace(moment.repeat, until=until.replace(second=0, microsecond=0))
    if repeat.is_over(moment.due, zone):
        raise TimeError(Problem.IMPOSSIBLE)
    return replace(moment, repeat=repeat)


def _end(when: When, moment: Moment, now: datetime, zone: tzinfo) -> datetime | None:
    repeat, first = moment.repeat, on_the_wall(moment.due, zone)
    if when.until and when.until.clocks:
        clock = _clocks(when.until, first)[0]
        until = when.until if when.until.has_day else When()
        return _first(until, clock, now if until else moment.due, zone, Purpose.ALARM).start
    if repeat and when.times:
        due = moment.due
        for _ in range(when.times - 1):
            due = repeat.following(moment.start, due, due, zone)
            if due.year > now.year + MOST_YEARS_AHEAD:
                raise TimeError(Problem.TOO_FAR)
        end = on_the_wall(due, zone)
        return end if repeat.interval else datetime.combine(end, END_OF_DAY)
    if repeat and repeat.interval and when.lasts:
        steps = ceil(when.lasts.roughly / repeat.interval) - 1
        return on_the_wall(moment.due + repeat.interval * steps, zone)
    last = _last_day(when, first.date(), now.astimezone(zone).date())
    return datetime.combine(last, END_OF_DAY) if last else None


def _last_day(when: When, first: date, today: date) -> date | None:
    if until := when.until:
        if not until.has_day:
            raise TimeError(Problem.UNCLEAR)  # "Until the evening."
        since = first if until.weekdays and until.weeks_ahead is None else today
        days = [day for day in _days(until, since) if day >= since] or [date.min]
        return days[0] if until.day or until.weekdays else days[-1]
    if when.lasts:
        return add_months(first, when.lasts.months) + timedelta(when.lasts.days - 1)
    if when.weeks_ahead is not None:  # "Every day next week."
        return today + timedelta(Day.SUNDAY - today.weekday(), weeks=when.weeks_ahead)
    # "Every two hours tomorrow."
    return first if when.is_elapsed and when.has_day and not when.starts else None


def _days(when: When, today: date) -> Iterator[date]:
    """Yield the days that may be meant, soonest first."""
    repeat = when.repeat
    weekdays = (repeat and repeat.days) or when.weekdays or (WEEKEND if when.weekend else range(7))
    if when.starts:
        first = next((day for day in _days(when.starts, today) if day >= today), None)
        yield from _days(replace(when, starts=None), first) if first else ()
    elif when.day:
        yield from _dates(when, when.day, today)
    elif when.weeks_ahead is not None:
        monday = today + timedelta(-today.weekday(), weeks=when.weeks_ahead)
        yield from (monday + timedelta(day) for day in sorted(weekdays))
    elif when.days_ahead is not None:
        day = add_months(today, when.months_ahead or 0) + timedelta(when.days_ahead)
        if repeat and repeat.days:
            yield from _week_from(day, repeat.days)
        elif when.weekdays and when.days_ahead >= len(Day):
            yield day + timedelta(min(when.weekdays) - day.weekday())
        elif day.weekday() in weekdays:
            yield day
    elif when.months_ahead is not None or when.month:
        firsts = _dates(when, 1, today)
        for first in list(firsts)[:1]:
            yield from (first + timedelta(day) for day in range(_length(first)))
    else:
        yield from _week_from(today + timedelta(bool(when.not_today)), frozenset(weekdays))


def _week_from(first: date, weekdays: frozenset[int]) -> Iterator[date]:
    week = (first + timedelta(step) for step in range(len(Day) + 1))
    return (day for day in week if day.weekday() in weekdays)


def _dates(when: When, day: int, today: date) -> Iterator[date]:
    first = add_months(today.replace(day=1), when.months_ahead or 0)
    if when.year:
        first = max(first, date(when.year, 1, 1))
    is_monthly = when.unit is Unit.MONTHS and when.every in (None, 1)
    is_one_month = when.months_ahead is not None and not when.unit
    for step in range(1 if is_one_month else _LEAP_CYCLE_MONTHS + 1):
        month = add_months(first, step)
        is_named = when.month in (None, month.month) and when.year in (None, month.year)
        if is_named and (day <= _length(month) or is_monthly):
            yield month.replace(day=min(day, _length(month)))


def _length(month: date) -> int:
    return monthrange(month.year, month.month)[1]


def fits(when: When, due: datetime, now: datetime, zone: tzinfo) -> bool:
    """Return whether a reminder due then is one that "my seven o'clock on Friday" may mean."""
    if any(fits(other, due, now, zone) for other in when.others):
        return True
    local, today = due.astimezone(zone), now.astimezone(zone).date()
    if _is_too_far(when, today):
        return False
    if when.has_day and local.date() not in _days(replace(when, unit=None), today):
        return False
    if not when.clocks:
        return not when.periods or any((local.hour < NOON) == p.is_early for p in when.periods)
    face = timedelta(hours=local.hour, minutes=local.minute)
    return any(
        reading % timedelta(1) == face
        for clock in when.clocks
        for period in when.periods or (None,)
        for reading in clock.readings(period)
    )
