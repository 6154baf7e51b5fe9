"""Puts the changes that people would notice on the event bus, where the logbook finds them."""

from homeassistant.const import ATTR_DEVICE_ID, ATTR_ENTITY_ID, ATTR_NAME, Platform
from homeassistant.core import HomeAssistant, callback
from homeassistant.helpers import entity_registry as er
from homeassistant.helpers.dispatcher import async_dispatcher_connect

from ..const import DOMAIN, EVENT_CHANGE
from ..engine.change import Cause, Change
from ..memory.trend import SIGNIFICANT_POINTS
from ..runtime import MoodsConfigEntry
from ..signals import CHANGED


async def async_setup_entry(hass: HomeAssistant, entry: MoodsConfigEntry) -> None:
    """Start."""
    registry = er.async_get(hass)

    @callback
    def changed(change: Change) -> None:
        if not _is_notable(change):
            return
        entity_id = registry.async_get_entity_id(Platform.SENSOR, DOMAIN, f"{entry.entry_id}_mood")
        if sensor := registry.async_get(entity_id or ""):
            hass.bus.async_fire(
                EVENT_CHANGE,
                {
                    ATTR_ENTITY_ID: sensor.entity_id,
                    ATTR_DEVICE_ID: sensor.device_id,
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
        or change.cause in (Cause.WALKED_AWAY, Cause.CAME_BACK)
        or abs(change.shift) >= SIGNIFICANT_POINTS
    )
