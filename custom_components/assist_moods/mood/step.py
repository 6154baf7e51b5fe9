"""The engine's one entry point."""

from collections.abc import Iterable
from datetime import datetime
from typing import Final

from . import (
    absence,
    affection,
    drift,
    events,
    overrides,
    self_adjustment,
    signals,
    talking,
    walking_away,
)
from .change import REASONS, Cause, Change, Move
from .dials import push
from .settings import Rules
from .state import Label, State

# The sensors move in steps of 0.01.
_SMALLEST_VISIBLE: Final = 0.005
_ALWAYS_REPORTED: Final = {
    Cause.RESET,
    Cause.OWN_REQUEST,
    Cause.FOCUS,
    Cause.WALKED_AWAY,
    Cause.CAME_BACK,
}


def first_state(now: datetime, rules: Rules) -> State:
    """Return the state of a character who has only just been set up."""
    nowhere = Label(mood="", energy_band=0, warmth_band=0)
    return overrides.at_rest(State(at=now.timestamp(), label=nowhere), rules)


def step(
    state: State, event: events.Event, now: datetime, rules: Rules
) -> tuple[State, list[Change]]:
    """Let time pass until `now`, and then let the event happen."""
    changes: list[Change] = []
    lapse = Cause.SETTINGS if isinstance(event, events.SettingsChanged) else Cause.TIME
    state = _apply(state, drift.pass_time(state, now, rules, lapse), changes)
    if rules.settings.moods:
        return _apply(state, _react(state, event, rules), changes), changes

    # With moods off she only keeps time, and count of the household's absence.
    if isinstance(event, events.TurnTaken | events.HouseholdSpoke):
        state = absence.end(state, rules).state
    elif isinstance(event, events.Observed):
        state = _apply(state, absence.observe(state, event, rules), [])
    elif isinstance(event, events.WeatherSeen):
        state = signals.weather(state, event.condition, rules).state
    return state, [change for change in changes if change.cause is Cause.CAME_BACK]


def _react(state: State, event: events.Event, rules: Rules) -> Iterable[Move]:  # noqa: C901, PLR0912
    match event:
        case events.Tick() | events.SettingsChanged():
            return ()
        case events.TurnTaken():
            return talking.take_turn(state, event, rules)
        case events.HouseholdSpoke():
            return [absence.end(state, rules)]
        case events.Observed():
            return absence.observe(state, event, rules)
        case events.Welcomed():
            return [absence.welcomed(state)]
        case events.WeatherSeen(condition):
            return [signals.weather(state, condition, rules)]
        case events.SelfAdjustment(points):
            return self_adjustment.ask(state, points, rules)
        case events.SpokeUp(kind):
            return [Move(signals.note(state, kind))]
        case events.Read():
            return affection.take_reading(state, event, rules)
        case events.Feel():
            return affection.feel(state, event, rules)
        case events.Push(cause, by, reason):
            return [Move(push(state, by, rules, wakes=cause is Cause.NUDGE), cause, reason)]
        case events.Leave():
            return walking_away.leave(state, rules)
        case events.ComeBack(reason):
            return [walking_away.come_back(state, reason, rules)]
        case events.TalkedOver():
            return signals.talked_over(state, rules)
        case events.Unanswered():
            return signals.unanswered(state, rules)
        case events.BusyRoom(messages):
            return signals.busy_room(state, messages, rules)
        case events.Reset():
            return overrides.reset(state, rules)
        case events.SetMood():
            return overrides.set_mood(state, event, rules)
        case events.Focus(seconds):
            return overrides.focus(state, seconds, rules)


def _apply(state: State, moves: Iterable[Move], changes: list[Change]) -> State:
    """Follow the moves, and report those that anyone could notice."""
    for move in moves:
        after = move.state
        if move.cause and _is_noticeable(state, move):
            changes.append(
                Change(
                    time=after.when(after.at),
                    cause=move.cause,
                    reason=move.reason or REASONS[move.cause],
                    energy=after.dials.energy,
                    warmth=after.dials.warmth,
                    score=after.dials.score,
                    mood=after.label.mood,
                    previous_mood=state.label.mood,
                    moved=after.dials - state.dials,
                    feeling=move.feeling,
                )
            )
        state = after
    return state


def _is_noticeable(before: State, move: Move) -> bool:
    after = move.state
    if after.label.mood != before.label.mood:
        return True
    if move.cause is Cause.TIME:
        return False
    return (
        move.feeling is not None
        or move.cause in _ALWAYS_REPORTED
        or (move.cause is Cause.NUDGE and move.reason is not None)
        or abs(after.dials.energy - before.dials.energy) >= _SMALLEST_VISIBLE
        or abs(after.dials.warmth - before.dials.warmth) >= _SMALLEST_VISIBLE
    )
