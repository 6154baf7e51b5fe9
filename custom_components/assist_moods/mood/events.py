"""Everything that can happen to her."""

from dataclasses import dataclass

from .change import Cause
from .pair import Pair
from .reading import Reading


@dataclass(frozen=True, slots=True)
class Tick:
    """Only time has passed."""


@dataclass(frozen=True, slots=True)
class SettingsChanged:
    """The settings or the moods file changed."""


@dataclass(frozen=True, slots=True)
class Reset:
    """Back to rest, and back from walking away."""


@dataclass(frozen=True, slots=True, kw_only=True)
class SetMood:
    """Put her in a mood, or move one or both dials to a value."""

    mood: str | None = None
    energy: float | None = None
    warmth: float | None = None


@dataclass(frozen=True, slots=True)
class Push:
    """Push the dials, scaled by intensity and capped."""

    cause: Cause
    by: Pair
    reason: str | None = None


@dataclass(frozen=True, slots=True)
class Feel:
    """Show a feeling from the moods file, and take its nudge."""

    feeling: str
    strength: float = 1.0
    source: str | None = None
    """What reported the emotion behind it, such as a camera."""


@dataclass(frozen=True, slots=True)
class Focus:
    """No line, tint or sulk for a while."""

    seconds: float


@dataclass(frozen=True, slots=True)
class HouseholdSpoke:
    """The household spoke, which ends any absence."""


@dataclass(frozen=True, slots=True, kw_only=True)
class TurnTaken:
    """She answered someone in the household."""

    words: int
    failed: bool = False
    command: bool = False
    understood: bool = True


@dataclass(frozen=True, slots=True)
class Read:
    """A household message was read."""

    reading: Reading
    place: str
    counts: bool = True
    """Whether hostility in it adds to the count."""


@dataclass(frozen=True, slots=True)
class Leave:
    """She walks away, if her patience has run out."""


@dataclass(frozen=True, slots=True)
class ComeBack:
    """The sulk ends, or one that was about to start is called off."""

    reason: str


@dataclass(frozen=True, slots=True)
class TalkedOver:
    """Someone spoke over her reply."""


@dataclass(frozen=True, slots=True)
class Unanswered:
    """Nobody answered her question or check-in."""


@dataclass(frozen=True, slots=True)
class BusyRoom:
    """A guest room has had this many messages lately."""

    messages: int


@dataclass(frozen=True, slots=True, kw_only=True)
class Observed:
    """How the house looks from now on. None is unknown."""

    anyone_home: bool | None
    gpu_load: float | None
    after_outage: bool = False
    """Nobody was watching since the last look."""


@dataclass(frozen=True, slots=True)
class SelfAdjustment:
    """She asks for her score to move by some points."""

    points: float


@dataclass(frozen=True, slots=True)
class SpokeUp:
    """She said something of her own accord, which she does only so often."""

    kind: str


@dataclass(frozen=True, slots=True)
class WeatherSeen:
    """The weather from now on, as a weather entity's state. None is unknown."""

    condition: str | None


@dataclass(frozen=True, slots=True)
class Welcomed:
    """She has welcomed the household back."""


type Event = (
    Tick
    | SettingsChanged
    | Reset
    | SetMood
    | Push
    | Feel
    | Focus
    | HouseholdSpoke
    | TurnTaken
    | Read
    | Leave
    | ComeBack
    | TalkedOver
    | Unanswered
    | BusyRoom
    | Observed
    | SelfAdjustment
    | SpokeUp
    | WeatherSeen
    | Welcomed
)


def is_part_of_turn(event: Event) -> bool:
    """Whether an event that comes during a turn belongs to it, and not to the house around it."""
    if isinstance(event, Push):
        return event.cause is not Cause.NUDGE
    return not isinstance(
        event, SettingsChanged | Reset | SetMood | Feel | Observed | WeatherSeen | BusyRoom
    )
