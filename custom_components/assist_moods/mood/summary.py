"""Sums up the steps of a turn as one change, with its main cause."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Final

from .change import Cause, Change
from .pair import Pair
from .state import Label, State

# Whatever else happened in the turn, it is about the first of these that did.
_OUTSTANDING: Final = (Cause.WALKED_AWAY, Cause.CAME_BACK, Cause.FOCUS, Cause.HOSTILITY)
# These come with every turn, so they are the cause only if nothing else comes close.
_WEIGHTS: Final = {Cause.TIME: 1 / 3, Cause.DRIFT: 1 / 3}


def summarize(steps: Sequence[Change], before: Label, after: State) -> Change:
    """Return the change that some steps made together, starting from a label."""
    moved = sum((step.moved for step in steps), Pair())
    label, direction = after.label, moved
    if label.mood != before.mood:
        # A new mood is explained by what took a dial over the edge.
        direction = Pair(
            label.energy_band - before.energy_band, label.warmth_band - before.warmth_band
        )
    return replace(
        _main(steps, direction),
        time=after.when(after.at),
        energy=after.dials.energy,
        warmth=after.dials.warmth,
        score=after.dials.score,
        mood=label.mood,
        previous_mood=before.mood,
        moved=moved,
        feeling=next((step.feeling for step in reversed(steps) if step.feeling), None),
    )


def _main(steps: Sequence[Change], direction: Pair) -> Change:
    def pull(step: Change) -> float:
        along = step.moved.energy * direction.energy + step.moved.warmth * direction.warmth
        return along * _WEIGHTS.get(step.cause, 1)

    by_cause = {step.cause: step for step in steps}
    outstanding = (by_cause[cause] for cause in _OUTSTANDING if cause in by_cause)
    return next(outstanding, None) or max(steps, key=pull)
