"""The built-in reader's word vectors, which all its languages share."""

from bisect import bisect_left
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from zlib import crc32

LEVELS = (-3, -1, 1, 3)
"""The values that a vector's two bits for each dimension stand for."""

_SHORTEST_PART, _LONGEST_PART = 4, 16


@dataclass(frozen=True, slots=True)
class Vocabulary:
    """A vector for each word, found by the word's hash."""

    hashes: Sequence[int]
    """Sorted."""
    vectors: bytes

    def find(self, word: str) -> int | None:
        """Return the number of the word, or else of the longest known word at either end of it."""
        for part in _parts(word):
            key = crc32(part.encode())
            at = bisect_left(self.hashes, key)
            if at < len(self.hashes) and self.hashes[at] == key:
                return at
        return None

    def vector(self, word: str) -> bytes:
        """Return the word's vector, which is empty if no part of the word is known."""
        if (at := self.find(word)) is None:
            return b""
        size = len(self.vectors) // len(self.hashes)
        return self.vectors[at * size : (at + 1) * size]


def _parts(word: str) -> Iterator[str]:
    """Yield the word, then what may be its stem or the last part of a compound."""
    yield word
    for size in range(min(len(word) - 1, _LONGEST_PART), _SHORTEST_PART - 1, -1):
        yield word[:size]
        yield word[-size:]
