"""Energy and warmth, side by side."""

from dataclasses import dataclass


def clamp(value: float, low: float = -1.0, high: float = 1.0) -> float:
    """Keep a value on the dial."""
    return low if value < low else min(value, high)


@dataclass(frozen=True, slots=True)
class Pair:
    """A position of the two dials, or a push on them."""

    energy: float = 0.0
    warmth: float = 0.0

    def __add__(self, other: Pair) -> Pair:
        """Add dial by dial."""
        return Pair(self.energy + other.energy, self.warmth + other.warmth)

    def __sub__(self, other: Pair) -> Pair:
        """Subtract dial by dial."""
        return Pair(self.energy - other.energy, self.warmth - other.warmth)

    def __mul__(self, factor: float) -> Pair:
        """Scale both dials."""
        return Pair(self.energy * factor, self.warmth * factor)

    @property
    def points(self) -> float:
        """What this is worth on the score."""
        return 25 * (self.energy + self.warmth)

    @property
    def score(self) -> float:
        """The score at this position, 0 to 100."""
        return 50 + self.points
