"""Where the dials sit when nothing happens."""

from calendar import FRIDAY, MONDAY, SATURDAY
from datetime import datetime

from . import tuning
from .pair import Pair, clamp
from .settings import Rules
from .state import Talk

_ORDINARY_DAY = Pair()


def fatigue(talk: Talk, at: float) -> float:
    """Return what a stretch of talking costs. It wears off once the stretch is over."""
    if talk.at is None:
        return 0.0
    rested = max(0.0, at - talk.at - tuning.STRETCH_GAP)
    return talk.fatigue * float(0.5 ** (rested / tuning.FATIGUE_HALF_LIFE))


def resting_point(local: datetime, tired_by: float, rules: Rules) -> Pair:
    """Return the resting point at a time of the home's day and week."""
    intensity = rules.settings.intensity
    week = _time_of_week(local)
    warmth = rules.settings.resting_warmth
    if intensity < 1:
        warmth = tuning.FLAT_WARMTH + intensity * (warmth - tuning.FLAT_WARMTH)
    return Pair(
        clamp(intensity * (rules.character.rhythm.at(local) + week.energy - tired_by)),
        clamp(warmth + intensity * week.warmth),
    )


def _time_of_week(local: datetime) -> Pair:
    day = local.weekday()
    if day >= SATURDAY:
        return tuning.WEEKEND
    if day == FRIDAY and local.hour >= tuning.FRIDAY_EVENING_FROM:
        return tuning.FRIDAY_EVENING
    if day == MONDAY and local.hour < tuning.MONDAY_MORNING_UNTIL:
        return tuning.MONDAY_MORNING
    return _ORDINARY_DAY
