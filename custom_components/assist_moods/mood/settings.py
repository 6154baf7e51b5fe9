"""What the household can set, and the rules that follow from it."""

from collections.abc import Iterable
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
    chattiness: float = 25
    """The percentage of built-in answers that get a flourish."""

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

    paused: dict[str, bool] = field(default_factory=dict)
    """No entity's: the switches that are off for a while, and whether each was on before."""

    @property
    def reads(self) -> bool:
        """Whether messages are read at all."""
        return self.moods and self.affection

    def pausing(self, switches: Iterable[str]) -> dict[str, object]:
        """Return the changes that pause some switches. One that is paused is left alone."""
        were_on = {name: getattr(self, name) for name in switches if name not in self.paused}
        return {**dict.fromkeys(were_on, False), "paused": self.paused | were_on}

    def resuming(self, switches: Iterable[str]) -> dict[str, object]:
        """Return the changes that end their pause, turning on those that were on before it."""
        paused = dict(self.paused)
        were_on = [name for name in switches if paused.pop(name, False)]
        return {**dict.fromkeys(were_on, True), "paused": paused}


@dataclass(frozen=True, slots=True)
class Rules:
    """Everything that the engine consults and never changes."""

    character: Character
    settings: Settings
    zone: tzinfo
    identity: Identity = field(default_factory=Identity)
