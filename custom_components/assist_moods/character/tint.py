"""How a mood colours her voice."""

from dataclasses import dataclass, field, replace
from typing import Annotated, Final, Literal

from probatio import Length, Range

VoiceRange = Literal["subtle", "expressive"]

Speed = Annotated[float, Range(0.25, 4)]
Pitch = Annotated[float, Range(-12, 12)]
Variants = Annotated[list[Annotated[str, Length(min=1, max=60)]], Length(max=20)]
Instructions = Annotated[str, Length(max=1000)]

MAX_SPEED_CHANGE: Final = {"subtle": 0.07, "expressive": 0.15}
MAX_PITCH_SHIFT: Final = {"subtle": 0.45, "expressive": 1.5}
MAX_PAUSE_S: Final = {"subtle": 0.0, "expressive": 0.4}
MAX_MELODY_CHANGE: Final = {"subtle": 0.0, "expressive": 0.4}
QUIETEST_DB: Final = -12.0
LOUDEST_DB: Final = 2.0
SOFTER_DB: Final = 6.0

# A mood with no expressive sound of its own gets its subtle one, this many times as strong.
_EXPRESSIVE_FACTOR: Final = 3
# A voice's own style cannot be turned down, so under this intensity the voice is tinted instead.
_STYLES_FROM_INTENSITY: Final = 0.5


@dataclass(frozen=True, slots=True)
class Expression:
    """Changes to the sound, on top of the voice's own settings."""

    speed: Speed = 1.0
    pitch: Pitch = 0.0
    """In semitones."""
    loudness: Annotated[float, Range(-60, 60)] = 0.0
    """In decibels."""
    pause: Annotated[float, Range(0, 10)] = 0.0
    """Seconds added to each pause."""
    melody: Annotated[float, Range(0, 4)] = 1.0
    """A factor on how far the pitch rises and falls. Only the add-on can change that."""

    @property
    def is_subtle(self) -> bool:
        """Whether only speed and pitch change, and those within the subtle range."""
        return not self.loudness and self.within("subtle").sound == self.sound

    @property
    def sound(self) -> Expression:
        """The changes alone, without any style."""
        return Expression(self.speed, self.pitch, self.loudness, self.pause, self.melody)

    def within(self, voice_range: VoiceRange, strength: float = 1) -> Tint:
        """Scale and cap the changes, and round them: each distinct tint stays in the cache."""
        speed = _capped((self.speed - 1) * strength, MAX_SPEED_CHANGE[voice_range])
        melody = _capped((self.melody - 1) * strength, MAX_MELODY_CHANGE[voice_range])
        return Tint(
            round(1 + speed, 3),
            round(_capped(self.pitch * strength, MAX_PITCH_SHIFT[voice_range]), 2) or 0.0,
            round(max(QUIETEST_DB, min(self.loudness * strength, LOUDEST_DB)), 1) or 0.0,
            round(min(self.pause * strength, MAX_PAUSE_S[voice_range]), 2),
            round(1 + melody, 2),
        )


@dataclass(frozen=True, slots=True)
class Tint(Expression):
    """How to say one thing: changes to the sound, or a style for a voice that has it."""

    variants: Variants = field(default_factory=list)
    """Styles of a Home Assistant Cloud voice, best first."""
    instructions: Instructions = ""
    """For an OpenAI voice."""
    soft: bool = False
    """Softer than the mood alone would be, whether the voice is styled or tinted."""

    def at_full_loudness(self) -> Tint:
        """Return the tint for speech that must be heard. A style might be a quiet one."""
        return Tint(self.speed, self.pitch, max(self.loudness, 0.0), self.pause, self.melody)

    def to_apply(self, *, styled: bool) -> Expression:
        """Return the changes to make to the audio. A voice in its own style needs no others."""
        sound = Expression() if styled else self.sound
        return replace(sound, loudness=min(sound.loudness, 0) - SOFTER_DB) if self.soft else sound


@dataclass(frozen=True, slots=True)
class MoodVoice:
    """How one mood sounds. Its own speed and pitch are those of the subtle range."""

    speed: Speed = 1.0
    pitch: Pitch = 0.0
    expressive: Expression | None = None
    variants: Variants = field(default_factory=list)
    instructions: Instructions = ""

    def tint(self, voice_range: VoiceRange, intensity: float) -> Tint:
        """Return the tint for the home's settings."""
        sound, strength = Expression(self.speed, self.pitch), round(intensity, 1)
        if voice_range == "expressive":
            sound = self.expressive or sound
            strength *= 1 if self.expressive else _EXPRESSIVE_FACTOR
        tint = sound.within(voice_range, strength)
        if intensity < _STYLES_FROM_INTENSITY:
            return tint
        return replace(tint, variants=self.variants, instructions=self.instructions)


def _capped(value: float, cap: float) -> float:
    return max(-cap, min(value, cap))
