"""The small change of speed and pitch that a request may ask for."""

from contextlib import suppress
from dataclasses import dataclass
import logging
import math

_LOGGER = logging.getLogger(__name__)

MAX_SPEED_CHANGE = 0.07
MAX_SEMITONES = 0.45


@dataclass(frozen=True, slots=True)
class Tint:
    """A speed factor and a pitch shift in semitones."""

    speed: float = 1.0
    pitch: float = 0.0

    def over(self, base: "Tint") -> "Tint":
        """Return this tint applied on top of another."""
        return Tint(self.speed * base.speed, self.pitch + base.pitch)

    @property
    def frequency_ratio(self) -> float:
        """Return the factor by which every frequency rises."""
        return math.exp2(self.pitch / 12)

    @property
    def stretch(self) -> float:
        """Return how much longer to make the speech, given that raising it then shortens it."""
        return self.frequency_ratio / self.speed


def read_request(speaker: str | None, context: object) -> tuple[str | None, Tint]:
    """Return a request's real speaker and its capped tint. A bad tint is no tint.

    The tint rides in the speaker, as `tint=0.95,-0.30` or `<speaker>;tint=0.95,-0.30`, because
    Home Assistant forwards nothing else. Other clients may put it in the context.
    """
    name, marker, figures = f";{speaker or ''}".partition(";tint=")
    if marker:
        speed, _, pitch = figures.partition(",")
        tint = _capped(speed, pitch)
    elif isinstance(context, dict):
        tint = _capped(context.get("speed", 1), context.get("pitch", 0))
    else:
        tint = Tint()
    return name[1:] or None, tint


def _capped(speed: object, pitch: object) -> Tint:
    factor, semitones = _number(speed), _number(pitch)
    if not (math.isfinite(factor) and math.isfinite(semitones) and factor > 0):
        _LOGGER.warning("Ignoring a bad tint: speed %.20r, pitch %.20r", speed, pitch)
        return Tint()
    return Tint(
        min(max(factor, 1 - MAX_SPEED_CHANGE), 1 + MAX_SPEED_CHANGE),
        min(max(semitones, -MAX_SEMITONES), MAX_SEMITONES),
    )


def _number(value: object) -> float:
    if isinstance(value, str | int | float) and not isinstance(value, bool):
        with suppress(ValueError, OverflowError):
            return float(value)
    return math.nan
