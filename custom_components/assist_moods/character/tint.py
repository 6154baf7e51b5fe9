"""How a mood colours her voice."""

from dataclasses import dataclass
from typing import Annotated, Final

from probatio import Range

MAX_SPEED_CHANGE: Final = 0.07
MAX_PITCH_SHIFT: Final = 0.45


@dataclass(frozen=True, slots=True)
class Tint:
    """A speed factor and a shift in semitones, on top of the voice's own settings."""

    speed: Annotated[float, Range(0.25, 4)] = 1.0
    pitch: Annotated[float, Range(-12, 12)] = 0.0

    def at_intensity(self, intensity: float) -> Tint:
        """Scale and cap the tint, and round it: each distinct one stays in the speech cache."""
        intensity = round(intensity, 1)
        speed = _capped((self.speed - 1) * intensity, MAX_SPEED_CHANGE)
        pitch = _capped(self.pitch * intensity, MAX_PITCH_SHIFT)
        return Tint(round(1 + speed, 3), round(pitch, 2) or 0.0)


def _capped(value: float, cap: float) -> float:
    return max(-cap, min(value, cap))
