"""How a mood colours her voice."""

from dataclasses import dataclass
from typing import Annotated

from probatio import Range

from .figures import MAX_PITCH_SHIFT, MAX_SPEED_CHANGE
from .pair import clamp


@dataclass(frozen=True, slots=True)
class Tint:
    """A speed factor and a shift in semitones, on top of the voice's own settings."""

    speed: Annotated[float, Range(0.25, 4)] = 1.0
    pitch: Annotated[float, Range(-12, 12)] = 0.0

    def at_intensity(self, intensity: float) -> Tint:
        """Scale and cap the tint, and round it: each distinct one stays in the speech cache."""
        intensity = round(intensity, 1)
        speed = clamp((self.speed - 1) * intensity, -MAX_SPEED_CHANGE, MAX_SPEED_CHANGE)
        pitch = clamp(self.pitch * intensity, -MAX_PITCH_SHIFT, MAX_PITCH_SHIFT)
        return Tint(round(1 + speed, 3), round(pitch, 2) or 0.0)
