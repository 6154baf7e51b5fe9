"""Let people correct a time as they speak: "at six, no wait, six thirty"."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import groupby

from .answers import updated
from .clock import NOON, Clock
from .combining import combined
from .phrases import Force, Piece
from .when import When


def corrected(pieces: Sequence[Piece]) -> list[Piece]:
    """Return the pieces, with a time and its correction made into one."""
    runs: list[list[Piece]] = []
    for _, group in groupby(pieces, lambda p: (p.when is None, p.has("correction"))):
        runs.append(list(group))
        match runs[-3:]:
            case [old, [word, *_], new] if word.has("correction") and (when := _meant(old, new)):
                force = Force.WEAK if old[0].force is Force.WEAK else Force.FIRM
                runs[-3:] = [[Piece(old[0].start, new[-1].end, old[0].classes, when, force)]]
    return [piece for run in runs for piece in run]


def _meant(first: Sequence[Piece], second: Sequence[Piece]) -> When | None:
    """Return None unless like replaces like, so that she asks."""
    old, new = combined(first), combined(second)
    if not (old and new) or all(p.force is Force.FAINT and not p.classes for p in first):
        return None
    if old.weekdays and new.weekdays:  # "Every Monday, no, Tuesday."
        new = replace(new, unit=new.unit or old.unit, every=new.every or old.every)
    if not (old.clocks and new.clocks):
        is_alike = (old.delay and new.delay) or all(w.has_day or w.unit for w in (old, new))
        return updated(old, new) if is_alike else None
    if len(old.clocks) != 1 or len(new.clocks) != 1:
        return None
    [was], [clock] = old.clocks, new.clocks
    is_number = any(piece.is_bare and "at" not in piece.classes for piece in second)
    if is_number and not clock.minutes and (was.minutes or clock.hour > NOON):
        return None  # "At six fifteen, no, twenty" may correct just the minutes.
    if clock.literal or clock.period or new.periods or len(known := was.readings()) > 1:
        return updated(old, new)
    # "At 6 pm, no, seven" is in the evening too.
    nearest = min(clock.readings(), key=lambda reading: abs(reading - known[0]))
    return updated(old, replace(new, clocks=(Clock.exactly(*divmod(nearest.seconds // 60, 60)),)))
