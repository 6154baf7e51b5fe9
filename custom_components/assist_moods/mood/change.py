"""What the engine reports: every change, with its reason."""

from dataclasses import dataclass
from datetime import datetime
from enum import StrEnum
from typing import Final, NamedTuple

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


REASONS: Final = {
    Cause.TIME: "time passing",
    Cause.DRIFT: "settling back",
    Cause.SETTINGS: "a change of settings",
    Cause.RESET: "a reset",
    Cause.SET_MOOD: "her mood was set",
    Cause.NUDGE: "a nudge",
    Cause.FEELING: "a passing feeling",
    Cause.FOCUS: "asked to focus",
    Cause.OWN_REQUEST: "her own request",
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
    shift: float
    """How far the score moved."""
    feeling: str | None = None

    @property
    def is_news(self) -> bool:
        """Whether it is more than the drift that comes with every turn."""
        return self.cause is not Cause.DRIFT or self.mood != self.previous_mood


def score_band(score: float) -> str:
    """Name the band that a score, as shown, lies in."""
    return next(band for band, top in SCORE_BANDS.items() if round(score) <= top)
