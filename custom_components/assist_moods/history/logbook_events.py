"""Puts the changes that people would notice on the event bus, where the logbook finds them."""

from typing import Final

from homeassistant.config_entries import ConfigEntry
from homeassistant.const import ATTR_DEVICE_ID, ATTR_ENTITY_ID, ATTR_NAME, Platform
from homeassistant.core import HomeAssistant, callback
from homeassistant.helpers import entity_registry as er
from homeassistant.helpers.dispatcher import async_dispatcher_connect

from ..const import DOMAIN, EVENT_CHANGE
from ..core.signals import CHANGED
from ..mood.change import Cause, Change
from .trend import SIGNIFICANT_POINTS

_COMINGS_AND_GOINGS: Final = (Cause.WALKED_AWAY, Cause.CAME_BACK)


@callback
def async_fire_change_events(hass: HomeAssistant, entry: ConfigEntry) -> None:
    """Fire an event for each notable change, until the entry unloads."""
    registry = er.async_get(hass)

    @callback
    def changed(change: Change) -> None:
        if not _is_notable(change):
            return
        # A line starts with its entity's name: "Nova walked away", but "Mood became calm".
        is_about_her = change.cause in _COMINGS_AND_GOINGS
        platform = Platform.CONVERSATION if is_about_her else Platform.SENSOR
        unique_id = f"{entry.entry_id}_{'conversation' if is_about_her else 'mood'}"
        entity_id = registry.async_get_entity_id(platform, DOMAIN, unique_id)
        if entity := registry.async_get(entity_id or ""):
            hass.bus.async_fire(
                EVENT_CHANGE,
                {
                    ATTR_ENTITY_ID: entity.entity_id,
                    ATTR_DEVICE_ID: entity.device_id,
                    ATTR_NAME: entry.title,
                    "mood": change.mood,
                    "previous_mood": change.previous_mood,
                    "cause": change.cause.value,
                    "reason": change.reason,
                    "shift": round(change.shift, 1),
                },
            )

    entry.async_on_unload(async_dispatcher_connect(hass, CHANGED.format(entry.entry_id), changed))


def _is_notable(change: Change) -> bool:
    return (
        change.mood != change.previous_mood
        or change.cause in _COMINGS_AND_GOINGS
        or abs(change.shift) >= SIGNIFICANT_POINTS
    )
