"""What she knows of a chat room, and what can be decided about a message in it."""

from dataclasses import dataclass, field
from enum import StrEnum
from math import inf

from ..character.chat import ChatSection
from ..character.mannerisms import Period
from ..mood.topic_fatigue import Topics


@dataclass(frozen=True, slots=True, kw_only=True)
class Message:
    """A message, as a bridge hands it over."""

    sender: str
    text: str = field(repr=False)
    direct: bool = False
    mentioned: bool = False
    id: str | None = None
    reply_to: str | None = None


@dataclass(frozen=True, slots=True, kw_only=True)
class Room:
    """Times are in seconds. None of it is stored, and it holds nobody's messages."""

    stopped: bool = False
    paused_until: float = -inf
    heard: tuple[float, ...] = ()
    """When the latest messages came."""
    replied_at: float = -inf
    replied_to: str | None = None
    follow_ups: int = 0
    quick_replies: int = 0
    topics: Topics = ()


@dataclass(frozen=True, slots=True, kw_only=True)
class ChatContext:
    """Her name, language, settings and mood when a message arrives."""

    name: str
    language: str
    section: ChatSection
    common_words: frozenset[str] = frozenset()
    hesitations: tuple[str, ...] = ()
    tones: tuple[str, ...] = ()
    away: bool = False
    liveliness: float = 0.0
    """Multiplies the chance of each mannerism; zero with them off."""
    period: Period | None = None


class Reason(StrEnum):
    """Why she answers a message, or does not."""

    STOP = "stop"
    START = "start"
    CLEAR = "clear"
    ALREADY_HEARD = "already_heard"
    OWN_MESSAGE = "own_message"
    AWAY = "away"
    MENTION = "mention"
    DIRECT = "direct"
    PAUSED = "paused"
    COOLDOWN = "cooldown"
    NAME = "name"
    KEYWORD = "keyword"
    FOLLOW_UP = "follow_up"
    CHANCE = "chance"
    NOT_ADDRESSED = "not_addressed"
    ASLEEP = "asleep"
    LET_PASS = "let_pass"  # noqa: S105
    RATE_LIMITED = "rate_limited"
    NO_AGENT = "no_agent"
    AGENT_FAILED = "agent_failed"


@dataclass(frozen=True, slots=True)
class Ignore:
    """She says nothing."""

    reason: Reason


@dataclass(frozen=True, slots=True)
class Notice:
    """She is away, and a fixed line says so."""

    text: str
    reason: Reason = Reason.AWAY


@dataclass(frozen=True, slots=True)
class Respond:
    """The model answers."""

    reason: Reason
    delay: float = 0.0
    """How long she takes to notice and read the message."""


type Decision = Ignore | Notice | Respond
