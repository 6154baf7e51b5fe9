"""Memories, and finding those that felt like now."""

from array import array
from collections.abc import Iterable
from math import sumprod
from typing import Final, NamedTuple

from ..mood.tuning import DAY, HOUR
from .signature import Signature

KEPT_FOR: Final = 365 * DAY
MOST_MEMORIES: Final = 10_000
LONGEST_EXCERPT: Final = 120
LEAST_CONFIDENCE: Final = 0.6

THRESHOLD: Final = 0.8
FRESH_FOR: Final = 180 * DAY
# Moments this close are one episode: the present is no memory, and an evening is recalled once.
EPISODE: Final = HOUR
_FULL_SCALE: Final = 127


class Memory(NamedTuple):
    """A salient exchange. Stored as a row, so a new field goes last, with a default."""

    id: str
    time: float
    said: str
    replied: str
    emotion: str
    mood: str
    signature: str
    """From `pack`."""
    place: str = ""
    """The device that was spoken to, or the user who typed."""
    topic: str = ""


class Recalled(NamedTuple):
    """A memory, and how much it felt like now: up to 1."""

    memory: Memory
    likeness: float


def pack(signature: Signature) -> str:
    """Return a signature as one signed byte a neuron, in hexadecimal."""
    return array("b", (round(x * _FULL_SCALE) for x in signature)).tobytes().hex()


def recall(  # noqa: PLR0913
    memories: Iterable[Memory],
    signature: Signature,
    now: float,
    *,
    limit: int,
    threshold: float = THRESHOLD,
    fresh_for: float = FRESH_FOR,
) -> list[Recalled]:
    """Return the best moment of each of the episodes that felt most like a signature."""
    alike = [
        (likeness, memory.time, memory)
        for memory in memories
        if EPISODE <= now - memory.time <= fresh_for
        and (likeness := sumprod(array("b", bytes.fromhex(memory.signature)), signature))
        >= threshold * _FULL_SCALE
    ]
    found: list[Recalled] = []
    for likeness, time, memory in sorted(alike, reverse=True):
        if len(found) == limit:
            break
        if all(abs(time - other.memory.time) >= EPISODE for other in found):
            found.append(Recalled(memory, min(1.0, likeness / _FULL_SCALE)))
    return found
