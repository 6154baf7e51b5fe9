"""What can be told of the home's voice satellites."""

from collections.abc import Callable
from typing import Final

from homeassistant.components import assist_pipeline, assist_satellite
from homeassistant.config_entries import ConfigEntry
from homeassistant.core import CALLBACK_TYPE, Event, EventStateChangedData, HomeAssistant, callback
from homeassistant.helpers import entity_registry as er
from homeassistant.helpers.event import TrackStates, async_track_state_change_filtered

from ..const import CONF_GUEST_DEVICES, CONF_PLAIN_DEVICES, DOMAIN

IDLE: Final = "idle"
LISTENING: Final = "listening"
PROCESSING: Final = "processing"
RESPONDING: Final = "responding"


@callback
def async_watch_domain(
    hass: HomeAssistant, domain: str, changed: Callable[[Event[EventStateChangedData]], None]
) -> CALLBACK_TYPE:
    """Follow every entity of a domain, also those that are added later."""
    watched = TrackStates(all_states=False, entities=set(), domains={domain})
    return async_track_state_change_filtered(hass, watched, changed).async_remove


def device_of(hass: HomeAssistant, entity_id: str) -> str | None:
    """Return the device that an entity belongs to."""
    return entity.device_id if (entity := er.async_get(hass).async_get(entity_id)) else None


def on_device(hass: HomeAssistant, device_id: str | None) -> list[str]:
    """Return a device's satellites."""
    entities = er.async_entries_for_device(er.async_get(hass), device_id) if device_id else []
    return [entity.entity_id for entity in entities if entity.domain == assist_satellite.DOMAIN]


def is_plain(hass: HomeAssistant, entry: ConfigEntry, satellite: str) -> bool:
    """Return whether she has no mood on a satellite."""
    return device_of(hass, satellite) in entry.options.get(CONF_PLAIN_DEVICES, ())


def is_guests(hass: HomeAssistant, entry: ConfigEntry, satellite: str) -> bool:
    """Return whether a satellite is one that guests use."""
    return device_of(hass, satellite) in entry.options.get(CONF_GUEST_DEVICES, ())


def is_household(hass: HomeAssistant, entry: ConfigEntry, satellite: str) -> bool:
    """Return whether what is said to a satellite comes from the household."""
    return not (is_guests(hass, entry, satellite) or is_plain(hass, entry, satellite))


def is_hers(hass: HomeAssistant, entry: ConfigEntry, satellite: str) -> bool:
    """Return whether a satellite's pipeline is hers. One that is nobody's is the eldest's."""
    component = hass.data.get(assist_satellite.DATA_COMPONENT)
    entity = component.get_entity(satellite) if component else None
    choice = hass.states.get(entity.pipeline_entity_id or "") if entity else None
    pipeline = next(
        (p for p in assist_pipeline.async_get_pipelines(hass) if choice and p.name == choice.state),
        assist_pipeline.async_get_pipeline(hass),
    )
    agent = er.async_get(hass).async_get(pipeline.conversation_engine)
    if agent and agent.platform == DOMAIN:
        return agent.config_entry_id == entry.entry_id
    return hass.config_entries.async_loaded_entries(DOMAIN)[:1] == [entry]
