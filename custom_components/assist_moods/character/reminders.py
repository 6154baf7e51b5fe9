"""What she says about reminders."""

from dataclasses import dataclass, field

from .phrases import Sayings


@dataclass(frozen=True, slots=True, kw_only=True)
class ReminderSection:
    """The `reminders` section of the moods file: her words around `{message}` and `{time}`."""

    reminder: Sayings = field(default_factory=dict)
    alarm: Sayings = field(default_factory=dict)
    timer: Sayings = field(default_factory=dict)
    event: Sayings = field(default_factory=dict)
    notice: Sayings = field(default_factory=dict)
