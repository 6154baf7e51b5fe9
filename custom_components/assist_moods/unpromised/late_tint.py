"""A default TTS option that takes the tint only once there is something to say.

Not promised: that Home Assistant keeps a default option's value as it is from the start of a
run, long before anyone has spoken, and first calls `str()` on it for the cache key, in the task
that sets the message. Should it call `str()` sooner, she speaks in the public mood of that moment.
"""

from collections.abc import Callable
from functools import cached_property
from typing import override

from ..engine.tint import Tint
from ..faults import contained


class LateTint:
    """The tint of one TTS stream: the same for its cache key and for its audio."""

    def __init__(self, tint_now: Callable[[], Tint]) -> None:
        """Take what to ask, when the time comes."""
        self._tint_now = tint_now

    @cached_property
    def tint(self) -> Tint:
        """Return the tint as it was when first asked for."""
        with contained("choosing a tint"):
            return self._tint_now()
        return Tint()

    @override
    def __str__(self) -> str:
        return f"{self.tint.speed},{self.tint.pitch}"
