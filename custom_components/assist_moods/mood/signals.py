"""Signals from the house whose effect depends on her state."""

from collections.abc import Iterator
from dataclasses import replace

from . import tuning
from .change import Cause, Move
from .dials import place, push
from .settings import Rules
from .state import State


def talked_over(state: State, rules: Rules) -> Iterator[Move]:
    """Ignore the first interruption, and push the dials for each repeat."""
    repeat = state.since(Cause.TALKED_OVER) <= tuning.TALKED_OVER_WITHIN
    state = note(state, Cause.TALKED_OVER)
    yield (
        Move(push(state, tuning.TALKED_OVER, rules), Cause.TALKED_OVER) if repeat else Move(state)
    )


def unanswered(state: State, rules: Rules) -> Iterator[Move]:
    """Push the dials for an unanswered question, at a limited rate."""
    if state.since(Cause.UNANSWERED) >= tuning.UNANSWERED_EVERY:
        state = note(state, Cause.UNANSWERED)
        yield Move(push(state, tuning.UNANSWERED, rules), Cause.UNANSWERED)


def busy_room(state: State, messages: int, rules: Rules) -> Iterator[Move]:
    """Push the dials for a lively chat room, at a limited rate."""
    by = next((by for least, by in tuning.BUSY_ROOM.items() if messages >= least), None)
    if by and state.since(Cause.BUSY_ROOM) >= tuning.BUSY_ROOM_EVERY:
        yield Move(push(note(state, Cause.BUSY_ROOM), by, rules), Cause.BUSY_ROOM)


def weather(state: State, condition: str | None, rules: Rules) -> Move:
    """Move her resting point with the weather."""
    return Move(place(replace(state, weather=condition), state.offset, rules), Cause.WEATHER)


def note(state: State, signal: str) -> State:
    """Remember that a signal came now."""
    return replace(state, signalled=state.signalled | {str(signal): state.at})
