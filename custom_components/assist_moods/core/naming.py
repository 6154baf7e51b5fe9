"""Her name, which her entry, her device and her pipeline share."""

from typing import Final

from homeassistant.config_entries import SIGNAL_CONFIG_ENTRY_CHANGED, ConfigEntry, ConfigEntryChange
from homeassistant.core import Event, HomeAssistant, callback
from homeassistant.helpers import device_registry as dr
from homeassistant.helpers.dispatcher import async_dispatcher_connect
from homeassistant.helpers.event import async_track_device_registry_updated_event

from ..const import DOMAIN
from . import pipeline
from .character_source import own_file_name

_LONGEST_NAME: Final = 50


def name_error(hass: HomeAssistant, name: str, entry: ConfigEntry | None = None) -> str | None:
    """Return the key of the error if a character cannot have this name."""
    if not 0 < len(name) <= _LONGEST_NAME:
        return "name_length"
    others = (other for other in hass.config_entries.async_entries(DOMAIN) if other is not entry)
    # Zoe and Zoë would share a file, and sound the same.
    is_new = entry is None or entry.title != name
    taken = is_new and any(own_file_name(other.title) == own_file_name(name) for other in others)
    return "name_taken" if taken else None


@callback
def async_follow_name(hass: HomeAssistant, entry: ConfigEntry) -> None:
    """Rename her everywhere when her device or her entry is renamed."""
    name, devices = entry.title, dr.async_get(hass)
    device_id = dr.async_get_device_id_by_identifier(
        hass, (DOMAIN, entry.entry_id), config_entry_id=entry.entry_id
    )

    @callback
    def device_changed(event: Event[dr.EventDeviceRegistryUpdatedData]) -> None:
        if event.data["action"] == "update" and "name_by_user" in event.data["changes"]:
            device = devices.async_get(device_id)
            new = ((device and device.name_by_user) or "").strip()
            if not name_error(hass, new, entry):
                hass.config_entries.async_update_entry(entry, title=new)

    @callback
    def entry_changed(_change: ConfigEntryChange, changed: ConfigEntry) -> None:
        nonlocal name
        if changed is entry and entry.title != name:
            old, name = name, entry.title
            hass.async_create_task(async_renamed(old), eager_start=False)

    async def async_renamed(old: str) -> None:
        if (device := devices.async_get(device_id)) and device.name_by_user != entry.title:
            devices.async_update_device(device_id, name_by_user=None)
        await pipeline.async_rename(hass, entry, old, entry.title)
        hass.config_entries.async_schedule_reload(entry.entry_id)

    on_unload = entry.async_on_unload
    on_unload(async_track_device_registry_updated_event(hass, device_id, device_changed))
    on_unload(async_dispatcher_connect(hass, SIGNAL_CONFIG_ENTRY_CHANGED, entry_changed))
