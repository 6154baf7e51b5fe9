"""Moving the dials: each is an offset from a resting point that moves too."""

from dataclasses import replace
from datetime import datetime

from . import labels, tuning
from .change import Cause
from .pair import Pair, clamp
from .rest import resting_point
from .settings import Rules
from .state import State

_BISECTIONS = 24
_NO_LIMIT = Pair(1, 1)


def local_time(state: State, at: float, rules: Rules) -> datetime:
    """Return what the home's clocks show at a time on her clock."""
    return datetime.fromtimestamp(at - state.skew, rules.zone)


def place(state: State, offset: Pair, rules: Rules, at: float | None = None) -> State:
    """Put her at an offset from rest, and work out the dials and the label."""
    if at is None:
        at = state.at
    rest = resting_point(state, at, local_time(state, at, rules), rules)
    if rules.settings.intensity == 0:
        offset = Pair()
    elif state.away:
        offset = Pair(offset.energy, tuning.AWAY_WARMTH - rest.warmth)
    top = _highest(state, at, rules)
    dials = Pair(
        clamp(rest.energy + offset.energy + _lift(offset.warmth), high=top.energy),
        clamp(rest.warmth + offset.warmth, high=top.warmth),
    )
    label = labels.follow(state.label, dials, rest, rules.character)
    return replace(state, at=at, offset=offset, rest=rest, dials=dials, label=label)


def turn_to(state: State, dials: Pair, rules: Rules) -> State:
    """Put the dials at a position."""
    warmth = (state.dials if state.away else dials).warmth - state.rest.warmth
    return place(state, Pair(dials.energy - state.rest.energy - _lift(warmth), warmth), rules)


def push(
    state: State,
    by: Pair,
    rules: Rules,
    *,
    max_points: float = tuning.MAX_POINTS_PER_EVENT,
    wakes: bool = False,
) -> State:
    """Push the dials, scaled by intensity and then down to the cap.

    At night only a push that `wakes` her can take her into the highest energy band.
    """
    start = state.dials
    by = Pair(by.energy, 0.0 if state.away else by.warmth) * rules.settings.intensity
    top = _highest(state, state.at, rules)
    ceiling = min(top.energy, 1.0 if wakes else max(start.energy, _energy_ceiling(state, rules)))

    def landing(share: float) -> Pair:
        warmth = clamp(start.warmth + share * by.warmth, high=top.warmth)
        lift = _lift(warmth - state.rest.warmth) - _lift(start.warmth - state.rest.warmth)
        return Pair(clamp(start.energy + share * by.energy + lift, high=ceiling), warmth)

    def fits(share: float) -> bool:
        return abs(landing(share).points - start.points) <= max_points

    # The lift and the ends of the dials bend the line, so the share is searched for.
    low, high = 0.0, 1.0
    if fits(high):
        low = high
    else:
        for _ in range(_BISECTIONS):
            middle = (low + high) / 2
            low, high = (middle, high) if fits(middle) else (low, middle)
    return turn_to(state, landing(low), rules)


def _highest(state: State, at: float, rules: Rules) -> Pair:
    """Keep both dials out of their top bands for a while after a sulk."""
    came_back = state.signalled.get(Cause.CAME_BACK)
    if came_back is None or at - came_back >= tuning.SUBDUED_FOR:
        return _NO_LIMIT
    # Past the margin too, so that a label from the top band lets go.
    energy, warmth = (
        dial.edges[-1] - tuning.LABEL_MARGIN - 0.01 if len(dial.edges) > 1 else 1.0
        for dial in (rules.character.energy, rules.character.warmth)
    )
    return Pair(energy, warmth)


def _lift(warmth_offset: float) -> float:
    return tuning.ENERGY_LIFT * warmth_offset if warmth_offset > 0 else 0.0


def _energy_ceiling(state: State, rules: Rules) -> float:
    edges = rules.character.energy.edges
    hour = rules.character.rhythm.at(local_time(state, state.at, rules))
    return edges[-1] if len(edges) > 1 and hour < edges[0] else 1.0
