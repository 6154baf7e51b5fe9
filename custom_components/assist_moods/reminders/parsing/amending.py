"""Understand what is said to a reminder that she has just read back: "no, at eight"."""

from collections.abc import Mapping, Sequence
import re

from .clock import NOON
from .combining import combined
from .lexicon import spellings
from .phrases import Piece
from .request import Command, Request
from .when import When
from .words import split


class Amendments:
    """The corrections of one language. Every word must be known, or it is an ordinary turn."""

    def __init__(self, templates: Mapping[str, str]) -> None:
        """Take the `amending` of a language's file."""
        self._roles: dict[str, set[str]] = {}
        for role, template in templates.items():
            for words in spellings(template):
                self._roles.setdefault(" ".join(words), set()).add(role)
        longest_first = sorted(self._roles, key=len, reverse=True)
        self._phrase = re.compile(rf"(?:{'|'.join(longest_first)})(?!\S)|\S+")

    def read(self, text: str, pieces: Sequence[Piece], *, by_delay: bool) -> Request | None:
        """Return a request to move or cancel. `by_delay` if it was set as "in ten minutes"."""
        times = [piece for piece in pieces if piece.when]
        starts, ends = [0, *(p.end for p in times)], [*(p.start for p in times), len(text)]
        gaps = [self._roles_in(text[start:end]) for start, end in zip(starts, ends, strict=True)]
        phrases = [roles for gap in gaps for roles in gap]
        if not all(phrases):
            return None
        said = set[str]().union(*phrases)
        if "cancel" in said and not (times and {"cancel"} not in phrases):
            is_plain = not times and {"not"} not in phrases
            return Request(command=Command.CANCEL) if is_plain else None
        kept = _not_denied(times, gaps)
        if not ("cue" in said or len(kept) < len(times)) or not (when := combined(kept)):
            return None
        if when.lasts or any(_may_be_minutes(piece, by_delay=by_delay) for piece in kept):
            return None
        return Request(command=Command.MOVE, new_time=when)

    def _roles_in(self, text: str) -> list[set[str]]:
        words = " ".join(word.text for word in split(text) if word.text != ",")
        return [self._roles.get(phrase, set()) for phrase in self._phrase.findall(words)]


def _not_denied(times: list[Piece], gaps: Sequence[list[set[str]]]) -> list[Piece]:
    """Drop the "at seven" of "not at seven, at eight". Keep none if nothing takes its place."""
    kept = list(times)
    if any("not" in roles for roles in gaps[-1]):
        return []
    for piece, gap in zip(times, gaps, strict=False):
        if gap and "not" in gap[-1]:
            if any(other is not piece and _sort(other) == _sort(piece) for other in kept):
                kept.remove(piece)
            elif "cue" not in gap[-1]:  # The Spanish "no" is both.
                return []
        elif {"not"} in gap:
            return []
    return kept


def _sort(piece: Piece) -> tuple[bool, bool]:
    """Return whether it gives an hour, and whether a day."""
    when = piece.when or When()
    return when.is_exact or bool(when.lasts), when.has_day or bool(when.unit)


def _may_be_minutes(piece: Piece, *, by_delay: bool) -> bool:
    """Return True for the "twenty" of "make it twenty"."""
    if not (piece.when and piece.is_bare) or "at" in piece.classes:
        return False
    return any(not c.minutes and (by_delay or c.hour > NOON) for c in piece.when.clocks)
