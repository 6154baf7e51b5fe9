"""Actions about memory."""

from typing import Final

ACTIONS: Final = ()
