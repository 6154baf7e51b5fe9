"""Look up what each word of a sentence may mean, in one language's tables."""

from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import lru_cache
import re
from typing import Any, Final, NamedTuple

from hassil import parse_sentence
from hassil.sample import sample_expression
from unicode_rbnf import FormatPurpose, RbnfEngine

from .words import Word, split

_LARGEST_SPELLED: Final = 120
_RANGES: Final = {
    "hour": range(25),
    "minute": range(60),
    "digit": range(1, 10),
    "tens": range(10, 60),
    "day_number": range(1, 32),
    "packed": range(100, 2360),
    "year": range(1900, 10000),
}
_HOURS: Final = frozenset({"hour", "hour_article", "named_hour", "half_to", "face"})
_WHOLE: Final = re.compile(r"\d{1,9}")
_DECIMAL: Final = re.compile(r"\d{1,3}[.,]\d{1,2}")
_FACE: Final = re.compile(r"([01]?\d|2[0-4])[:.]([0-5]\d)(?::00)?")
_DATE: Final = re.compile(r"(\d\d?)[./](\d\d?)(?:[./](\d{4}))?|(\d{4})-(\d\d)-(\d\d)")
_FRACTIONS: Final = {"1/4": 0.25, "1/2": 0.5, "3/4": 0.75}


class Mark(NamedTuple):
    """One meaning of the words from some position up to `end`."""

    end: int
    value: Any = None


@dataclass(frozen=True, slots=True)
class Sentence:
    """A text, with what its words may mean."""

    text: str
    words: list[Word]
    marks: list[dict[str, Mark]]
    """For each word, and for the end, the longest phrase of each class that begins there.

    Two classes take no words: `known` is wherever anything else is, and `at_hour` at "at eight".
    """


def spellings(template: str) -> Iterator[tuple[str, ...]]:
    """Yield the folded words of each phrase that a template such as `alarm[s]|clock` allows."""
    for text in sample_expression(parse_sentence(f"({template})").expression):
        if words := tuple(word.text for word in split(text)):
            yield words


class Lexicon:
    """The phrases of one language, each with its classes. A phrase may be in several."""

    def __init__(self, language: str, source: Mapping[str, Any]) -> None:
        """Take the `words` and `endings` of a language's file. Spelling numbers reads a file."""
        self._endings: list[str] = source["endings"].split()
        self._phrases: dict[tuple[str, ...], dict[str, Any]] = defaultdict(dict)
        for name, table in source["words"].items():
            for template, value in ({table: None} if isinstance(table, str) else table).items():
                for words in spellings(template):
                    self._phrases[words][name] = value
        engine = RbnfEngine.for_language(language)
        for number in range(_LARGEST_SPELLED + 1):
            for words in _spelled(engine, number, FormatPurpose.CARDINAL):
                self._phrases[words] |= _number(number)
                if "one" in self._phrases[words]:  # The "ein" of "für 19 Uhr ein" is no minute.
                    del self._phrases[words]["minute"], self._phrases[words]["digit"]
        for number in _RANGES["day_number"]:
            for words in _spelled(engine, number, FormatPurpose.ORDINAL):
                self._phrases[words]["nth"] = number
        self._openings = {words[:size] for words in self._phrases for size in range(len(words) + 1)}

    def read(self, text: str) -> Sentence:
        """Return a text with each word looked up."""
        words = [part for word in split(text) for part in self._parts(word)]
        marks = [self._marks(words, index) for index in range(len(words))]
        marks.append({"end": Mark(len(words))})
        for index, here in enumerate(marks):
            if here:
                here["known"] = Mark(index)
            if "at" in here and not _HOURS.isdisjoint(marks[here["at"].end]):
                here["at_hour"] = Mark(index)
        return Sentence(text, words, marks)

    def _parts(self, word: Word) -> tuple[Word, ...]:
        """Split a compound such as "Montagabend" or "Arbeitswecker"."""
        for ending in self._endings if (word.text,) not in self._phrases else ():
            stem = word.text.removesuffix(ending)
            is_time = "period" in self._phrases.get((ending,), ())
            if stem != word.text and ((stem,) in self._phrases or not is_time):
                cut = word.end - len(ending)
                return Word(stem, word.start, cut), Word(ending, cut, word.end)
        return (word,)

    def _marks(self, words: Sequence[Word], index: int) -> dict[str, Mark]:
        marks = {name: Mark(index + 1, value) for name, value in _digits(words[index].text).items()}
        phrase: tuple[str, ...] = ()
        for end in range(index + 1, len(words) + 1):
            phrase += (words[end - 1].text,)
            if phrase not in self._openings:
                break
            classes = self._phrases.get(phrase, {})
            if "number" in classes:
                # "Twenty-five" is no twenty, and so no hour.
                marks = {name: mark for name, mark in marks.items() if name not in _RANGES}
            marks |= {name: Mark(end, value) for name, value in classes.items()}
        return marks


def _spelled(engine: RbnfEngine, number: int, purpose: FormatPurpose) -> set[tuple[str, ...]]:
    texts = engine.format_number(number, purpose).text_by_ruleset.values()
    return {tuple(word.text for word in split(text)) for text in set(texts)}


def _number(number: int) -> dict[str, Any]:
    return {"number": number} | {name: number for name, span in _RANGES.items() if number in span}


@lru_cache(maxsize=256)
def _digits(word: str) -> Mapping[str, Any]:
    """Return the classes of a word that is written in digits."""
    if not word[:1].isdecimal():
        return {}
    classes: dict[str, Any] = {"digits": word}
    if _WHOLE.fullmatch(word):
        classes |= _number(int(word))
        if word[0] == "0" and len(word) == len("05"):
            classes["tens"] = int(word)
        elif word[0] == "0" and len(word) == len("0030"):
            classes["packed"] = int(word)
    if _DECIMAL.fullmatch(word):
        classes["number"] = float(word.replace(",", "."))
    if face := _FACE.fullmatch(word):
        classes["face"] = int(face[1]), int(face[2])
    if word in _FRACTIONS:
        classes["fraction"] = classes["written_fraction"] = _FRACTIONS[word]
    if date := _DATE.fullmatch(word):
        parts = date.group(1, 2, 3) if date[1] else date.group(6, 5, 4)
        classes["figures"] = tuple(part and int(part) for part in parts)
        if date[4]:
            classes["iso_date"] = classes.pop("figures")
    return classes
