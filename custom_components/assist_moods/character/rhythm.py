"""Resting energy through the day."""

from bisect import bisect_right
from collections.abc import Mapping
from datetime import datetime
from typing import Annotated

from probatio import All, Any, Coerce, ExactSequence, Length, Match, Range

_HOURS = 24


class Curve:
    """Straight lines between points given by the hour, around the clock."""

    def __init__(self, points: Mapping[str, float] | list[list[float]]) -> None:
        """Take the points as `{"hour": energy}` or as `[[hour, energy]]`."""
        pairs = points.items() if isinstance(points, Mapping) else points
        day = sorted({float(hour) % _HOURS: float(energy) for hour, energy in pairs}.items())
        day = [(day[-1][0] - _HOURS, day[-1][1]), *day, (day[0][0] + _HOURS, day[0][1])]
        self._hours, self._energies = zip(*day, strict=True)

    def at(self, local: datetime) -> float:
        """Return the energy at a time of day."""
        hours, energies = self._hours, self._energies
        hour = local.hour + local.minute / 60 + local.second / 3600
        after = bisect_right(hours, hour)
        share = (hour - hours[after - 1]) / (hours[after] - hours[after - 1])
        return float(energies[after - 1] + share * (energies[after] - energies[after - 1]))


_ENERGY = All(float, Range(-1, 1))
_HOUR = Match(r"^(([01]?\d|2[0-3])(\.\d+)?|24)$", msg="expected an hour from 0 to 24")

Rhythm = Annotated[
    Curve,
    All(
        Any({_HOUR: _ENERGY}, [ExactSequence([All(float, Range(0, _HOURS)), _ENERGY])]),
        Length(min=1),
        Coerce(Curve),
    ),
]
