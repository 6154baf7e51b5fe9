"""One turn: who is speaking, and how it ended."""

from contextvars import ContextVar
from dataclasses import dataclass, field
from enum import StrEnum
from time import monotonic
from typing import Final

from ..mood.style import ReplyStyle
from .message import Message

# A pipeline asks for speech as soon as the agent returns. Anything later, such as a timer that was
# set in the turn, merely inherited the context.
_SPEECH_FOLLOWS_WITHIN: Final = 2.0


class Speaker(StrEnum):
    """Who a turn is with."""

    PLAIN = "plain"
    GUEST = "guest"
    HOUSEHOLD = "household"
    AUTOMATION = "automation"


class Outcome(StrEnum):
    """How a turn ended."""

    ANSWERED = "answered"
    COMMAND = "command"
    OWN_SENTENCE = "own_sentence"
    NOT_UNDERSTOOD = "not_understood"
    FAILED = "failed"
    CANCELLED = "cancelled"
    SULKED = "sulked"
    """She said her parting line, or was away."""


@dataclass(slots=True, kw_only=True, eq=False, weakref_slot=True)
class Turn:
    """A turn in progress, or one just over."""

    entry_id: str
    speaker: Speaker
    message: Message
    conversation_id: str
    device_id: str | None = None
    satellite_id: str | None = None
    user_id: str | None = None
    style: ReplyStyle = field(default_factory=ReplyStyle)
    asks_back: bool = False
    """A reminder sentence ended in a question, so the satellite should keep listening."""
    small_talk: str | None = None
    """The topic that she answered from the moods file."""
    closed_at: float | None = None

    @property
    def text(self) -> str:
        """What was said."""
        return self.message.text

    @property
    def language(self) -> str:
        """The language that it was said in."""
        return self.message.language

    @property
    def is_open(self) -> bool:
        """Whether the wrapper has yet to return."""
        return self.closed_at is None

    @property
    def is_spoken(self) -> bool:
        """Whether speech that is asked for now is this turn's reply."""
        return self.closed_at is None or monotonic() - self.closed_at < _SPEECH_FOLLOWS_WITHIN

    @property
    def place(self) -> str:
        """The device that was spoken to, or else the user who typed."""
        if self.satellite_id:
            return self.device_id or self.satellite_id
        return self.user_id or self.device_id or ""

    def close(self) -> None:
        """Mark the turn as over."""
        self.closed_at = monotonic()


@dataclass(frozen=True, slots=True, kw_only=True)
class Exchange:
    """A finished turn."""

    turn: Turn
    outcome: Outcome
    reply: str = field(default="", repr=False)
    asked_back: bool = False
    """She asked a question, so a satellite is listening for the answer."""


current_turn: ContextVar[Turn | None] = ContextVar("assist_moods_turn", default=None)
"""Tells the voice and the tools who is speaking. It stays set after the turn closes."""
