"""What a household turn does to her, whatever was said in it."""

from collections.abc import Iterator
from dataclasses import replace
from math import inf

from . import absence, affection, drift, tuning
from .change import REASONS, Cause, Move
from .dials import push
from .events import TurnTaken
from .pair import Pair
from .rest import fatigue
from .settings import Rules
from .state import State, Talk


def take_turn(state: State, turn: TurnTaken, rules: Rules) -> Iterator[Move]:
    """Drift, and then take the turn's signals as one push. A turn not understood has none."""
    yield (greeted := absence.end(state, rules))
    state = greeted.state
    if not turn.understood:
        yield Move(drift.after_turn(state, rules), Cause.DRIFT)
        return
    before = state.talk
    gap = inf if before.at is None else state.at - before.at
    tired_by = fatigue(before, state.at)
    if gap < tuning.STRETCH_GAP:
        tired_by += tuning.FATIGUE_PER_HOUR * gap / tuning.HOUR
    talk = Talk(
        at=state.at,
        fatigue=min(tired_by, tuning.MAX_FATIGUE),
        conversation_turns=1 + (before.conversation_turns if gap < tuning.CONVERSATION_GAP else 0),
        clean_turns=0 if turn.failed else before.clean_turns + 1,
        has_failed=before.has_failed or turn.failed,
    )
    flattery = affection.after_turn(state.flattery)
    state = replace(state, talk=talk, flattery=flattery)
    state = drift.after_turn(state, rules)
    yield Move(state, Cause.DRIFT)

    if signals := dict(_signals(turn, gap, before, talk)):
        causes = sorted(signals, key=lambda cause: -abs(signals[cause].points))
        state = push(state, sum(signals.values(), Pair()), rules)
        yield Move(state, causes[0], ", ".join(REASONS[cause] for cause in causes))


def _signals(turn: TurnTaken, gap: float, before: Talk, talk: Talk) -> Iterator[tuple[Cause, Pair]]:
    if turn.failed:
        again = before.has_failed and before.clean_turns < tuning.REPEATED_FAILURE_TURNS
        yield Cause.FAILURE, tuning.FAILURE * (tuning.REPEATED_FAILURE_FACTOR if again else 1)
    else:
        if gap <= tuning.TEMPO_GAP and turn.words <= tuning.TEMPO_MAX_WORDS:
            yield Cause.TEMPO, tuning.TEMPO
        if turn.command:
            yield Cause.COMMAND, tuning.COMMAND
        if talk.clean_turns % tuning.CLEAN_RUN_TURNS == 0:
            yield Cause.CLEAN_RUN, tuning.CLEAN_RUN
    if talk.conversation_turns == tuning.CONVERSATION_TURNS:
        yield Cause.CONVERSATION, tuning.CONVERSATION
