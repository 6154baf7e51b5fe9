"""Her state as people and automations are shown it. None of it holds anyone's words."""

from dataclasses import asdict
from typing import Any

from .character.tint import Tint
from .mood.change import Change, score_band
from .runtime import Runtime


def dial(value: float) -> float:
    """Round a dial to the step that it is shown in."""
    return round(value, 2) or 0.0


def bands(runtime: Runtime) -> dict[str, str]:
    """Name the band that each dial is in."""
    label, character = runtime.coordinator.shown.label, runtime.coordinator.rules.character
    return {
        "energy_band": character.energy.words[label.energy_band],
        "warmth_band": character.warmth.words[label.warmth_band],
    }


def last_reason(runtime: Runtime) -> dict[str, str | None]:
    """Return why she last moved: in the home's language, and by its stable name."""
    latest = runtime.coordinator.latest
    return {**_why(runtime, latest)} if latest else {"reason": None, "cause": None}


def _why(runtime: Runtime, change: Change) -> dict[str, str]:
    reason = runtime.coordinator.wording.reason(change.cause, change.reason)
    return {"reason": reason, "cause": change.cause.value}


def score_attributes(runtime: Runtime) -> dict[str, Any]:
    """Say more about the score."""
    score, shift = runtime.coordinator.state.dials.score, runtime.history.last_shift
    return {
        "band": score_band(score),
        "trend": runtime.history.trend(score),
        "last_shift": shift and runtime.history.describe(shift),
    }


def last_reading(runtime: Runtime) -> dict[str, Any] | None:
    """Return what the last household message scored."""
    latest = runtime.readings.last
    return latest and {"time": latest.time.isoformat(), **latest.reading.as_dict()}


def _tint(tint: Tint) -> dict[str, float]:
    return {"speed": tint.speed, "pitch": tint.pitch} if tint.is_subtle else asdict(tint.sound)


def summary(runtime: Runtime) -> dict[str, Any]:
    """Return all that the `status` action tells."""
    coordinator = runtime.coordinator
    state, style, back_at = coordinator.shown, coordinator.style(private=True), coordinator.back_at
    score = score_attributes(runtime)
    return {
        "mood": state.label.mood,
        "energy": dial(state.dials.energy),
        "warmth": dial(state.dials.warmth),
        **bands(runtime),
        "score": round(state.dials.score),
        "score_band": score.pop("band"),
        **score,
        "prompt_line": style.line,
        "tint": _tint(style.tint),
        "walked_away": state.away,
        "back_at": back_at and back_at.isoformat(),
        "focused_until": state.when(state.focus_until).isoformat() if state.focused else None,
        "last_reading": last_reading(runtime),
        "recent": [
            {
                "time": change.time.isoformat(),
                **_why(runtime, change),
                "mood": change.mood,
                "shift": round(change.shift, 1),
            }
            for change in reversed(coordinator.recent)
        ],
        "moods_file_error": coordinator.source.error,
        "moods_file_warnings": coordinator.source.warnings,
    }
