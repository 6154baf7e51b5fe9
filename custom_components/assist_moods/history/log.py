"""The entries of her history, and how they thin out with age."""

from collections.abc import Hashable, Iterable, Sequence
from datetime import datetime, tzinfo
from typing import Final, NamedTuple, Self

from ..mood.change import REASONS, Cause, Change
from ..mood.pair import Pair
from ..mood.tuning import DAY

KEPT_FOR: Final = 90 * DAY
MOST_ENTRIES: Final = 12_000
BLOCK_HOURS: Final = 3

_WHOLE_FOR: Final = 2 * DAY
_MOST_WHOLE: Final = 2_000
_HOURLY_FOR: Final = 14 * DAY
# These happen in a place. So do hostility and making up, but the place would tell who it was.
_WITH_AREA: Final = frozenset(
    {
        Cause.CLEAN_RUN,
        Cause.COMMAND,
        Cause.CONVERSATION,
        Cause.FAILURE,
        Cause.KINDNESS,
        Cause.LIVELY_EXCHANGE,
        Cause.OWN_REQUEST,
        Cause.TALKED_OVER,
        Cause.TEMPO,
        Cause.TOPIC_FATIGUE,
        Cause.UNANSWERED,
        Cause.WEARING_EXCHANGE,
    }
)


class Entry(NamedTuple):
    """Where she ended up, and why. Stored as a row, so a new field goes last, with a default."""

    time: float
    energy: float
    warmth: float
    mood: str
    cause: str
    reason: str
    shift: float = 0.0
    area: str | None = None
    merged: int = 1
    """How many changes this stands for. `shift` is their sum."""

    @classmethod
    def of(cls, change: Change, area: str | None) -> Self:
        """Return the entry for a change."""
        return cls(
            round(change.time.timestamp(), 3),
            round(change.energy, 3),
            round(change.warmth, 3),
            change.mood,
            change.cause.value,
            change.reason,
            round(change.shift, 2),
            area if change.cause in _WITH_AREA else None,
        )

    @property
    def score(self) -> float:
        """The score that she ended on."""
        return Pair(self.energy, self.warmth).score


def thin(entries: Sequence[Entry], now: float, zone: tzinfo) -> list[Entry]:
    """Drop what has expired, and merge older entries that share their hours, cause and area.

    Merging keeps the sums that patterns are found from.
    """
    whole_from = len(entries) - _MOST_WHOLE
    groups: dict[Hashable, Entry] = {}
    for index, entry in enumerate(entries):
        age = now - entry.time
        if age > KEPT_FOR:
            continue
        if age < _WHOLE_FOR and index >= whole_from:
            groups[index] = entry
            continue
        local = datetime.fromtimestamp(entry.time, zone)
        hours = 1 if age < _HOURLY_FOR else BLOCK_HOURS
        key = (local.date(), hours, local.hour // hours, entry.cause, entry.area)
        groups[key] = _merge(groups.pop(key), entry) if key in groups else entry
    return list(groups.values())[-MOST_ENTRIES:]


def between(entries: Iterable[Entry], start: float, end: float) -> list[Entry]:
    """Return the entries of a period, oldest first."""
    return sorted((e for e in entries if start <= e.time <= end), key=lambda entry: entry.time)


def _merge(earlier: Entry, later: Entry) -> Entry:
    return later._replace(
        reason=later.reason if later.reason == earlier.reason else REASONS[Cause(later.cause)],
        shift=round(earlier.shift + later.shift, 2),
        merged=earlier.merged + later.merged,
    )
