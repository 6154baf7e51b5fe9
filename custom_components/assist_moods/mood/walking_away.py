"""The hostile count, leaving, and coming back."""

from collections.abc import Iterator
from dataclasses import replace

from . import tuning
from .change import Cause, Move
from .dials import place
from .settings import Rules
from .signals import note
from .state import Hurt, State


def may_sulk(state: State, rules: Rules) -> bool:
    """Whether the settings let her walk away, or stay away, just now."""
    settings = rules.settings
    return settings.reads and settings.walking_away and settings.intensity > 0 and not state.focused


def back_at(state: State, rules: Rules) -> float | None:
    """When she will come back by herself, if she is away."""
    if state.hurt.left_at is None:
        return None
    return state.hurt.left_at + rules.settings.walk_away_minutes * tuning.MINUTE


def hostile_count(state: State) -> int:
    """How many recent hostile messages still count."""
    return state.hurt.count if state.at - state.hurt.at < tuning.HOSTILITY_REMEMBERED else 0


def patience(state: State, rules: Rules) -> float:
    """How many more hostile messages she will take. At zero, she is about to leave."""
    if not may_sulk(state, rules):
        return float("inf")
    return max(0, rules.settings.walk_away_after - hostile_count(state))


def count_hostility(state: State, where: str, rules: Rules) -> State:
    """Add one hostile message to the count."""
    if state.away or not may_sulk(state, rules):
        return state
    count = hostile_count(state)
    places = sorted({where, *(state.hurt.places if count else ())})
    return replace(state, hurt=Hurt(count=count + 1, at=state.at, places=places))


def leave(state: State, rules: Rules) -> Iterator[Move]:
    """Walk away, if her patience has run out."""
    if not state.away and patience(state, rules) == 0:
        state = replace(state, hurt=replace(state.hurt, left_at=state.at))
        yield Move(place(state, state.offset, rules), Cause.WALKED_AWAY)


def come_back(state: State, reason: str | None, rules: Rules) -> Move:
    """Drop the count and end any sulk. She is as cool as she was while away, and subdued."""
    if not state.away:
        return Move(replace(state, hurt=Hurt()))
    state = note(replace(state, hurt=Hurt()), Cause.CAME_BACK)
    return Move(place(state, state.offset, rules), Cause.CAME_BACK, reason)
