"""A reminder on the list, and one ringing of it."""

from dataclasses import dataclass, field
from datetime import datetime, timedelta
from enum import StrEnum
from typing import Final
from uuid import uuid4

from .repeat import Repeat

LONGEST_MESSAGE: Final = 1000
MOST_YEARS_AHEAD: Final = 100
CLOCK_LEEWAY: Final = timedelta(minutes=5)
"""A clock that goes back by less than this is only being adjusted."""


class Kind(StrEnum):
    """What sort of thing she is saying. Only alarms and reminders go on the list."""

    REMINDER = "reminder"
    ALARM = "alarm"
    TIMER = "timer"
    NOTICE = "notice"
    URGENT = "urgent"
    EVENT = "event"


@dataclass(frozen=True, slots=True, kw_only=True)
class Alert:
    """What is to be said, and where."""

    message: str
    language: str
    kind: Kind = Kind.REMINDER
    satellites: tuple[str, ...] = ()
    """Entity registry ids where there are any, since those survive a rename."""
    until_acknowledged: bool = False
    guest: str | None = None
    """The guest who set it; None for the household."""
    uid: str = field(default_factory=lambda: uuid4().hex)

    @property
    def insists(self) -> bool:
        """Whether it is said again until someone stops it."""
        return self.kind is Kind.ALARM or self.until_acknowledged


@dataclass(frozen=True, slots=True, kw_only=True)
class Reminder(Alert):
    """An alarm or a reminder on the list."""

    due: datetime | None = None
    """When it next rings. None for an item that was added to the list without a time."""
    repeat: Repeat | None = None
    start: datetime | None = None
    """What the home's clocks showed, or will show, the first time. None after a delay."""
    notes: str = ""
    skipped: tuple[datetime, ...] = ()
    """Times to come at which it is not to ring."""
    snooze_of: str | None = None
    """For a snooze, the uid of what was snoozed: its own, unless that repeats."""
    day_only: bool = False
    """It was given a day with no time, too late to ring on it."""
    repeat_words: str = ""
    """The repeat as it was typed, if that names a date or a time of day."""
    rang: datetime | None = None
    done: datetime | None = None

    def is_spent(self, now: datetime) -> bool:
        """Return whether its due time needs no ring, mostly because it has had one."""
        # A ring that seems to lie in the future came from a wrong clock, and does not count.
        has_rung = self.due and self.rang and self.due <= self.rang <= now + CLOCK_LEEWAY
        return self.day_only or bool(has_rung)


@dataclass(frozen=True, slots=True, kw_only=True)
class Ring(Alert):
    """Something that has come due and has yet to reach anyone. It is stored until it has."""

    due: datetime
    reminder: str | None = None
    times_said: int = 0
    notified: bool = False


@dataclass(frozen=True, slots=True, kw_only=True)
class Unread(Ring):
    """A ring that became a notification, which nobody has dismissed yet."""

    why: str
    """The reply that explains it, such as `unanswered`."""
