"""Take words back out of a text, as a message or as something to search for."""

from collections.abc import Sequence
from itertools import groupby
import re
from typing import Final

from .layout import DETERMINERS, MARKERS
from .phrases import NOUNS, Piece
from .words import split

PADDING: Final = ("filler", "polite", "courtesy", "aside", "me", "it", "the", "and", "yes")
"""The classes of words that say nothing by themselves."""
_SMALL: Final = (*PADDING, *MARKERS, *DETERMINERS, *NOUNS, "at", "on", "in", "of", "possessive")
_EDGES: Final = " \t\r\n,;:.!?¡¿…-"
_GREETINGS: Final = ("hey", "hi", "ok", "okay", "hallo", "hola", "oye", "salut", "dis", "hoi")
_OPENING: Final = 100


def without_name(text: str, name: str) -> str:
    """Drop her name from the start or the end of a sentence."""
    called, words = [word.text for word in split(name)], split(text[:_OPENING])
    if not called:
        return text
    if words and words[0].text in _GREETINGS:
        del words[0]
    if [word.text for word in words[: len(called)]] == called:
        return text[words[len(called) - 1].end :]
    ending = re.search(rf", ?{re.escape(name)}\W?$", text, re.IGNORECASE)
    return text[: ending.start()] if ending else text


def verbatim(text: str, whole: Sequence[Piece], kept: Sequence[Piece] | None = None) -> str:
    """Return some pieces as they were written, with any quotes, signs or emoji around them."""
    wanted, parts = set(whole if kept is None else kept), []
    for is_kept, group in groupby(whole, wanted.__contains__):
        run = list(group)
        start, end = run[0].start, run[-1].end
        # The apostrophe of "d'appeler" belongs to the word before.
        while start and not text[start - 1].isalnum() and not _is_elision(text, start - 1):
            start -= 1
        while end < len(text) and not text[end].isalnum():
            end += 1
        parts.append(text[start:end].strip(_EDGES) if is_kept else "")
    return " ".join(filter(None, parts))


def _is_elision(text: str, index: int) -> bool:
    return text[index] in "'\u2019" and text[index - 1 : index].isalnum()


def search_words(text: str, pieces: Sequence[Piece]) -> str:
    """Return the words that may tell one reminder from another."""
    telling = (piece for piece in pieces if piece.has("place") or not piece.has(*_SMALL))
    return " ".join(text[piece.start : piece.end] for piece in telling)
