"""The actions that override her mood: reset, set a mood, and focus."""

from collections.abc import Iterator
from dataclasses import replace

from . import labels
from .change import Cause, Move, Return
from .dials import place, turn_to
from .events import SetMood
from .pair import Pair
from .settings import Rules
from .state import Flattery, Hurt, State


def at_rest(state: State, rules: Rules) -> State:
    """Put her at the resting point, in that point's mood, with no margin at the edges."""
    character = rules.character
    rest = place(state, Pair(), rules).rest
    label = labels.enter(
        state.label,
        character.energy.band(rest.energy),
        character.warmth.band(rest.warmth),
        character,
    )
    return place(replace(state, label=label), Pair(), rules)


def reset(state: State, rules: Rules) -> Iterator[Move]:
    """Go back to rest, and clear the hostile count."""
    away = state.away
    cause = Cause.CAME_BACK if away else Cause.RESET
    talk = replace(state.talk, fatigue=0.0, has_failed=False)
    state = replace(state, talk=talk, flattery=Flattery(), hurt=Hurt(), focus_until=0.0)
    yield Move(at_rest(_unsubdued(state), rules), cause, Return.RESET if away else None)


def set_mood(state: State, event: SetMood, rules: Rules) -> Iterator[Move]:
    """Land in the middle of a mood's cell, or at the given values."""
    character, state = rules.character, _unsubdued(state)
    if event.mood is None:
        target = Pair(
            state.dials.energy if event.energy is None else event.energy,
            state.dials.warmth if event.warmth is None else event.warmth,
        )
    else:
        column, row = character.cell(event.mood)
        target = Pair(character.energy.middle(column), character.warmth.middle(row))
        if not state.away and rules.settings.intensity > 0:
            # A narrow cell's middle can be within the margin of its edges.
            state = replace(state, label=labels.enter(state.label, column, row, character))
    yield Move(turn_to(state, target, rules), Cause.SET_MOOD)


def focus(state: State, seconds: float, rules: Rules) -> Iterator[Move]:
    """Set her mood aside for a while. If she was away, she returns at her resting warmth."""
    focused = replace(state, focus_until=state.at + seconds, hurt=Hurt())
    if state.away:
        focused = place(focused, Pair(state.offset.energy), rules)
        yield Move(focused, Cause.CAME_BACK, Return.FOCUS)
    else:
        yield Move(focused, Cause.FOCUS if seconds else None)


def _unsubdued(state: State) -> State:
    """Lift the limit on her dials that follows a sulk."""
    kept = {signal: at for signal, at in state.signalled.items() if signal != Cause.CAME_BACK}
    return replace(state, signalled=kept)
