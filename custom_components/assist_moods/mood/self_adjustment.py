"""Lets her model move her score a little, a few times a day."""

from collections.abc import Iterator
from dataclasses import replace

from . import tuning
from .change import Cause, Move
from .dials import push
from .pair import Pair, clamp
from .settings import Rules
from .state import State


def requests_left(state: State) -> int:
    """How many more times she may ask just now."""
    return tuning.OWN_REQUESTS_PER_DAY - len(_lately(state))


def ask(state: State, points: float, rules: Rules) -> Iterator[Move]:
    """Move both dials alike. The hostile count and the time she is back stay as they are."""
    if requests_left(state) > 0:
        points = clamp(points, -tuning.OWN_REQUEST_POINTS, tuning.OWN_REQUEST_POINTS)
        both = Pair(1, 1)
        state = replace(state, own_requests=[*_lately(state), state.at])
        pushed = push(state, both * (points / both.points), rules, max_points=abs(points))
        yield Move(pushed, Cause.OWN_REQUEST)


def _lately(state: State) -> list[float]:
    return [at for at in state.own_requests if state.at - at < tuning.DAY]
