"""Comparing what people say, however speech-to-text spelled it."""

from collections.abc import Iterable
from functools import lru_cache
import re
import unicodedata

# Only the accents of alphabets. The marks of scripts such as Devanagari and Thai are letters.
_ACCENTS = re.compile("[\u0300-\u036f\ufe00-\ufe0f]")
_LIGATURES = str.maketrans({"œ": "oe", "æ": "ae"})
# Thai and Lao, Tibetan, Myanmar, Khmer, kana, and Han.
_UNSPACED = re.compile(
    "[\u0e00-\u0fff\u1000-\u109f\u1780-\u17ff\u3040-\u30ff\u3400-\u9fff\U00020000-\U0003134f]"
)


def normalise(text: str) -> str:
    """Return the text casefolded, without accents or punctuation, with single spaces."""
    bare = _ACCENTS.sub("", unicodedata.normalize("NFKD", text).casefold()).translate(_LIGATURES)
    spaced = "".join(
        char if unicodedata.category(char)[0] in "LMN" else " "
        for char in unicodedata.normalize("NFC", bare)
    )
    return " ".join(spaced.split())


def contains(text: str, phrases: Iterable[str]) -> bool:
    """Tell whether any phrase is in the text as whole words.

    In a script written without spaces, a phrase may be anywhere in the text.
    """
    padded = f" {normalise(text)} "
    return any(needle in padded for needle in map(_needle, phrases) if needle)


# The moods file's lists are searched on the reply's path.
@lru_cache(maxsize=2048)
def _needle(phrase: str) -> str:
    bare = normalise(phrase)
    return bare if not bare or _UNSPACED.search(bare) else f" {bare} "
