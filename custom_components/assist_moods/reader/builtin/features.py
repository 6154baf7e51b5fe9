"""What the built-in reader sees of a message. Training uses this same code.

Besides words and their spelling it sees the message's shape: each word becomes its class in the
language's lexicon, so "you are so useless" and "du bist echt nutzlos" are both `you be bad`. Shapes
are shared by all languages, and tell an insult aimed at her from one aimed at the printer.
"""

from collections.abc import Iterator, Mapping, Sequence
from itertools import combinations, groupby, pairwise
import re
from zlib import crc32

from ...text.words import normalise

type Lexicon = Mapping[str, str]
"""A normalised word or phrase, and its classes with spaces between them."""

MAX_CHARACTERS = 300
"""Of a longer message, only this much of its two ends is read."""

LONGEST_PHRASE = 5
UNKNOWN = "_"
# Classes that pad a sentence without changing who or what it is about.
_PADDING = frozenset({"filler", "very"})
_NEAR = 4
_STRETCHED = re.compile(r"([^\W\d])\1{2,}")

# How much each group of features counts, before the group's size is allowed for.
_WORDS, _SPELLING, _SHAPE = 1.0, 0.8, 1.0


def shorten(text: str) -> str:
    """Keep the two ends of a long message, which is where people address her."""
    if len(text) <= MAX_CHARACTERS:
        return text
    half = MAX_CHARACTERS // 2
    # Half a word may be another word, so it goes. Some scripts have no spaces to cut at.
    return f"{text[:half].rsplit(' ', 1)[0]} {text[1 - half :].split(' ', 1)[-1]}"


def split(text: str, lexicon: Lexicon, name: str = "") -> list[str]:
    """Return the words that are read. Her name is dropped, unless the sentence is about her."""
    spoken = f" {normalise(shorten(text))} "
    first, *rest = spoken.split(f" {called} ") if (called := normalise(name)) else [spoken]
    words = first.split()
    for part in map(str.split, rest):
        # "Nova is useless" is about her; "Nova, is the oven on?" is not.
        classes = shape(part, lexicon)[:2]
        if classes[:1] == ["be"] and classes[-1] in {"bad", "idiot", "good", "darling"}:
            words.append("@")
        words += part
    return [_STRETCHED.sub(r"\1", word) for word in words]


def shape(words: Sequence[str], lexicon: Lexicon) -> list[str]:
    """Return the classes of the words, without padding or repeats."""
    return _shape(list(_classify(words, lexicon)))


def features(words: Sequence[str], language: str, lexicon: Lexicon) -> list[tuple[float, set[int]]]:
    """Return groups of hashed features, each with the value that its members have."""
    classified = list(_classify(words, lexicon))
    wording = _hashed(f"{language} w", _wording(words, classified))
    spelling = _hashed(f"{language} c", _spelling(words))
    shapes = _hashed("s", _shapes(_shape(classified)))
    return [
        (_WORDS / max(len(wording), 1) ** 0.5, wording),
        (_SPELLING / max(len(spelling), 1) ** 0.5, spelling),
        # A gentler slope, so that a long command can't drown the insult at its end.
        (_SHAPE / (4 * len(shapes)) ** 0.3, shapes),
    ]


def _hashed(prefix: str, names: Iterator[str]) -> set[int]:
    start = crc32(prefix.encode())
    return {crc32(name.encode(), start) for name in names}


def _classify(words: Sequence[str], lexicon: Lexicon) -> Iterator[tuple[str, str]]:
    """Yield each word or known phrase with its classes. The longest phrase wins."""
    start = 0
    while start < len(words):
        for end in range(min(len(words), start + LONGEST_PHRASE), start, -1):
            if (phrase := " ".join(words[start:end])) in lexicon:
                break
        yield phrase, "you" if phrase == "@" else lexicon.get(phrase, UNKNOWN)
        start = end


def _shape(classified: Sequence[tuple[str, str]]) -> list[str]:
    every = (one for _, classes in classified for one in classes.split() if one not in _PADDING)
    return [one for one, _ in groupby(every)]


def _wording(words: Sequence[str], classified: Sequence[tuple[str, str]]) -> Iterator[str]:
    yield from words
    yield from map(" ".join, pairwise(["^", *words, "$"]))
    yield from (f"<{classes}>" for _, classes in classified)
    kept = [("^", "^"), *(pair for pair in classified if pair[1] not in _PADDING), ("$", "$")]
    for (left, left_classes), (right, right_classes) in pairwise(kept):
        yield f"{left} <{right_classes}>"
        yield f"<{left_classes}> {right}"
    yield " ".join(phrase for phrase, _ in kept)


def _spelling(words: Sequence[str]) -> Iterator[str]:
    for word in set(words):
        marked = f" {word} "
        for size in (3, 4, 5):
            yield from (marked[at : at + size] for at in range(len(marked) - size + 1))


def _shapes(classes: Sequence[str]) -> Iterator[str]:
    marked = ["^", *classes, "$"]
    yield from classes
    for size in (2, 3, 4):
        yield from (" ".join(marked[at : at + size]) for at in range(len(marked) - size + 1))
    known = [one for one in classes if one != UNKNOWN]
    for at, left in enumerate(known):
        yield from (f"{left}>{right}" for right in known[at + 1 : at + _NEAR])
    yield from map("&".join, combinations(sorted(set(known)), 2))
