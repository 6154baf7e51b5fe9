"""Her state as people and automations are shown it. None of it holds anyone's words."""

from dataclasses import asdict
from typing import Any

from .engine.change import score_band
from .insight.history import describe
from .runtime import Runtime


def dial(value: float) -> float:
    """Round a dial to the step that it is shown in."""
    return round(value, 2) or 0.0


def bands(her: Runtime) -> dict[str, str]:
    """Name the band that each dial is in."""
    label, character = her.companion.state.label, her.companion.rules.character
    return {
        "energy_band": character.energy.words[label.energy_band],
        "warmth_band": character.warmth.words[label.warmth_band],
    }


def last_reason(her: Runtime) -> str | None:
    """Return why she last moved."""
    return her.companion.recent[-1].reason if her.companion.recent else None


def score_attributes(her: Runtime) -> dict[str, Any]:
    """Say more about the score."""
    score, shift = her.companion.state.dials.score, her.history.last_shift
    return {
        "band": score_band(score),
        "trend": her.history.trend(score),
        "last_shift": shift and describe(shift),
    }


def last_reading(her: Runtime) -> dict[str, Any] | None:
    """Return what the last household message scored."""
    noticed = her.noticing.last
    return noticed and {"time": noticed.time.isoformat(), **noticed.reading.as_dict()}


def summary(her: Runtime) -> dict[str, Any]:
    """Return all that the `status` action tells."""
    companion = her.companion
    state, manner, back_at = companion.state, companion.manner(private=True), companion.back_at
    return {
        "mood": state.label.mood,
        "energy": dial(state.dials.energy),
        "warmth": dial(state.dials.warmth),
        **bands(her),
        "score": round(state.dials.score),
        "score_band": score_band(state.dials.score),
        "trend": her.history.trend(state.dials.score),
        "last_shift": (shift := her.history.last_shift) and describe(shift),
        "prompt_line": manner.line,
        "tint": asdict(manner.tint),
        "walked_away": state.away,
        "back_at": back_at and back_at.isoformat(),
        "focused_until": state.when(state.focus_until).isoformat() if state.focused else None,
        "last_reading": last_reading(her),
        "recent": [
            {
                "time": change.time.isoformat(),
                "reason": change.reason,
                "cause": change.cause.value,
                "mood": change.mood,
                "shift": round(change.shift, 1),
            }
            for change in reversed(companion.recent)
        ],
        "moods_file_error": companion.source.error,
        "moods_file_warnings": companion.source.warnings,
    }
