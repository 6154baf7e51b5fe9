"""What holds over weeks.

The evidence is counted in days, since one bad evening can hold dozens of changes. Only pushes
count: the daily rhythm is known already.
"""

from bisect import bisect_left, bisect_right
from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass
from datetime import date, datetime, tzinfo
from math import sqrt
from statistics import NormalDist, fmean
from typing import Final, Literal

from ..mood.change import Cause
from ..text.weekdays import DAY_NAMES
from .log import BLOCK_HOURS, Entry

FEWEST_DAYS: Final = 14
_FEWEST_OCCASIONS: Final = 5
_LEAST_POINTS: Final = 1.5
# The chance of reporting a pattern that is not there, shared among all the comparisons.
_FALSE_ALARMS: Final = 0.02
_CAUSE_SHARE_OF_DAYS: Final = 0.5
_CAUSE_POINTS_A_DAY: Final = 8.0

_NOT_PUSHES: Final = frozenset(
    {Cause.TIME, Cause.DRIFT, Cause.SETTINGS, Cause.RESET, Cause.SET_MOOD, Cause.FOCUS}
)
# These come with the clock or with any use of her, so every home would show them.
_ROUTINE: Final = frozenset({Cause.FRESH_START, Cause.HOMECOMING, Cause.REUNION})
_CHATTER: Final = frozenset({Cause.TEMPO, Cause.COMMAND, Cause.CLEAN_RUN, Cause.CONVERSATION})

type By = Literal["hour", "weekday", "area", "cause"]
type _Push = tuple[datetime, Entry]


@dataclass(frozen=True, slots=True)
class Pattern:
    """One finding."""

    by: By
    value: str
    points: float
    """For a cause, how far it moves her in a day. Otherwise per push, against all the others."""
    days: int
    """On how many days it was seen."""


_GROUPINGS: Final[dict[By, Callable[[datetime, Entry], str | None]]] = {
    "hour": lambda local, _: _block(local.hour),
    "weekday": lambda local, _: DAY_NAMES[local.weekday()],
    "area": lambda _, entry: entry.area,
}


def find_patterns(entries: Iterable[Entry], zone: tzinfo) -> list[Pattern]:
    """Return what has enough evidence, strongest first."""
    pushes = [
        (datetime.fromtimestamp(entry.time, zone), entry)
        for entry in entries
        if entry.cause not in _NOT_PUSHES | _ROUTINE
    ]
    days = len({local.date() for local, _ in pushes})
    if days < FEWEST_DAYS:
        return []
    found = [*_causes(pushes, days)]
    for by in _GROUPINGS:
        found += _contrasts(pushes, by)
    return sorted(found, key=lambda pattern: -abs(pattern.points))


def _block(hour: int) -> str:
    start = hour - hour % BLOCK_HOURS
    return f"{start:02}:00-{start + BLOCK_HOURS:02}:00"


def _causes(pushes: Sequence[_Push], days: int) -> Iterator[Pattern]:
    by_cause: defaultdict[str, defaultdict[date, float]] = defaultdict(lambda: defaultdict(float))
    for local, entry in pushes:
        if entry.cause not in _CHATTER:
            by_cause[entry.cause][local.date()] += entry.shift
    for cause, daily in by_cause.items():
        points = sum(daily.values()) / days
        if len(daily) >= _CAUSE_SHARE_OF_DAYS * days and abs(points) >= _CAUSE_POINTS_A_DAY:
            yield Pattern("cause", cause, round(points, 1), len(daily))


def _contrasts(pushes: Sequence[_Push], by: By) -> Iterator[Pattern]:
    """Yield the one group that stands out most, then the next among those left, and so on.

    Were Mondays left in, every other day would look good beside them.
    """
    groups: defaultdict[str, list[_Push]] = defaultdict(list)
    for push in pushes:
        if (value := _GROUPINGS[by](*push)) is not None:
            groups[value].append(push)
    while len(groups) > 1:
        chance = _FALSE_ALARMS / len(_GROUPINGS) / len(groups)
        found = []
        for value, own in groups.items():
            inside = _daily_means(own)
            outside = _daily_means(
                p for other in groups.values() if other is not own for p in other
            )
            points = fmean(inside) - fmean(outside)
            if (
                min(len(inside), len(outside)) >= _FEWEST_OCCASIONS
                and abs(points) >= _LEAST_POINTS
                and _rank_z(inside, outside) * (1 if points > 0 else -1)
                >= NormalDist().inv_cdf(1 - chance / 2)
            ):
                found.append(Pattern(by, value, round(points, 1), len(inside)))
        if not found:
            return
        yield (strongest := max(found, key=lambda pattern: abs(pattern.points)))
        del groups[strongest.value]


def _daily_means(pushes: Iterable[_Push]) -> list[float]:
    days: defaultdict[date, list[Entry]] = defaultdict(list)
    for local, entry in pushes:
        days[local.date()].append(entry)
    return [sum(e.shift for e in day) / sum(e.merged for e in day) for day in days.values()]


def _rank_z(inside: Sequence[float], outside: Sequence[float]) -> float:
    """Return the Mann-Whitney statistic in standard deviations: one wild day cannot carry it."""
    others, n, m = sorted(outside), len(inside), len(outside)
    wins = sum(bisect_left(others, value) + bisect_right(others, value) for value in inside) / 2
    return (wins - n * m / 2) / sqrt(n * m * (n + m + 1) / 12)
