"""Her, as the cards are shown her. The shapes are those of `View` in frontend/src/types.ts."""

from dataclasses import asdict
from typing import Any, Final

from homeassistant.core import HomeAssistant, callback

from .. import status
from ..character.model import Character
from ..core.pipeline import async_own_ids
from ..mood.change import Change, score_band
from ..mood.pair import Pair
from ..mood.reading import Reading
from ..mood.style import public_mood
from ..runtime import MoodsConfigEntry, Runtime
from .activity import async_activity

_SETTINGS: Final = ("moods", "affection", "face", "gestures", "emotes", "intensity")


@callback
def async_view(hass: HomeAssistant, entry: MoodsConfigEntry) -> dict[str, Any]:
    """Return every part but the art."""
    runtime = entry.runtime_data
    coordinator = runtime.coordinator
    agent, _voice = async_own_ids(hass, entry)
    return {
        "character": {"name": entry.title, "agent": agent, **looks(coordinator.rules.character)},
        "settings": {name: getattr(coordinator.settings, name) for name in _SETTINGS},
        "now": _now(runtime),
        "recent": [_change(change) for change in coordinator.recent],
        "activity": async_activity(hass, entry),
    }


def moment(
    character: Character, feeling: str | None, reading: Reading | None
) -> dict[str, str | None] | None:
    """Return what to show once for a new feeling and a new reading, if there is anything."""
    felt = character.feelings.get(feeling or "")
    emote = felt.emote if felt else None
    if reading and not reading.hostile and reading.rating >= character.compliment.rating:
        emote = emote or character.compliment.emote
    return {"feeling": feeling, "emote": emote} if felt or emote else None


def looks(character: Character) -> dict[str, Any]:
    """Return what the portrait and the grid need of the moods file."""
    away = character.walk_away
    return {
        "energy": asdict(character.energy),
        "warmth": asdict(character.warmth),
        "grid": character.grid,
        "moods": {name: _mood(character, name) for name in character.moods},
        "feelings": {
            name: {"face": asdict(feeling.face), "gesture": feeling.gesture, "emote": feeling.emote}
            for name, feeling in character.feelings.items()
        },
        "walk_away": {"face": asdict(away.face), "hold": away.hold, "emote": away.emote},
    }


def _mood(character: Character, name: str) -> dict[str, Any]:
    mood, (energy, warmth) = character.states[name], character.cell(name)
    middle = Pair(character.energy.middle(energy), character.warmth.middle(warmth))
    return {
        "face": asdict(mood.face),
        "idle": mood.idle,
        "emote": mood.emote,
        "middle": _dials(middle),
    }


def _now(runtime: Runtime) -> dict[str, Any]:
    coordinator = runtime.coordinator
    state, back_at = coordinator.state, coordinator.back_at
    shown: str | None = state.label.mood
    if not coordinator.settings.private_moods:
        shown = public_mood(state, coordinator.rules.character)
    return {
        **_dials(state.dials),
        "mood": state.label.mood,
        "shown_mood": shown or state.label.mood,
        "energy_band": state.label.energy_band,
        "warmth_band": state.label.warmth_band,
        "score": round(state.dials.score),
        "score_band": score_band(state.dials.score),
        "rest": _dials(state.rest),
        "back_at": back_at and back_at.isoformat(),
        "focused": state.focused,
        "reading": status.last_reading(runtime),
        "file_error": coordinator.source.error,
    }


def _change(change: Change) -> dict[str, Any]:
    return {
        **_dials(change),
        "time": change.time.isoformat(),
        "score": round(change.score),
        "mood": change.mood,
        "cause": change.cause.value,
        "reason": change.reason,
        "shift": round(change.shift, 1),
    }


def _dials(position: Pair | Change) -> dict[str, float]:
    return {"energy": status.dial(position.energy), "warmth": status.dial(position.warmth)}
