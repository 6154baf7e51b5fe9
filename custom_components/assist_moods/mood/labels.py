"""From two dials to a mood that does not flicker."""

from dataclasses import replace

from ..character.model import Character, Dial
from .pair import Pair
from .state import Label
from .tuning import LABEL_MARGIN


def follow(label: Label, dials: Pair, rest: Pair, character: Character) -> Label:
    """Keep the label until a dial is clearly past an edge."""
    home = character.warmth.band(rest.warmth)
    return enter(
        label,
        _sticky_band(character.energy, label.energy_band, dials.energy, None),
        _sticky_band(character.warmth, label.warmth_band, dials.warmth, home),
        character,
    )


def enter(label: Label, energy_band: int, warmth_band: int, character: Character) -> Label:
    """Move to a cell, counting an arrival if its mood is a different one."""
    mood = character.grid[warmth_band][energy_band]
    if mood != label.mood:
        arrivals = {name: n for name, n in label.arrivals.items() if name in character.states}
        label = replace(label, mood=mood, arrivals=arrivals | {mood: arrivals.get(mood, 0) + 1})
    if (energy_band, warmth_band) != (label.energy_band, label.warmth_band):
        label = replace(label, energy_band=energy_band, warmth_band=warmth_band)
    return label


def _sticky_band(dial: Dial, band: int, value: float, home: int | None) -> int:
    """Cross each edge that the value is past by the margin; towards `home`, by any amount."""
    edges = dial.edges
    if dial.band(value) == band:
        return band
    band = min(band, len(edges))  # The moods file may have shrunk the grid.
    while band < len(edges) and value >= edges[band] + _margin(home is not None and band < home):
        band += 1
    while band > 0 and value < edges[band - 1] - _margin(home is not None and band > home):
        band -= 1
    return band


def _margin(homeward: bool) -> float:  # noqa: FBT001
    return 0.0 if homeward else LABEL_MARGIN
