"""Actions about reminders."""

from typing import Final

ACTIONS: Final = ()
