"""Split text into words that match however they were typed or transcribed."""

from dataclasses import dataclass
import re
from typing import Final
import unicodedata

# A number keeps its signs ("7:30", "1/2"). A comma before one is a word, so "8, 10" is not 8:10.
_WORD: Final = re.compile(
    r"\d{4}-\d\d-\d\d|\d+(?:[:./,]\d+)*|[¼½¾&@]|,(?=\s+\d)|(?:[^\W\d_¼½¾]|[\u0300-\u036f\u00ad])+"
)
_MARKS: Final = re.compile("[\u0300-\u036f\u00ad]")


@dataclass(frozen=True, slots=True)
class Word:
    """A folded word, and where it stands in the text."""

    text: str
    start: int
    end: int


def fold(text: str) -> str:
    """Drop case and accents."""
    return _MARKS.sub("", unicodedata.normalize("NFKD", text).casefold()).replace("\u2044", "/")


def split(text: str) -> list[Word]:
    """Return the words."""
    return [Word(fold(word[0]), *word.span()) for word in _WORD.finditer(text)]
