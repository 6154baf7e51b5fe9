"""The change of speed, pitch and expression that a request may ask for."""

from contextlib import suppress
from dataclasses import dataclass, replace
import logging
import math
import re

_LOGGER = logging.getLogger(__name__)

type _Limits = dict[str, tuple[float, float]]

_SUBTLE: _Limits = {"speed": (0.93, 1.07), "pitch": (-0.45, 0.45)}
_EXPRESSIVE: _Limits = {
    "speed": (0.85, 1.15),
    "pitch": (-1.5, 1.5),
    "loudness": (-18, 2),
    "pause": (0, 0.4),
    "melody": (0.6, 1.4),
}
_IN_SPEAKER = re.compile(r"(?:^|;)(tint|expression)=")


@dataclass(frozen=True, slots=True)
class Tint:
    """Changes to the sound of a voice."""

    speed: float = 1.0
    pitch: float = 0.0
    """Semitones by which the whole sound moves, formants and all."""
    lift: float = 0.0
    """Semitones by which only the melody moves, so that it is still the same speaker."""
    melody: float = 1.0
    """A factor on how far the melody rises and falls."""
    loudness: float = 0.0
    """In decibels."""
    pause: float = 0.0
    """Seconds added between sentences."""

    def over(self, speed: float, pitch: float) -> "Tint":
        """Return this tint applied on top of a base speed and pitch."""
        return replace(self, speed=self.speed * speed, pitch=self.pitch + pitch)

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

    The tint rides in the speaker, as `tint=0.95,-0.30` or `expression=speed:0.9,pitch:-1`, after
    `<speaker>;` if there is one, because Home Assistant forwards nothing else. Other clients may
    put it in the context.
    """
    match _IN_SPEAKER.split(speaker or "", maxsplit=1), context:
        case [name, "tint", figures], _:
            speed, _, pitch = figures.partition(",")
            tint = _capped({"speed": speed, "pitch": pitch}, _SUBTLE)
        case [name, "expression", figures], _:
            pairs = (pair.partition(":") for pair in figures.split(","))
            tint = _capped({key.strip(): value for key, _, value in pairs}, _EXPRESSIVE)
        case [name], {"expression": dict(asked)}:
            tint = _capped(asked, _EXPRESSIVE)
        case [name], dict(asked):
            tint = _capped(asked, _SUBTLE)
        case _:
            name, tint = speaker or "", Tint()
    return name or None, tint


def _capped(asked: dict[str, object], limits: _Limits) -> Tint:
    """Return the tint within its limits. Unknown keys are skipped: a newer client may send some."""
    numbers = {key: _number(asked[key]) for key in limits if key in asked}
    if not all(map(math.isfinite, numbers.values())) or numbers.get("speed", 1) <= 0:
        _LOGGER.warning("Ignoring a bad tint: %.100r", asked)
        return Tint()
    tint = Tint(**{key: min(max(n, limits[key][0]), limits[key][1]) for key, n in numbers.items()})
    # Past the subtle range, moved formants would sound like someone else.
    if abs(tint.pitch) > _SUBTLE["pitch"][1]:
        return replace(tint, pitch=0.0, lift=tint.pitch)
    return tint


def _number(value: object) -> float:
    if isinstance(value, str | int | float) and not isinstance(value, bool):
        with suppress(ValueError, OverflowError):
            return float(value)
    return math.nan
