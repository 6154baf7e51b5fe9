"""Split text into words that match however they were typed or transcribed."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
import re
from typing import Final
import unicodedata

from unicode_rbnf import FormatPurpose, RbnfEngine

_WORD: Final = re.compile(
    r"(?P<hour>[0-9]{1,2})[:.](?P<minute>[0-9]{2})(?![0-9])"
    r"|[0-9]+(?:[.,]5(?![0-9]))?"
    r"|(?:[^\W0-9_]|[\u0300-\u036f])+"
)
_MARKS: Final = re.compile("[\u0300-\u036f\u00ad]")
_LARGEST_SPELLED: Final = 120
_MOST_NUMBER_WORDS: Final = 4


@dataclass(frozen=True, slots=True)
class Word:
    """A folded word, and where it stands in the text."""

    text: str
    start: int
    end: int


def fold(text: str) -> str:
    """Drop case and accents."""
    return _MARKS.sub("", unicodedata.normalize("NFD", text.casefold()))


def split(text: str) -> list[Word]:
    """Return the words. "7:30" becomes the one word "7 h 30", as the sentences spell it."""
    return [
        Word(f"{word['hour']} h {word['minute']}" if word["hour"] else fold(word[0]), *word.span())
        for word in _WORD.finditer(text)
    ]


def join(words: Iterable[Word]) -> str:
    """Return the words as text to match."""
    return " ".join(word.text for word in words)


class Numbers:
    """A language's number words."""

    def __init__(self, language: str) -> None:
        """Spell the numbers out, which reads a file."""
        engine = RbnfEngine.for_language(language)

        def spellings(number: int, purpose: FormatPurpose) -> set[str]:
            texts = engine.format_number(number, purpose).text_by_ruleset.values()
            return {join(split(fold(text))) for text in texts}

        self._cardinals = {
            text: str(number)
            for number in range(_LARGEST_SPELLED + 1)
            for text in spellings(number, FormatPurpose.CARDINAL)
        }
        self.ordinals = {
            join(self.in_digits(split(text))): number
            for number in range(1, 32)
            for text in spellings(number, FormatPurpose.ORDINAL)
        }

    def in_digits(self, words: Sequence[Word]) -> list[Word]:
        """Return the words with each spelled number as one word of digits."""
        result = []
        index = 0
        while index < len(words):
            word, length = words[index], 1
            for size in range(min(_MOST_NUMBER_WORDS, len(words) - index), 0, -1):
                if digits := self._cardinals.get(join(words[index : index + size])):
                    word, length = Word(digits, word.start, words[index + size - 1].end), size
                    break
            result.append(word)
            index += length
        return result
