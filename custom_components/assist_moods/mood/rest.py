"""Where the dials sit when nothing happens."""

from calendar import FRIDAY, MONDAY, SATURDAY
from datetime import datetime

from . import tuning
from .pair import Pair, clamp
from .settings import Rules
from .state import State, Talk
from .variation import variation

_ORDINARY_DAY = Pair()


def fatigue(talk: Talk, at: float) -> float:
    """Return what a stretch of talking costs. It wears off once the stretch is over."""
    if talk.at is None:
        return 0.0
    rested = max(0.0, at - talk.at - tuning.STRETCH_GAP)
    return talk.fatigue * float(0.5 ** (rested / tuning.FATIGUE_HALF_LIFE))


def resting_point(state: State, at: float, local: datetime, rules: Rules) -> Pair:
    """Return the resting point at a time on her clock, when the home's clocks show `local`."""
    intensity, character = rules.settings.intensity, rules.character
    week = _time_of_week(local)
    today = tuning.WEATHER.get(state.weather or "", _ORDINARY_DAY)
    if state.born is not None:
        today += variation(state.born, local)
    energy = character.rhythm.at(local) + week.energy + today.energy - fatigue(state.talk, at)
    warmth = rules.settings.resting_warmth
    if intensity < 1:
        warmth = tuning.FLAT_WARMTH + intensity * (warmth - tuning.FLAT_WARMTH)
    warmth += intensity * week.warmth
    # The coolest band needs a cause that she can name, so the day alone never takes her there.
    edges = character.warmth.edges
    floor = min(warmth, edges[0] + tuning.LABEL_MARGIN) if edges else -1.0
    return Pair(clamp(intensity * energy), clamp(max(floor, warmth + intensity * today.warmth)))


def _time_of_week(local: datetime) -> Pair:
    day = local.weekday()
    if day >= SATURDAY:
        return tuning.WEEKEND
    if day == FRIDAY and local.hour >= tuning.FRIDAY_EVENING_FROM:
        return tuning.FRIDAY_EVENING
    if day == MONDAY and local.hour < tuning.MONDAY_MORNING_UNTIL:
        return tuning.MONDAY_MORNING
    return _ORDINARY_DAY
