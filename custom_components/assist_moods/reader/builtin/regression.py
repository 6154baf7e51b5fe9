"""The half of the built-in reader that knows wordings: a sparse logistic regression."""

from array import array
from bisect import bisect_left
from collections.abc import Iterable, Sequence
from dataclasses import dataclass


@dataclass(frozen=True, slots=True)
class Regression:
    """For each hashed feature, the few answers that it speaks for or against."""

    hashes: Sequence[int]
    """Sorted."""
    starts: Sequence[int]
    """Where each feature's entries start, and where the last one's end."""
    entries: bytes
    """Pairs of bytes: an answer's number and a signed weight."""
    step: float
    """What one step of a weight is worth."""
    biases: Sequence[float]

    def scores(self, groups: Iterable[tuple[float, Iterable[int]]]) -> list[float]:
        """Return a score for every answer."""
        totals = list(self.biases)
        for value, hashes in groups:
            found = array("b", b"".join(map(self._entries, hashes)))
            worth = value * self.step
            for answer, weight in zip(found[::2], found[1::2], strict=True):
                totals[answer] += worth * weight
        return totals

    def _entries(self, feature: int) -> bytes:
        at = bisect_left(self.hashes, feature)
        if at == len(self.hashes) or self.hashes[at] != feature:
            return b""
        return self.entries[self.starts[at] : self.starts[at + 1]]
