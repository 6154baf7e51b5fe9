"""The ways to say a time, for all languages. A language has only the classes that it uses."""

from dataclasses import replace
from typing import Final

from ..repeat import WEEKDAYS, WEEKEND, Unit
from .clock import Clock, Period
from .rules import Rules
from .when import Span, When

_HOUR: Final = 60
_YEAR: Final = 12
_LAST_DAY: Final = 31
_SECONDS: Final = {"seconds": 1, "minutes": 60, "hours": 3600}
_DAYS: Final = {"days": 1, "weeks": 7, "fortnights": 14}
_MONTHS: Final = {"months": 1, "years": _YEAR}
_ROUND_MINUTES: Final = (5, 10, 20, 25)


def _span(amount: float, unit: str, fraction: float = 0) -> Span:
    amount += fraction
    months, rest = divmod(amount * _MONTHS.get(unit, 0), 1)
    days, part = divmod(amount * _DAYS.get(unit, 0) + round(rest * 30), 1)
    return Span(int(months), int(days), (amount * _SECONDS.get(unit, 0)) + part * 24 * 3600)


def _sum(part: Span, span: Span) -> Span | None:
    """Add the smaller to the larger, as in "two weeks and three days"."""
    if span.roughly >= part.roughly:
        return None
    return Span(*(ours + theirs for ours, theirs in zip(part, span, strict=True)))  # type: ignore[arg-type]


def _clock(hour: int, minute: int = 0) -> Clock | None:
    return Clock(hour, minute) if minute < _HOUR else None


def _written(hour: int, minute: int = 0) -> Clock:
    return Clock(hour, minute, literal=True)


def _packed(packed: int) -> Clock | None:
    return _clock(*divmod(packed, 100))


def _in_period(clock: Clock, period: str) -> Clock | None:
    if not clock.suits(Period(period)):
        return None
    return replace(clock, period=Period(period), literal=False)


def _twice_in_period(clock: Clock, meridiem: str, in_period: str) -> Clock | None:
    settled = _in_period(clock, meridiem)
    return settled if settled and settled.suits(Period(in_period)) else None


def _moved(clock: Clock, minutes: float) -> Clock:
    return replace(clock, minutes=clock.minutes + int(minutes), literal=False)


def _ahead(span: Span, day: When) -> When | None:
    """Count on from a day, as in "a week from Friday"."""
    if span.seconds or span.months or day.starts or day.periods or not day.has_day:
        return None
    return When(days_ahead=span.days, starts=day)


def _every(unit: str, amount: float = 1) -> When | None:
    if unit in (Unit.HOURS, Unit.DAYS) and amount % 1:
        return _every(
            *((Unit.MINUTES, amount * _HOUR) if unit == Unit.HOURS else (Unit.HOURS, amount * 24))
        )
    if unit == "fortnights":
        return _every(Unit.WEEKS, amount * 2)
    if unit == "seconds":
        return When(unit=Unit.MINUTES, every=int(amount // _HOUR))
    return None if amount % 1 else When(unit=Unit(unit), every=None if amount == 1 else int(amount))


def _every_span(span: Span) -> When | None:
    minutes = span.roughly.total_seconds() / _HOUR
    if span.months or not span.seconds:
        return None
    return _every(Unit.MINUTES, minutes) if minutes % _HOUR else _every(Unit.HOURS, minutes / _HOUR)


def _weekly(days: frozenset[int], every: int | None = None) -> When:
    return When(unit=Unit.WEEKS, weekdays=days, every=every)


def _per(times: int, unit: str) -> When | None:
    repeat = _every(unit)
    return repeat and replace(repeat, per_unit=times if times > 1 else None)


def _through(first: int, last: int) -> frozenset[int]:
    return frozenset((first + step) % 7 for step in range((last - first) % 7 + 1))


def _calendar(unit: str, ahead: int) -> When | None:
    """Return "this week" or "next month"."""
    return {
        Unit.WEEKS.value: When(weeks_ahead=ahead),
        Unit.MONTHS.value: When(months_ahead=ahead),
    }.get(unit)


def _date(day: int, month: int | None, year: int | None = None) -> When | None:
    is_real = 1 <= day <= _LAST_DAY and 1 <= (1 if month is None else month) <= _YEAR
    return When(day=day, month=month, year=year) if is_real and year != 0 else None


def _with_period(day: When, period: str) -> When:
    return replace(day, periods=(*day.periods, Period(period)))


LAYERS: Final = (
    Rules(
        "nth",
        ("day_number nth_ending", lambda day_number: day_number),
    ),
    Rules(
        "amount",
        ("number|one|fraction:amount", lambda amount: amount),
        ("one fraction", lambda one, fraction: one * fraction),
        ("number and one? fraction", lambda number, fraction, **_: number + fraction),
        ("number written_fraction:fraction", lambda number, fraction: number + fraction),
    ),
    Rules(
        "part",
        ("amount more? unit", _span),
        ("fraction of? one unit", lambda fraction, unit, **_: _span(fraction, unit)),
        ("one fraction of? one? unit", lambda fraction, unit, **_: _span(fraction, unit)),
        (
            "amount unit and one? fraction",
            lambda amount, unit, fraction, **_: _span(amount, unit, fraction),
        ),
        ("unit and fraction", lambda unit, fraction: _span(1, unit, fraction)),
        ("one? minutes_long", lambda minutes_long, one=1: _span(one * minutes_long, "minutes")),
        (
            "number minutes_long",
            lambda number, minutes_long: _span(number * minutes_long, "minutes"),
        ),
    ),
    Rules(
        "span",
        ("part long?", lambda part: part),
        ("part and? span", _sum),
        (
            "amount hours and? minute",
            lambda amount, minute: _span(amount * _HOUR + minute, "minutes"),
        ),
    ),
    # The hour that minutes are counted from. German and Dutch may count from half past.
    Rules(
        "full",
        ("hour_article? hour oclock?", Clock),
        ("named_hour", lambda named_hour: Clock(named_hour, 0, Period.PM)),
        ("half_to hour oclock?", lambda hour: Clock(hour, -30)),
    ),
    # Numbers that are a time only if the words around them say so.
    Rules(
        "bare",
        ("hour tens:minute?", _clock),
        ("hour plus minute", lambda hour, minute: None if minute % 5 else Clock(hour, minute)),
        ("hour zero digit:minute", _clock),
        ("zero? hour hundred and? minute?", _clock),
        ("packed", _packed),
        (
            "minute before full",
            lambda minute, full: _moved(full, -minute) if minute in _ROUND_MINUTES else None,
        ),
    ),
    Rules(
        "time",
        ("face oclock?", lambda face: _written(*face)),
        ("hour oclock", _written),
        ("hour oclock tens:minute", _written),
        ("hour oclock digit:minute known", _written),  # Not "um 8 Uhr 2 Tabletten".
        ("hour oclock and? minute minutes", _written),
        ("hour_article bare|time:clock hour_word?", lambda clock: clock),
        ("bare oclock", lambda bare: bare),
        ("hour_article hour with minute minutes?", _clock),
        (
            "hour:_? named_hour",
            lambda named_hour, _=_YEAR: Clock(named_hour, 0, Period.PM) if _ == _YEAR else None,
        ),
        ("named_hour tens", lambda named_hour, tens: Clock(named_hour, tens, Period.PM)),
        ("half_to hour oclock?", lambda hour: Clock(hour, -30)),
        ("quarters_to hour", lambda quarters_to, hour: Clock(hour, -quarters_to)),
        ("half_past hour", lambda hour: Clock(hour, 30)),
        ("minute minutes? past full", lambda minute, full: _moved(full, minute)),
        ("minute minutes before full", lambda minute, full: _moved(full, -minute)),
        ("one? fraction past full", lambda fraction, full, **_: _moved(full, fraction * _HOUR)),
        ("one? fraction before full", lambda fraction, full, **_: _moved(full, -fraction * _HOUR)),
        ("full with fraction", lambda full, fraction: _moved(full, fraction * _HOUR)),
        ("full less minute minutes?", lambda full, minute: _moved(full, -minute)),
        (
            "full less the|one? fraction",
            lambda full, fraction, **_: _moved(full, -fraction * _HOUR),
        ),
    ),
    Rules(
        "clock",
        ("time sharp?", lambda time: time),
        ("bare sharp", lambda bare: bare),
        ("time|bare:clock sharp? meridiem|in_period:period sharp?", _in_period),
        ("time|bare:clock meridiem in_period", _twice_in_period),
    ),
    Rules(
        "days",
        ("weekday", lambda weekday: frozenset({weekday})),
        ("weekday and? on? the? days", lambda weekday, days: days | {weekday}),
    ),
    Rules(
        "date",
        ("nth|day_number:day of? month", _date),
        ("nth|day_number:day of? month of|and? year", _date),
        ("month the? nth|day_number:day", _date),
        ("month the? nth|day_number:day and? year", _date),
        ("iso_date", lambda iso_date: _date(*iso_date)),
        (
            "nth|day_number:day of this_month",
            lambda day, this_month: When(day=day, months_ahead=this_month),
        ),
    ),
    Rules(
        "day",
        ("ahead", lambda ahead: When(days_ahead=ahead)),
        ("this? days", lambda days: When(weekdays=days)),
        ("next days", lambda days: When(weekdays=days, not_today=True)),
        ("next each_weekday:day", lambda day: When(weekdays=frozenset({day}), not_today=True)),
        ("days coming", lambda days: When(weekdays=days, not_today=True)),
        ("this? weekend coming?", lambda: When(weekend=True)),
        ("next weekend", lambda: When(weekend=True, not_today=True)),
        ("this unit", lambda unit: _calendar(unit, 0)),
        ("next unit", lambda unit: _calendar(unit, 1)),
        ("unit coming", lambda unit: _calendar(unit, 1)),
        ("this period", lambda period: When(days_ahead=0, periods=(Period(period),))),
        ("today_at", lambda today_at: When(days_ahead=0, periods=(Period(today_at),))),
        ("date", lambda date: date),
        (
            "weekday and? the? date",
            lambda weekday, date: replace(date, weekdays=frozenset({weekday})),
        ),
        (
            "weekday day_number:day at_hour",  # "El viernes 12 a las ocho."
            lambda weekday, day: When(day=day, weekdays=frozenset({weekday})),
        ),
        ("span from day", _ahead),
        ("same_time", lambda: When(same_time=True)),
        ("same_date", lambda: When(days_ahead=0)),
    ),
    Rules(
        "day",
        ("day period|in_period:period", _with_period),
    ),
    Rules(
        "repeat",
        ("every amount? unit", _every),
        ("every other|nth:amount unit", _every),
        ("unsure_at the amount unit", _every),  # "Om de twee uur."
        ("every span", _every_span),
        ("adverb:unit", _every),
        ("always at_hour", lambda: When(unit=Unit.DAYS)),
        ("always on? days", _weekly),
        ("days always", _weekly),
        ("always on? repeat", lambda repeat: repeat),
        ("alternate:unit", lambda unit: _every(unit, 2)),
        ("multiple:times per? unit|adverb:unit", _per),
        ("number:times times_word per? unit|adverb:unit", _per),
        ("every period", lambda period: When(unit=Unit.DAYS, periods=(Period(period),))),
        ("each_period", lambda each_period: When(unit=Unit.DAYS, periods=(Period(each_period),))),
        ("every other:every? days", _weekly),
        ("every nth days", lambda nth, days: _weekly(days, nth) if nth > 1 else None),
        ("every? each_weekday", lambda each_weekday: _weekly(frozenset({each_weekday}))),
        (
            "every? each_weekday and? days",
            lambda each_weekday, days: _weekly(days | {each_weekday}),
        ),
        ("days each_period", lambda days, each_period: _with_period(_weekly(days), each_period)),
        (
            "every? weekday|each_weekday:first through weekday|each_weekday:last",
            lambda first, last: _weekly(_through(first, last)),
        ),
        ("every? workdays", lambda: _weekly(WEEKDAYS)),
        ("every other:every? weekend|weekends", lambda every=None: _weekly(WEEKEND, every)),
        ("weekends", lambda: _weekly(WEEKEND)),
        ("every? nth|day_number:day of_each_month", lambda day: When(unit=Unit.MONTHS, day=day)),
        (
            "every nth|day_number:day of this_month",
            lambda day, **_: When(unit=Unit.MONTHS, day=day),
        ),
        ("every nth", lambda nth: When(unit=Unit.MONTHS, day=nth)),
        ("month_end of_each_month", lambda: When(unit=Unit.MONTHS, day=_LAST_DAY)),
        ("every date", lambda date: replace(date, unit=Unit.YEARS)),
    ),
    Rules(
        "repeat",
        ("repeat:day period|each_period:period", _with_period),
        ("repeat always", lambda repeat: repeat),
    ),
    Rules(
        "count",
        ("number times_word", lambda number: When(times=int(number))),
    ),
)
