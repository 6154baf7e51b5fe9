"""Her state. It is stored as it stands, so a new field needs a default.

Times are seconds on her own clock, which is the Unix time plus `State.skew`.
"""

from dataclasses import dataclass, field
from datetime import UTC, datetime
from math import inf

from .pair import Pair


@dataclass(frozen=True, slots=True, kw_only=True)
class Label:
    """The cell of the grid that she is in."""

    mood: str
    energy_band: int
    warmth_band: int
    arrivals: dict[str, int] = field(default_factory=dict)
    """How often she has arrived in each mood, which picks its phrasing."""


@dataclass(frozen=True, slots=True, kw_only=True)
class Talk:
    """How the household's turns have been going."""

    at: float | None = None
    fatigue: float = 0.0
    conversation_turns: int = 0
    clean_turns: int = 0
    has_failed: bool = False


@dataclass(frozen=True, slots=True, kw_only=True)
class Flattery:
    """How much less a compliment counts, after recent ones."""

    wear: float = 0.0
    at: float = 0.0
    running: bool = False
    """The last turn was a warm one."""


@dataclass(frozen=True, slots=True, kw_only=True)
class Hurt:
    """The hostile count, and what came of it."""

    count: int = 0
    at: float = 0.0
    places: list[str] = field(default_factory=list)
    """The devices and users that the hostility came from."""
    left_at: float | None = None


@dataclass(frozen=True, slots=True, kw_only=True)
class Absence:
    """What the house has seen since the household last spoke, in seconds. None is unknown."""

    at: float = 0.0
    anyone_home: bool | None = None
    gpu_load: float | None = None

    home: float = 0.0
    out: float = 0.0
    out_lately: float = 0.0
    """Since anyone was last seen at home."""
    gpu_seen: float = 0.0
    gpu_total: float = 0.0
    greeted: bool = False


@dataclass(frozen=True, slots=True, kw_only=True)
class Homecoming:
    """The end of the last absence that is worth a word."""

    at: float
    seconds: float
    arrived: bool
    """The house saw someone come in. Otherwise the first sign of them was a word to her."""
    stayed_home: bool = False
    welcomed: bool = False


@dataclass(frozen=True, slots=True, kw_only=True)
class State:
    """Her whole state."""

    at: float
    skew: float = 0.0
    """Grows when the system clock jumps back, so that her clock never does."""
    born: float | None = None
    """When her days began to vary. It also seeds them."""
    weather: str | None = None

    offset: Pair = field(default_factory=Pair)
    rest: Pair = field(default_factory=Pair)
    dials: Pair = field(default_factory=Pair)
    label: Label

    talk: Talk = field(default_factory=Talk)
    flattery: Flattery = field(default_factory=Flattery)
    hurt: Hurt = field(default_factory=Hurt)
    focus_until: float = 0.0
    last_talked: float | None = None
    absence: Absence = field(default_factory=Absence)
    homecoming: Homecoming | None = None
    own_requests: list[float] = field(default_factory=list)
    signalled: dict[str, float] = field(default_factory=dict)
    """When each rate-limited signal last came."""

    @property
    def away(self) -> bool:
        """Whether she has walked away."""
        return self.hurt.left_at is not None

    @property
    def focused(self) -> bool:
        """Whether the household has asked her to set her mood aside."""
        return self.at < self.focus_until

    def since(self, signal: str) -> float:
        """Return how long ago a rate-limited signal last came."""
        return self.at - self.signalled.get(signal, -inf)

    def when(self, time: float) -> datetime:
        """Turn a time on her clock into a date."""
        return datetime.fromtimestamp(time - self.skew, UTC)
