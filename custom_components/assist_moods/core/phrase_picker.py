"""Choosing among the moods file's phrases."""

from collections.abc import Sequence
import random


class PhrasePicker:
    """Picks at random, but not the phrase that she has just used."""

    def __init__(self) -> None:
        """Start with no last phrase."""
        self._last: str | None = None

    def pick(self, phrases: Sequence[str]) -> str | None:
        """Return one of the phrases, if there are any."""
        if not phrases:
            return None
        self._last = random.choice([p for p in phrases if p != self._last] or phrases)
        return self._last
