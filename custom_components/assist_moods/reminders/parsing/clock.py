"""A time of day as it was said, and what it may mean."""

from dataclasses import dataclass
from datetime import timedelta
from enum import StrEnum
from typing import Final, Self

NOON: Final = 12
DAWN: Final = 6
EARLIEST_RISING: Final = 4


class Period(StrEnum):
    """What settles which half of the day an hour is in."""

    AM = "am"
    PM = "pm"
    MORNING = "morning"
    MIDDAY = "midday"
    AFTERNOON = "afternoon"
    EVENING = "evening"
    NIGHT = "night"

    @property
    def is_early(self) -> bool:
        """Whether it is before noon."""
        return self in (Period.AM, Period.MORNING)


@dataclass(frozen=True, slots=True)
class Clock:
    """A time of day as it was said. "A quarter to nine" is hour 9 and minutes -15."""

    hour: int
    minutes: int = 0
    period: Period | None = None
    literal: bool = False
    """Written in digits, in a language that counts 24 hours."""

    @classmethod
    def exactly(cls, hour: int, minute: int) -> Self:
        """Return the time that a 24-hour clock shows."""
        return cls(hour, minute, Period.AM if hour < NOON else Period.PM)

    def readings(self, period: Period | None = None) -> list[timedelta]:
        """Return what it may mean, as time since midnight; a night runs on past 24 hours."""
        hour, period = self.hour % NOON, self.period or period
        if self.hour > NOON:
            hours = [self.hour]
        elif period in (Period.EVENING, Period.NIGHT) and hour < _latest_of(period):
            hours = [hour + 24]
        elif (
            self.hour == 0
            or period is Period.AM
            or (period is Period.MORNING and self.minutes >= 0)
        ):
            hours = [hour]
        elif period is Period.MORNING or (period is Period.MIDDAY and hour > DAWN):
            hours = [self.hour]
        elif period:
            hours = [hour + NOON]
        else:
            hours = [self.hour, self.hour + NOON]
        return [timedelta(hours=hour, minutes=self.minutes) for hour in hours]

    def suits(self, period: Period) -> bool:
        """Return False for "15:00 in the morning", and for "7 pm in the morning"."""
        if self.period in (Period.AM, Period.PM) and period is not Period.NIGHT:
            return self.period.is_early == period.is_early
        return not (period.is_early and self.hour > NOON)


def _latest_of(period: Period) -> int:
    """Return the hour of the morning until which people still say evening, or night."""
    return DAWN if period is Period.NIGHT else EARLIEST_RISING
