"""Choosing among the moods file's phrases."""

from collections.abc import Sequence
import random


class PhrasePicker:
    """Picks at random, but repeats no phrase of a list until it has used the others."""

    def __init__(self) -> None:
        """Start with every phrase unused."""
        self._used: list[str] = []

    def pick(self, phrases: Sequence[str]) -> str | None:
        """Return one of the phrases, if there are any."""
        if not phrases:
            return None
        unused = [phrase for phrase in phrases if phrase not in self._used]
        if not unused:
            # A new round, which must not open with the phrase that closed the last.
            last = max(phrases, key=self._used.index)
            self._used = [phrase for phrase in self._used if phrase not in phrases]
            unused = [phrase for phrase in phrases if phrase != last] or [last]
        self._used.append(random.choice(unused))
        return self._used[-1]
