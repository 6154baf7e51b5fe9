"""Counts how often the same subject comes up."""

from collections.abc import Collection
from typing import Final

from ..text.words import normalise
from .tuning import HOUR

REMEMBERED: Final = 100
TIRESOME_AT: Final = 3
FADES_AFTER: Final = HOUR
_SHORTEST_WORD: Final = 4

type Topics = tuple[tuple[int, float], ...]
"""The latest content words, hashed, each with when it was said."""


def hear(topics: Topics, text: str, common: Collection[str], now: float) -> tuple[Topics, int]:
    """Take a message. Return the topics, and how often its most repeated word has come up."""
    words = {
        hash(word)
        for word in normalise(text).split()[:REMEMBERED]
        if len(word) >= _SHORTEST_WORD and word.isalpha() and word not in common
    }
    fresh = [(word, at) for word, at in topics if now - at < FADES_AFTER]
    topics = (*fresh, *((word, now) for word in words))[-REMEMBERED:]
    heard = [word for word, _ in topics]
    return topics, max(map(heard.count, words), default=0)
