"""Follows renames of the entities that she uses, and raises a Repair when one is gone."""

from collections.abc import Mapping
from typing import Any, Final

from homeassistant.config_entries import ConfigEntry
from homeassistant.const import ATTR_RESTORED
from homeassistant.core import Event, HomeAssistant, callback
from homeassistant.helpers import entity_registry as er
from homeassistant.helpers.event import async_track_state_change_event
from homeassistant.helpers.start import async_at_started

from ..const import CONF_AGENT, CONF_VOICE, DOMAIN, LOGGER
from . import issues, pipeline

_ESSENTIAL: Final = (CONF_AGENT, CONF_VOICE)


@callback
def async_follow_renames(hass: HomeAssistant) -> None:
    """Keep each character's settings, and the pipelines that use her, on the same entities.

    This goes on while she is disabled or reloading.
    """

    @callback
    def is_rename(data: er.EventEntityRegistryUpdatedData) -> bool:
        return "old_entity_id" in data

    async def async_renamed(event: Event[Any]) -> None:
        old, new = event.data["old_entity_id"], event.data["entity_id"]
        for entry in hass.config_entries.async_entries(DOMAIN):
            data, options = _renamed(entry.data, old, new), _renamed(entry.options, old, new)
            if new in pipeline.async_own_ids(hass, entry):
                await pipeline.async_repoint(hass, old, new)
            elif hass.config_entries.async_update_entry(entry, data=data, options=options):
                hass.config_entries.async_schedule_reload(entry.entry_id)

    hass.bus.async_listen(er.EVENT_ENTITY_REGISTRY_UPDATED, async_renamed, is_rename)


@callback
def async_exists(hass: HomeAssistant, entity_id: str) -> bool:
    """Return whether an entity has not been deleted. It may be disabled or unavailable."""
    return bool(hass.states.get(entity_id) or er.async_get(hass).async_get(entity_id))


@callback
def async_owner(hass: HomeAssistant, entity_id: str) -> ConfigEntry | None:
    """Return the character that an entity belongs to."""
    entity = er.async_get(hass).async_get(entity_id)
    if entity is None or entity.platform != DOMAIN or entity.config_entry_id is None:
        return None
    return hass.config_entries.async_get_entry(entity.config_entry_id)


@callback
def async_watch_essentials(hass: HomeAssistant, entry: ConfigEntry) -> None:
    """Keep a Repair up for as long as the agent or the voice is missing."""
    wrapped = {role: entry.data[role] for role in _ESSENTIAL if entry.data.get(role)}
    missing: set[str] = set()

    @callback
    def check(_event: object = None) -> None:
        for role, entity_id in wrapped.items():
            state = hass.states.get(entity_id)
            if state and not state.attributes.get(ATTR_RESTORED):
                if role in missing:
                    missing.remove(role)
                    issues.async_clear(hass, entry, f"{role}_missing")
                    LOGGER.info("%s's %s, %s, is back", entry.title, role, entity_id)
            elif role not in missing and not hass.is_stopping:
                missing.add(role)
                issues.async_raise(hass, entry, f"{role}_missing", entity_id=entity_id)
                LOGGER.warning("%s's %s, %s, is not available", entry.title, role, entity_id)

    @callback
    def start(_hass: HomeAssistant) -> None:
        check()
        entry.async_on_unload(async_track_state_change_event(hass, wrapped.values(), check))

    for role in _ESSENTIAL:
        issues.async_clear(hass, entry, f"{role}_missing")
    entry.async_on_unload(async_at_started(hass, start))


def _renamed(settings: Mapping[str, Any], old: str, new: str) -> dict[str, Any]:
    def swap(value: object) -> object:
        if isinstance(value, list):
            return [swap(item) for item in value]
        return new if value == old else value

    return {key: swap(value) for key, value in settings.items()}
