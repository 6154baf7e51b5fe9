"""Read an "always" that stands apart from its time as a repeat: "wake me at seven, always"."""

from dataclasses import replace

from ..repeat import Unit
from .combining import combined
from .phrases import Piece
from .when import When


def with_always(pieces: list[Piece]) -> list[Piece]:
    """Return the pieces, with such an "always" made into "every day"."""
    at = next((index for index, piece in enumerate(pieces) if piece.has("always")), None)
    if at is None or any(p.has("not") for p in pieces):
        return pieces
    when = combined(pieces)
    if not (when and when.clocks) or when.unit or replace(when, weekdays=frozenset()).has_day:
        return pieces
    before, after = pieces[:at], [piece for piece in pieces[at + 1 :] if not piece.has("courtesy")]
    is_apart = (
        all(piece.has("courtesy", "polite", "remind", "wake", "set", "me") for piece in before)
        or not after
        or (before[-1].when is not None and after[0].has("task", "topic", "final"))
    )
    if not (is_apart and any(piece.has("me", "set") for piece in pieces)):
        return pieces
    daily = Piece(pieces[at].start, pieces[at].end, {}, When(unit=Unit.DAYS))
    return [*before, daily, *pieces[at + 1 :]]
