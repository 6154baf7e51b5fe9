"""A default TTS option that takes the tint only once there is something to say.

Not promised: that Home Assistant keeps a default option's value as it is from the start of a
run, long before anyone has spoken, and first calls `str()` on it for the cache key, in the task
that sets the message. Should it call `str()` sooner, she speaks in the public mood of that moment.
"""

from collections.abc import Callable
from functools import cached_property
from typing import override

from ..character.tint import Tint


class LateTint:
    """The tint of one TTS stream: the same for its cache key and for its audio."""

    def __init__(self, tint_now: Callable[[], Tint]) -> None:
        """Take the function that gives the current tint."""
        self._tint_now = tint_now

    @cached_property
    def tint(self) -> Tint:
        """Return the tint as it was when first asked for."""
        return self._tint_now()

    @override
    def __str__(self) -> str:
        return repr(self.tint)
