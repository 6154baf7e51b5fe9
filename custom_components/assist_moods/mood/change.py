"""What the engine reports: every change, with its reason."""

from dataclasses import dataclass
from datetime import datetime
from enum import StrEnum
from typing import Final, NamedTuple

from .pair import Pair
from .state import State
from .tuning import SCORE_BANDS


class Cause(StrEnum):
    """The stable name of what moved her."""

    TIME = "time"
    DRIFT = "drift"
    SETTINGS = "settings"
    RESET = "reset"
    SET_MOOD = "set_mood"
    NUDGE = "nudge"
    FEELING = "feeling"
    FOCUS = "focus"
    OWN_REQUEST = "own_request"
    TEMPO = "tempo"
    FAILURE = "failure"
    COMMAND = "command"
    CONVERSATION = "conversation"
    CLEAN_RUN = "clean_run"
    TOPIC_FATIGUE = "topic_fatigue"
    UNANSWERED = "unanswered"
    TALKED_OVER = "talked_over"
    BUSY_ROOM = "busy_room"
    WEATHER = "weather"
    FRESH_START = "fresh_start"
    HOMECOMING = "homecoming"
    REUNION = "reunion"
    GAMING = "gaming"
    KINDNESS = "kindness"
    HOSTILITY = "hostility"
    LIVELY_EXCHANGE = "lively_exchange"
    WEARING_EXCHANGE = "wearing_exchange"
    WALKED_AWAY = "walked_away"
    CAME_BACK = "came_back"


# The history stores these words, so they never change. What is shown is in strings.json, where
# core/wording.py looks them up.
REASONS: Final = {
    Cause.TIME: "time passing",
    Cause.DRIFT: "settling back",
    Cause.SETTINGS: "a change of settings",
    Cause.RESET: "a reset",
    Cause.SET_MOOD: "the mood was set",
    Cause.NUDGE: "a nudge",
    Cause.FEELING: "a passing feeling",
    Cause.FOCUS: "asked to focus",
    Cause.OWN_REQUEST: "a self-adjustment",
    Cause.TEMPO: "a quick back-and-forth",
    Cause.FAILURE: "a turn that failed",
    Cause.COMMAND: "a command carried out",
    Cause.CONVERSATION: "a real conversation",
    Cause.CLEAN_RUN: "ten turns without a failure",
    Cause.TOPIC_FATIGUE: "the same subject again",
    Cause.UNANSWERED: "a question left unanswered",
    Cause.TALKED_OVER: "being talked over",
    Cause.BUSY_ROOM: "a lively chat room",
    Cause.WEATHER: "a change in the weather",
    Cause.FRESH_START: "a fresh start",
    Cause.HOMECOMING: "someone came home",
    Cause.REUNION: "a reunion",
    Cause.GAMING: "company after a long game",
    Cause.KINDNESS: "kind words",
    Cause.HOSTILITY: "hostile words",
    Cause.LIVELY_EXCHANGE: "a lively exchange",
    Cause.WEARING_EXCHANGE: "a wearing exchange",
    Cause.WALKED_AWAY: "walked away after hostile words",
    Cause.CAME_BACK: "came back",
}


class Return(StrEnum):
    """The reasons for `Cause.CAME_BACK` that say more than that."""

    ASKED_TWICE = "came back when asked twice"
    FOCUS = "came back when asked to focus"
    MADE_UP = "came back when someone made up"
    NEEDED = "came back because someone needed help"
    RESET = "came back after a reset"


_FEELING: Final = "feeling "
_REPORTED_BY: Final = ", reported by "


def feeling_reason(feeling: str, source: str | None = None) -> str:
    """Return the reason for `Cause.FEELING`, with whatever reported the emotion behind it."""
    return _FEELING + feeling + (_REPORTED_BY + source if source else "")


def feeling_in(reason: str) -> tuple[str, str] | None:
    """Return the feeling and the source, which may be empty, that `feeling_reason` was given."""
    feeling, _, source = reason.removeprefix(_FEELING).partition(_REPORTED_BY)
    return (feeling, source) if reason.startswith(_FEELING) else None


class Move(NamedTuple):
    """A new state and why, as one of the engine's rules hands it back."""

    state: State
    cause: Cause | None = None
    """None for bookkeeping that moves nothing."""
    reason: str | None = None
    feeling: str | None = None


@dataclass(frozen=True, slots=True, kw_only=True)
class Change:
    """Where she ended up, and why. It holds nobody's words."""

    time: datetime
    cause: Cause
    reason: str
    energy: float
    warmth: float
    score: float
    mood: str
    previous_mood: str
    moved: Pair
    """How far the dials moved."""
    feeling: str | None = None

    @property
    def shift(self) -> float:
        """How far the score moved."""
        return self.moved.points

    @property
    def is_news(self) -> bool:
        """Whether it is more than the drift that comes with every turn."""
        return self.cause is not Cause.DRIFT or self.mood != self.previous_mood


def score_band(score: float) -> str:
    """Name the band that a score, as shown, lies in."""
    return next(band for band, top in SCORE_BANDS.items() if round(score) <= top)
