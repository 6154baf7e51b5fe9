"""Diagnostics, without anyone's words."""

from dataclasses import asdict
from typing import Any, Final

from homeassistant.components.diagnostics import async_redact_data
from homeassistant.config_entries import ConfigEntryState
from homeassistant.const import CONF_WEBHOOK_ID
from homeassistant.core import HomeAssistant

from . import status
from .const import CONF_EMERGENCY_NUMBER, CONF_GUEST_USERS, CONF_PERSONA
from .runtime import MoodsConfigEntry, Runtime

# A nudge's reason is free text, messages about the moods file quote it, and `places` tells who.
_REDACTED: Final = {
    CONF_EMERGENCY_NUMBER,
    CONF_GUEST_USERS,
    CONF_PERSONA,
    CONF_WEBHOOK_ID,
    "moods_file_error",
    "moods_file_warnings",
    "places",
    "prompt_line",
    "reason",
}


async def async_get_config_entry_diagnostics(
    _hass: HomeAssistant, entry: MoodsConfigEntry
) -> dict[str, Any]:
    """Return what a bug report needs."""
    report = {
        "entry_state": entry.state.value,
        "data": entry.data,
        "options": entry.options,
        "own_replies": len(entry.subentries),
    }
    running = _running(entry.runtime_data) if entry.state is ConfigEntryState.LOADED else {}
    return async_redact_data(report | running, _REDACTED)


def _running(runtime: Runtime) -> dict[str, Any]:
    return {
        "settings": asdict(runtime.coordinator.settings),
        "state": asdict(runtime.coordinator.state),
        "status": status.summary(runtime),
        "uses_model_reader": runtime.readers.has_model,
        "counts": {
            "history": len(runtime.history.entries),
            "memories": len(runtime.memories),
            "reminders": len(runtime.reminders.store.reminders),
            "ringing": len(runtime.reminders.store.rings),
            "rooms": len(runtime.rooms),
        },
    }
