"""Her, as the cards are shown her. The shapes are those of `View` in frontend/src/types.ts."""

from dataclasses import asdict, replace
from itertools import islice
from typing import Any, Final

from homeassistant.components import assist_pipeline
from homeassistant.core import HomeAssistant, callback

from .. import status
from ..character.model import Character
from ..const import CONF_PIPELINE_ID
from ..core.coordinator import MoodCoordinator
from ..core.pipeline import async_own_ids
from ..core.speaker import is_guest_user
from ..mood.change import Cause, score_band
from ..mood.pair import Pair
from ..mood.style import public_mood
from ..runtime import MoodsConfigEntry, Runtime
from .activity import async_activity
from .captions import caption_satellite

_SETTINGS: Final = ("moods", "affection", "face", "gestures", "emotes", "intensity")
_RECENT: Final = 10
# The cards show what lies between two shifts as one line of settling back.
_BACKGROUND: Final = (Cause.TIME, Cause.DRIFT)


@callback
def async_view(hass: HomeAssistant, entry: MoodsConfigEntry, user_id: str) -> dict[str, Any]:
    """Return every part but the art, as far as one user may see it."""
    runtime = entry.runtime_data
    coordinator, entries = runtime.coordinator, runtime.history.entries
    state, identity, back_at = coordinator.shown, coordinator.rules.identity, coordinator.back_at
    guest = is_guest_user(user_id, entry.options)
    shown_as = _stand_ins(coordinator) if guest or not coordinator.settings.private_moods else {}
    agent, _voice = async_own_ids(hass, entry)
    character: dict[str, Any] = {
        "name": entry.title,
        "agent": agent,
        "preset": identity.preset.value,
        "pronouns": identity.pronouns.value,
        "labels": coordinator.labels,
        "pipeline": _pipeline(hass, entry, agent),
        "shown_as": shown_as,
        **looks(coordinator.rules.character),
    }
    mood = state.label.mood
    public = {
        "settings": {name: getattr(coordinator.settings, name) for name in _SETTINGS},
        "now": {
            "mood": (public_mood(state, coordinator.rules.character) or "") if shown_as else mood,
            "back_at": back_at and back_at.isoformat(),
            "focused": state.focused,
        },
        "captions": bool(caption_satellite(entry, user_id)),
        "activity": async_activity(hass, entry),
    }
    if guest:
        for part in ("moods", "labels"):
            character[part] = {k: v for k, v in character[part].items() if k not in shown_as}
        character |= {"grid": [], "shown_as": {}}
        return public | {
            "character": character,
            "details": None,
            "recent": [],
            "history_from": None,
        }
    shifts = (shift for shift in reversed(entries) if shift.cause not in _BACKGROUND)
    return public | {
        "character": character,
        "details": _details(runtime),
        "recent": [runtime.history.describe(shift) for shift in islice(shifts, _RECENT)][::-1],
        "history_from": entries[0].time if entries else None,
    }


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
        "compliment": {"emote": character.compliment.emote},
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


def _stand_ins(coordinator: MoodCoordinator) -> dict[str, str]:
    """Return the public mood that shows in place of each private one."""
    state, character = coordinator.state, coordinator.rules.character
    stand_ins = {}
    for name in character.moods:
        if character.states[name].private:
            energy, warmth = character.cell(name)
            label = replace(state.label, mood=name, energy_band=energy, warmth_band=warmth)
            stand_ins[name] = public_mood(replace(state, label=label), character) or ""
    return stand_ins


def _pipeline(
    hass: HomeAssistant, entry: MoodsConfigEntry, agent: str | None
) -> dict[str, Any] | None:
    """Return one of her pipelines, preferring one that can listen, and then her own."""
    hers = [p for p in assist_pipeline.async_get_pipelines(hass) if p.conversation_engine == agent]
    own = entry.data.get(CONF_PIPELINE_ID)
    best = max(hers, key=lambda p: (bool(p.stt_engine), p.id == own), default=None)
    if best is None:
        return None
    return {"id": best.id, "listens": bool(best.stt_engine), "speaks": bool(best.tts_engine)}


def _details(runtime: Runtime) -> dict[str, Any]:
    state = runtime.coordinator.shown
    return {
        **_dials(state.dials),
        "energy_band": state.label.energy_band,
        "warmth_band": state.label.warmth_band,
        "score": round(state.dials.score),
        "score_band": score_band(state.dials.score),
        "rest": _dials(state.rest),
        "reading": status.last_reading(runtime),
        "file_error": runtime.coordinator.source.error,
    }


def _dials(position: Pair) -> dict[str, float]:
    return {"energy": status.dial(position.energy), "warmth": status.dial(position.warmth)}
