"""Moves the dials back to rest: by a share with each turn, and by fading with time."""

from collections.abc import Iterator
from dataclasses import replace
from datetime import datetime

from . import tuning
from .change import Cause, Move
from .dials import place
from .pair import Pair
from .settings import Rules
from .state import State
from .walking_away import back_at, come_back, may_sulk

# The label depends on the path that the dials took, so a long gap is simulated in steps.
_STRIDE = 5 * tuning.MINUTE
_LONGEST_WALK = tuning.DAY


def after_turn(state: State, rules: Rules) -> State:
    """Remove a turn's share of each offset. Warmth above rest lingers."""
    energy_share = warmth_share = rules.settings.recovery
    if state.offset.warmth > 0:
        haste = max(0.0, energy_share - tuning.DEFAULT_RECOVERY) / (1 - tuning.DEFAULT_RECOVERY)
        warmth_share *= tuning.GLOW_DRIFT_SHARE + (1 - tuning.GLOW_DRIFT_SHARE) * haste
    offset = state.offset
    return place(
        state, Pair(offset.energy * (1 - energy_share), offset.warmth * (1 - warmth_share)), rules
    )


def pass_time(state: State, now: datetime, rules: Rules, cause: Cause) -> Iterator[Move]:
    """Bring the state up to now."""
    at = now.timestamp() + state.skew
    if at < state.at:
        state, at = replace(state, skew=state.skew + state.at - at), state.at
    if state.born is None:
        state = replace(state, born=at)

    if (end := back_at(state, rules)) is not None:
        if not may_sulk(state, rules):
            end = state.at
        if end <= at:
            yield (move := come_back(_walk(state, max(end, state.at), rules), None, rules))
            state = move.state
    yield Move(_walk(state, at, rules), cause)


def _walk(state: State, to: float, rules: Rules) -> State:
    if to - state.at > _STRIDE:
        first = int(max(state.at, to - _LONGEST_WALK) // _STRIDE) + 1
        for stride in range(first, int(to // _STRIDE) + 1):
            state = _fade(state, stride * _STRIDE, rules)
    return _fade(state, to, rules)


def _fade(state: State, to: float, rules: Rules) -> State:
    elapsed = (to - state.at) * rules.settings.recovery / tuning.DEFAULT_RECOVERY
    offset = state.offset
    warmth_half_life = tuning.GLOW_HALF_LIFE if offset.warmth > 0 else tuning.CHILL_HALF_LIFE
    faded = Pair(
        offset.energy * 0.5 ** (elapsed / tuning.ENERGY_HALF_LIFE),
        offset.warmth * 0.5 ** (elapsed / warmth_half_life),
    )
    return place(state, faded, rules, to)
