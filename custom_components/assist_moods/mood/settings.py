"""What the household can set, and the rules that follow from it."""

from dataclasses import dataclass, field
from datetime import tzinfo

from ..character.identity import Identity
from ..character.model import Character
from ..character.tint import VoiceRange
from .tuning import DEFAULT_RECOVERY


@dataclass(frozen=True, slots=True, kw_only=True)
class Settings:
    """One field for each number, select and switch entity, under the same name."""

    intensity: float = 1.0
    resting_warmth: float = 0.45
    recovery: float = DEFAULT_RECOVERY
    walk_away_after: float = 3
    walk_away_minutes: float = 10

    voice_range: VoiceRange = "subtle"

    moods: bool = True
    prompt_line: bool = True
    voice_tint: bool = True
    soft_in_quiet_hours: bool = True
    face: bool = True
    gestures: bool = True
    emotes: bool = True
    affection: bool = True
    walking_away: bool = True
    private_moods: bool = True

    memory: bool = False
    mannerisms: bool = False
    check_ins: bool = False

    @property
    def reads(self) -> bool:
        """Whether messages are read at all."""
        return self.moods and self.affection


@dataclass(frozen=True, slots=True)
class Rules:
    """Everything that the engine consults and never changes."""

    character: Character
    settings: Settings
    zone: tzinfo
    identity: Identity = field(default_factory=Identity)
