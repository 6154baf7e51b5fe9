"""Finds the trend of her score, and its last significant shift."""

from bisect import bisect_right
from collections.abc import Callable, Sequence
from typing import Final, Literal

from ..mood.change import Cause
from ..mood.tuning import HOUR
from .log import Entry

SIGNIFICANT_POINTS: Final = 4.0
_TREND_OVER: Final = HOUR
_TREND_POINTS: Final = 3.0
_PASSIVE: Final = (Cause.TIME, Cause.DRIFT)

type Trend = Literal["rising", "steady", "falling"]


def trend(entries: Sequence[Entry], score: float, now: float) -> Trend:
    """Compare the score with that of an hour ago."""
    if not entries:
        return "steady"
    then = max(0, bisect_right(entries, now - _TREND_OVER, key=lambda entry: entry.time) - 1)
    moved = score - entries[then].score
    if abs(moved) < _TREND_POINTS:
        return "steady"
    return "rising" if moved > 0 else "falling"


def is_significant(entry: Entry) -> bool:
    """Whether something happened that would explain a mood."""
    if entry.cause in _PASSIVE:
        return False
    return entry.cause == Cause.WALKED_AWAY or abs(entry.shift) >= SIGNIFICANT_POINTS * entry.merged


def held_since(entries: Sequence[Entry], holds: Callable[[float], bool]) -> float | None:
    """Return since when the score has kept meeting a condition, if it meets it now."""
    since = None
    for entry in reversed(entries):
        if not holds(entry.score):
            break
        since = entry.time
    return since
