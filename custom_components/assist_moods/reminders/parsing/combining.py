"""Put the phrases of a sentence together into one time."""

from collections.abc import Sequence
from dataclasses import replace
from functools import reduce
from operator import or_
from typing import Final

from ..repeat import WEEKEND, Unit
from .phrases import Piece
from .when import Span, When

_MOST_PHRASES: Final = 16


def combined(pieces: Sequence[Piece]) -> When | None:
    """Return what the times among some pieces say together, or None if they disagree."""
    try:
        return _together([reduce(or_, group, When()) for group in _groups(pieces)])
    except ValueError:
        return None


def _groups(pieces: Sequence[Piece]) -> list[list[When]]:
    """Cut at each "and" that follows a time of day. Raises ValueError."""
    times = [piece.when for piece in pieces if piece.when is not None]
    if len(times) > _MOST_PHRASES:
        raise ValueError("Nobody means so many")
    units = {when.unit for when in times if when.unit}
    groups: list[list[When]] = [[]]
    last, is_adjacent = None, False
    for piece in pieces:
        if "and" in piece.classes and last:
            groups.append([])
            last = None
        if piece.when is None:
            is_adjacent = False
            continue
        for clock in piece.when.clocks:
            # "8 am 2 pm" is a list, but "at eight nine" and "8 am, um, 9 am" are slips.
            is_listed = is_adjacent and "for" not in piece.classes
            if last and not (is_listed and last.period and clock.period):
                raise ValueError("Two times of day")
            last, is_adjacent = clock, True
        _append(groups[-1], piece.when, piece, units)
    return [group for group in groups if group]


def _append(group: list[When], when: When, piece: Piece, units: set[Unit]) -> None:
    until = group[-1].until if group else None
    if until and when.clocks and not until.clocks and units & {Unit.MINUTES, Unit.HOURS}:
        # "Every eight hours until Monday at ten."
        group[-1] = When(until=until | when)
    elif units and when.starts and when.days_ahead and "for" in piece.classes:
        # Beside a repeat, "for a week from Monday" says how long.
        group.append(replace(when, days_ahead=None, lasts=Span(days=when.days_ahead)))
    else:
        group.append(when)


def _together(parts: list[When]) -> When:
    """Join times that share their day, and keep apart those that each have their own."""
    own = [part for part in parts if part.clocks and (part.has_day or part.unit)]
    if len(own) <= 1:
        return _settled(reduce(or_, parts, When()))
    if len(own) < len(parts):
        raise ValueError("It is not plain which day goes with which time")
    first, *others = parts
    # "Every Monday at eight and Friday at nine."
    later = (replace(o, unit=first.unit) if o.weekdays and not o.unit else o for o in others)
    return replace(_settled(first), others=tuple(map(_settled, later)))


def _settled(when: When) -> When:
    """Read the phrases whose meaning depends on whether there is a repeat."""
    if when.unit:
        return (
            replace(when, weekend=None, weekdays=when.weekdays | WEEKEND) if when.weekend else when
        )
    if when.lasts and when.lasts.seconds:
        # "An alarm for ten minutes."
        return When(delay=when.lasts.roughly) if when == When(lasts=when.lasts) else when
    if when.clocks and (when.lasts or (when.until and not when.until.clocks)):
        # "At nine for a week."
        return replace(when, unit=Unit.WEEKS if when.weekdays else Unit.DAYS)
    return when
