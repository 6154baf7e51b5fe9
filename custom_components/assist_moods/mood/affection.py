"""What readings and feelings do to her."""

from collections.abc import Iterator
from dataclasses import replace

from . import tuning
from .change import Cause, Move, Return, feeling_reason
from .dials import push
from .events import Feel, Read
from .pair import Pair
from .settings import Rules
from .state import Flattery, Hurt, State
from .walking_away import come_back, count_hostility


def feel(state: State, event: Feel, rules: Rules) -> Iterator[Move]:
    """Show a feeling and take its nudge."""
    if feeling := rules.character.feelings.get(event.feeling):
        state = push(state, Pair(*feeling.nudge) * event.strength, rules)
        yield Move(state, Cause.FEELING, feeling_reason(event.feeling, event.source), event.feeling)


def take_reading(state: State, event: Read, rules: Rules) -> Iterator[Move]:
    """Turn a reading into one push, and keep the hostile count."""
    reading = event.reading
    if not rules.settings.reads:
        return
    if reading.amends and not reading.hostile:
        was_away = state.away
        yield (move := come_back(state, Return.MADE_UP, rules))
        if was_away:
            return
        state = move.state

    feeling = rules.character.feelings.get(reading.feeling or "")
    by = Pair(tuning.ENERGY_MARK * reading.energy) + Pair(*feeling.nudge if feeling else ())
    reason = None
    if reading.hostile:
        cause, by = Cause.HOSTILITY, by + tuning.HOSTILITY
        if event.counts:
            state = count_hostility(state, event.place, rules)
    elif reading.rating:
        warmth = tuning.RATING_WARMTH[reading.rating]
        nth = 1 + _wear(state)
        cause = Cause.KINDNESS
        by = (by + Pair(warmth * tuning.RATING_ENERGY_SHARE, warmth)) * (1 / nth)
        state = replace(
            state,
            flattery=Flattery(wear=nth, at=state.at, running=True),
            hurt=state.hurt if state.away else Hurt(),
        )
    elif reading.energy:
        cause = Cause.LIVELY_EXCHANGE if reading.energy > 0 else Cause.WEARING_EXCHANGE
    elif feeling and reading.feeling:
        cause, reason = Cause.FEELING, feeling_reason(reading.feeling)
    else:
        return
    yield Move(push(state, by, rules), cause, reason, reading.feeling if feeling else None)


def after_turn(flattery: Flattery) -> Flattery:
    """Let compliments count for more again, if the last turn had none."""
    kept = 1.0 if flattery.running else tuning.FLATTERY_KEPT_PER_TURN
    return Flattery(wear=flattery.wear * kept, at=flattery.at)


def _wear(state: State) -> float:
    elapsed = state.at - state.flattery.at
    return state.flattery.wear * float(0.5 ** (elapsed / tuning.FLATTERY_HALF_LIFE))
