"""What the built-in reader sees of a message. Training uses this same code.

Besides words and their spelling it sees the message's shape: each word becomes its class in the
language's lexicon, so "you are so useless" and "du bist echt nutzlos" are both `you be bad`. Shapes
are shared by all languages, and tell an insult aimed at her from one aimed at the printer.
"""

from collections.abc import Iterator, Mapping, Sequence
from itertools import groupby, pairwise, repeat
import re
from zlib import crc32

from ...text.words import normalise

type Lexicon = Mapping[str, str]
"""A normalised word or phrase, and its classes with spaces between them."""

type Phrases = Sequence[tuple[str, str]]
"""A message as its words and known phrases, each with its classes."""

MAX_CHARACTERS = 300
"""Of a longer message, only this much of its two ends tells how it treats her."""

LONGEST_PHRASE = 5
UNKNOWN = "_"
HER = "@"
"""Stands for her name where the sentence is about her."""

# Classes that pad a sentence without changing who or what it is about.
_PADDING = frozenset({"filler", "very"})
_NEAR = 4
_LETTERS = 4
_STRETCHED = re.compile(r"([^\W\d])\1{2,}")

# How much each group of features counts, before the group's size is allowed for.
_WORDS, _SPELLING, _SHAPE = 1.0, 0.8, 0.6


def shorten(text: str, limit: int = MAX_CHARACTERS) -> str:
    """Keep the two ends of a long message, which is where people address her."""
    if len(text) <= limit:
        return text
    half = limit // 2
    # Half a word may be another word, so it goes. Some scripts have no spaces to cut at.
    return f"{text[:half].rsplit(' ', 1)[0]} {text[1 - half :].split(' ', 1)[-1]}"


def split(text: str, lexicon: Lexicon, name: str = "") -> list[str]:
    """Return the words that are read. Her name is dropped, unless the sentence is about her."""
    spoken = f" {normalise(text)} "
    called = normalise(name)
    first, *rest = re.split(f" {re.escape(called)}(?= )", spoken) if called else [spoken]
    words = first.split()
    for part in map(str.split, rest):
        # "Nova is useless" is about her; "Nova, is the oven on?" is not.
        classes = shape(classify(part[: 2 * LONGEST_PHRASE], lexicon))[:2]
        if classes[:1] == ["be"] and classes[-1] in {"bad", "idiot", "good", "darling"}:
            words.append(HER)
        words += part
    return _STRETCHED.sub(r"\1", " ".join(words)).split()


def classify(words: Sequence[str], lexicon: Lexicon) -> Phrases:
    """Return each word or known phrase with its classes. The longest phrase wins."""
    phrases = []
    start = 0
    while start < len(words):
        for end in range(min(len(words), start + LONGEST_PHRASE), start, -1):
            if (phrase := " ".join(words[start:end])) in lexicon:
                break
        phrases.append((phrase, "you" if phrase == HER else lexicon.get(phrase, UNKNOWN)))
        start = end
    return phrases


def shape(phrases: Phrases) -> list[str]:
    """Return the classes, without padding or repeats."""
    every = (one for _, classes in phrases for one in classes.split() if one not in _PADDING)
    return [one for one, _ in groupby(every)]


def tagged(phrases: Phrases) -> Iterator[tuple[str, str]]:
    """Yield each word with the classes of its phrase."""
    return ((word, classes) for phrase, classes in phrases for word in phrase.split())


def features(phrases: Phrases, language: str) -> list[tuple[float, set[int]]]:
    """Return groups of hashed features, each with the value that its members have."""
    words = [word for word, _ in tagged(phrases)]
    groups = (
        (_WORDS, _hashed("w", _wording(words, phrases, language))),
        (_SPELLING, _hashed("c", _spelling(words))),
        (_SHAPE, _hashed("s", _shapes(shape(phrases)))),
    )
    # A gentle slope, so that a long message can't drown the few words in it that matter.
    return [(worth / (4 * len(group)) ** 0.3, group) for worth, group in groups if group]


def _hashed(prefix: str, names: Iterator[str]) -> set[int]:
    return set(map(crc32, map(str.encode, names), repeat(crc32(prefix.encode())), strict=False))


def _wording(words: Sequence[str], phrases: Phrases, language: str) -> Iterator[str]:
    # Most features belong to no language, so English counts in a German pipeline too.
    yield from words
    yield from (f"{language}:{word}" for word in words)
    yield from map(" ".join, pairwise(["^", *words, "$"]))
    kept = [("^", "^"), *(pair for pair in phrases if pair[1] not in _PADDING), ("$", "$")]
    for (left, left_classes), (right, right_classes) in pairwise(kept):
        yield f"{left} <{right_classes}>"
        yield f"<{left_classes}> {right}"
    yield " ".join(phrase for phrase, _ in kept)


def _spelling(words: Sequence[str]) -> Iterator[str]:
    for word in set(words):
        marked = f" {word} "
        yield from (marked[at : at + _LETTERS] for at in range(len(marked) - _LETTERS + 1))


def _shapes(classes: Sequence[str]) -> Iterator[str]:
    marked = ["^", *classes, "$"]
    yield from classes
    for size in (2, 3, 4):
        yield from (" ".join(marked[at : at + size]) for at in range(len(marked) - size + 1))
    known = [one for one in classes if one != UNKNOWN]
    for at, left in enumerate(known):
        yield from (f"{left}>{right}" for right in known[at + 1 : at + _NEAR])
