"""Times as actions and models give them."""

from datetime import datetime, time, timedelta

from homeassistant.util import dt as dt_util

from .parsing.moments import Moment
from .parsing.when import DEFAULT_HOUR
from .repeat import Repeat, instant, on_the_wall


class TimePassedError(ValueError):
    """A time that does not repeat lies in the past."""


def moment_of(at: datetime | timedelta | str, repeat: Repeat | None) -> Moment:
    """Return the first time to ring. Raises ValueError, also if that is past and does not repeat.

    `at` is a delay, a date and time, or a time of day, which is then the next such one.
    """
    now, zone = dt_util.utcnow(), dt_util.get_default_time_zone()
    if isinstance(at, timedelta):
        at = now + at
    elif isinstance(at, str):
        at = _parsed(at.strip(), now)
    start = on_the_wall(at, zone) if at.tzinfo else at
    due = dt_util.as_utc(at) if at.tzinfo else instant(at, zone)
    if repeat and (due <= now or (repeat.days and start.weekday() not in repeat.days)):
        due = repeat.following(start, due, max(due, now), zone)
    if due <= now or (repeat and repeat.is_over(due, zone)):
        raise TimePassedError("that time has passed")
    return Moment(due, start, repeat)


def _parsed(text: str, now: datetime) -> datetime:
    if day := dt_util.parse_date(text):
        return datetime.combine(day, time(DEFAULT_HOUR))
    if moment := dt_util.parse_datetime(text):
        return moment
    if (face := dt_util.parse_time(text)) is None:
        raise ValueError("expected a time such as 21:00, or a date and time")
    zone = dt_util.get_default_time_zone()
    today = datetime.combine(on_the_wall(now, zone).date(), face)
    return today if instant(today, zone) > now else today + timedelta(days=1)
