"""Actions about chat."""

from typing import Final

ACTIONS: Final = ()
