"""Diagnostics, without anyone's words."""

from dataclasses import asdict
from typing import Any, Final

from homeassistant.components.diagnostics import async_redact_data
from homeassistant.const import CONF_WEBHOOK_ID
from homeassistant.core import HomeAssistant

from . import status
from .const import CONF_GUEST_USERS
from .runtime import MoodsConfigEntry

# A nudge's reason is free text, messages about the moods file quote it, and `places` tells who.
_REDACTED: Final = {
    CONF_GUEST_USERS,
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
    runtime = entry.runtime_data
    return async_redact_data(
        {
            "data": entry.data,
            "options": entry.options,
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
        },
        _REDACTED,
    )
