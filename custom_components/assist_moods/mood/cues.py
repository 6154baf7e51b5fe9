"""Cues: what any source, from a reader to a camera, says about how someone feels."""

from dataclasses import dataclass, field
from datetime import datetime
from typing import Final

from ..character.emotion import Emotion

MIN_CONFIDENCE: Final = 0.4

_BURST: Final = 6.0
_SECONDS_PER_TOKEN: Final = 20.0
_MAX_SOURCES: Final = 32
_SAME_MOMENT_SECONDS: Final = 6.0


@dataclass(frozen=True, slots=True, kw_only=True)
class Cue:
    """One source's report."""

    time: datetime
    source: str
    emotion: Emotion
    intensity: float
    confidence: float
    correlation_id: str
    evidence: str | None = field(default=None, repr=False)
    """Never stored, spoken or put in diagnostics."""


class CueGate:
    """Drops cues that are unsure, too frequent, or outranked by another source."""

    def __init__(self) -> None:
        """Start with every source's bucket full."""
        self._buckets: dict[str, tuple[float, datetime]] = {}
        self._standing: Cue | None = None

    def admit(self, cue: Cue) -> bool:
        """Return whether a cue counts."""
        if cue.confidence < MIN_CONFIDENCE or self._is_outranked(cue) or not self._take_token(cue):
            return False
        self._standing = cue
        return True

    def _is_outranked(self, cue: Cue) -> bool:
        other = self._standing
        return (
            other is not None
            and other.source != cue.source
            and other.emotion != cue.emotion
            and other.confidence > cue.confidence
            and abs((cue.time - other.time).total_seconds()) <= _SAME_MOMENT_SECONDS
        )

    def _take_token(self, cue: Cue) -> bool:
        tokens, then = self._buckets.pop(cue.source, (_BURST, cue.time))
        earned = max(0.0, (cue.time - then).total_seconds()) / _SECONDS_PER_TOKEN
        tokens = min(_BURST, tokens + earned)
        self._buckets[cue.source] = (tokens - 1 if tokens >= 1 else tokens, cue.time)
        if len(self._buckets) > _MAX_SOURCES:
            del self._buckets[next(iter(self._buckets))]
        return tokens >= 1
