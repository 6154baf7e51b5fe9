"""What she says about reminders."""

from dataclasses import dataclass


@dataclass(frozen=True, slots=True, kw_only=True)
class ReminderSection:
    """The `reminders` section of the moods file."""
