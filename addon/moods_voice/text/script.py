"""Decide what to say next, from text that may still be arriving."""

import asyncio
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass

import regex
from sentence_stream import SentenceBoundaryDetector

from ..errors import TextTooLongError
from .cleaner import BREAK, Cleaner
from .forms import hide_inner_stops

MAX_TEXT = 30_000
"""Characters in one request: about half an hour of speech."""
MAX_PIECE = 300

PATIENCE = 0.25
"""Seconds to wait for the rest of a sentence, which sounds better whole, before starting on it."""

_SLICE = 200
"""A long text is cleaned this much at a time, so that it never holds the event loop."""

_OUTSIDE_PHONEMES = r"(?<!\[\[[^\]]*)"
_CLAUSE_END = regex.compile(rf"(?r)(?<=.{{8}})(?:[,;:–](?=\s)|[—，、；：]){_OUTSIDE_PHONEMES}")
_WORD_END = regex.compile(rf"(?r)\S(?=\s){_OUTSIDE_PHONEMES}")
_SPEAKABLE = regex.compile(r"[\p{L}\p{N}\p{Sc}%°+×÷=]")


@dataclass(frozen=True, slots=True)
class Piece:
    """Words to say in one breath."""

    text: str
    ends_sentence: bool


class Script:
    """One request's text. The connection writes to it while the voice reads from it."""

    def __init__(self) -> None:
        """Start with no text."""
        self._cleaner = Cleaner()
        self._raw = ""
        self._clean = ""
        self._length = 0
        self._closed = False
        self._finished = False
        self._changed = asyncio.Event()

    def write(self, text: str) -> None:
        """Add text, unless that makes too much."""
        self._length += len(text)
        if self._length > MAX_TEXT:
            raise TextTooLongError(f"The text is longer than {MAX_TEXT} characters")
        self._raw += text
        self._changed.set()

    def close(self) -> None:
        """Say that no more text will come."""
        self._closed = True
        self._changed.set()

    async def next(self, lead: Callable[[], float], language: str) -> Piece | None:
        """Return the next piece, or None at the end. `lead` is the audio still to be heard."""
        while piece := await self._next(lead, language):
            if _SPEAKABLE.search(piece.text):
                return piece
        return None

    async def _next(self, lead: Callable[[], float], language: str) -> Piece | None:
        give_up_at = None
        while not (piece := self._sentence(language)):
            if self._finished:
                return self._take(len(self._clean), ends_sentence=True) if self._clean else None
            if self._raw:
                self._clean += self._cleaner.feed(self._raw[:_SLICE])
                self._raw = self._raw[_SLICE:]
                await asyncio.sleep(0)
            elif self._closed:
                self._clean += self._cleaner.finish()
                self._finished = True
            else:
                now = asyncio.get_running_loop().time()
                if not (pause := self._pause(language)):
                    give_up_at = None
                elif give_up_at is None:
                    give_up_at = now + max(PATIENCE, lead() - PATIENCE)
                elif now >= give_up_at:
                    return self._take(pause[0], ends_sentence=pause[1])
                self._changed.clear()
                with suppress(TimeoutError):
                    async with asyncio.timeout_at(give_up_at):
                        await self._changed.wait()
        return piece

    def _sentence(self, language: str) -> Piece | None:
        """Take a sentence that is known to be over, or the start of one that is far too long."""
        self._clean = self._clean.lstrip()
        head = self._clean[:MAX_PIECE]
        line, line_is_over, _ = head.partition(BREAK)
        if end := _sentence_end(line, language) or (len(line) if line_is_over else 0):
            return self._take(end, ends_sentence=True)
        if len(self._clean) > MAX_PIECE:
            pause = _CLAUSE_END.search(head) or _WORD_END.search(head)
            return self._take(pause.end() if pause else MAX_PIECE, ends_sentence=False)
        return None

    def _pause(self, language: str) -> tuple[int, bool] | None:
        """Return where a speaker could stop in unfinished text, and if a sentence ends there."""
        text = self._clean
        # A sentence is only known to be over when the next one starts, so imagine that it has.
        # "21." may yet become "21.5".
        if not regex.search(r"\d\.\Z", text) and (end := _sentence_end(f"{text} A", language)):
            return end, True
        # Models send the space with the next word, so a comma is enough unless it is in a number.
        clause = _CLAUSE_END.search(text if text[-2:-1].isdigit() else f"{text} ")
        return (clause.end(), False) if clause else None

    def _take(self, end: int, *, ends_sentence: bool) -> Piece:
        text, self._clean = self._clean[:end], self._clean[end:]
        return Piece(" ".join(text.split()), ends_sentence)


def _sentence_end(text: str, language: str) -> int:
    """Return where the first sentence ends, or 0 if none is seen to."""
    text = hide_inner_stops(text, language).replace("*", " ")
    sentences = SentenceBoundaryDetector().add_chunk(text)
    return len(sentences[0]) if sentences else 0
