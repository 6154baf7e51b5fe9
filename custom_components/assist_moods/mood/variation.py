"""Gives each day a character: a small change in her resting point, which comes on overnight."""

from datetime import datetime
from functools import lru_cache
from math import cos, pi
from random import Random

from . import tuning
from .pair import Pair

_WEEK = 7


def variation(born: float, local: datetime) -> Pair:
    """Return how far her rest lies from the usual. Her first two days are ordinary ones.

    The result depends only on the two times, so a restart does not change it.
    """
    day = local.toordinal() - datetime.fromtimestamp(born, local.tzinfo).toordinal()
    today = _of_day(int(born), day)
    if local.hour >= tuning.NEW_DAY_BY:
        return today
    eased = (1 - cos(pi * (local.hour + local.minute / 60) / tuning.NEW_DAY_BY)) / 2
    return _of_day(int(born), day - 1) * (1 - eased) + today * eased


@lru_cache(maxsize=16)
def _of_day(seed: int, day: int) -> Pair:
    """Deal each week the same seven values in a new order, so that no week is flat."""
    week, weekday = divmod(day - tuning.ORDINARY_FIRST_DAYS, _WEEK)
    if week < 0:
        return Pair()
    rng = Random(f"{seed} {week}")
    energy, warmth = rng.sample(tuning.DAY_ENERGY, _WEEK), rng.sample(tuning.DAY_WARMTH, _WEEK)
    return Pair(energy[weekday], warmth[weekday])
