"""Telling whether a test sentence is too like a training one to show anything."""

from collections import Counter, defaultdict
from collections.abc import Iterable

from custom_components.assist_moods.text.words import normalise

from .sources import Example

_CLOSE = 0.75


class Trained:
    """The training sentences, indexed by their words."""

    def __init__(self, examples: Iterable[Example]) -> None:
        """Index the examples."""
        self._holding: dict[tuple[str, str], list[frozenset[str]]] = defaultdict(list)
        for language, words in {(one.language, _words(one.text)) for one in examples}:
            for word in words:
                self._holding[language, word].append(words)

    def has_one_like(self, text: str, language: str) -> bool:
        """Tell whether a training sentence shares three quarters of the words in the two."""
        words = _words(text)
        shared = Counter(other for word in words for other in self._holding[language, word])
        return any(
            both >= _CLOSE * (len(words) + len(other) - both) for other, both in shared.items()
        )


def _words(text: str) -> frozenset[str]:
    return frozenset(normalise(text).split()) - {"nova"}
