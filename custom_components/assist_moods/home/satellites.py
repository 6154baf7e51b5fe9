"""Looks up the home's voice satellites, and whose they are."""

import asyncio
from collections.abc import Callable
from typing import Final

from homeassistant.components import assist_satellite
from homeassistant.config_entries import ConfigEntry
from homeassistant.const import ATTR_SUPPORTED_FEATURES, STATE_PLAYING, Platform
from homeassistant.core import CALLBACK_TYPE, Event, EventStateChangedData, HomeAssistant, callback
from homeassistant.helpers import entity_registry as er
from homeassistant.helpers.event import (
    TrackStates,
    async_track_state_change_event,
    async_track_state_change_filtered,
)

from ..const import CONF_GUEST_DEVICES, CONF_PLAIN_DEVICES, DOMAIN
from ..core.speaker import device_of
from ..ha_compat.satellite_pipeline import pipeline_of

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


def on_device(hass: HomeAssistant, device_id: str | None) -> list[str]:
    """Return a device's satellites."""
    entities = er.async_entries_for_device(er.async_get(hass), device_id) if device_id else []
    return [entity.entity_id for entity in entities if entity.domain == assist_satellite.DOMAIN]


def can_announce(hass: HomeAssistant, satellite: str) -> bool:
    """Return False for a satellite that says that it takes no announcements."""
    announce = assist_satellite.AssistSatelliteEntityFeature.ANNOUNCE
    state = hass.states.get(satellite)
    return not state or bool(state.attributes.get(ATTR_SUPPORTED_FEATURES, announce) & announce)


def can_listen(hass: HomeAssistant, satellite: str) -> bool:
    """Return whether a satellite can open its microphone without a wake word."""
    state = hass.states.get(satellite)
    features = state.attributes.get(ATTR_SUPPORTED_FEATURES, 0) if state else 0
    return bool(features & assist_satellite.AssistSatelliteEntityFeature.START_CONVERSATION)


def plays_a_first_sound(hass: HomeAssistant, satellite: str) -> bool:
    """Return whether a satellite plays the sound that comes before an announcement's words."""
    row = er.async_get(hass).async_get(satellite)
    return not row or row.platform != "wyoming"


def exists(hass: HomeAssistant, satellite: str) -> bool:
    """Return whether there is such a satellite, online or not."""
    return bool(hass.states.get(satellite)) or er.async_get(hass).async_is_registered(satellite)


def players_of(hass: HomeAssistant, satellite: str) -> list[str]:
    """Return the media players of a satellite's device, which show when it makes any sound."""
    device_id = device_of(hass, satellite)
    entities = er.async_entries_for_device(er.async_get(hass), device_id) if device_id else []
    return [entity.entity_id for entity in entities if entity.domain == Platform.MEDIA_PLAYER]


def is_playing(hass: HomeAssistant, players: list[str]) -> bool:
    """Return whether any of some media players is playing."""
    return any(hass.states.is_state(player, STATE_PLAYING) for player in players)


async def async_wait_until(
    hass: HomeAssistant, entity_ids: list[str], condition: Callable[[], bool], seconds: float
) -> bool:
    """Return whether a condition on some entities holds, now or at any moment within a time."""
    met = asyncio.Event()

    @callback
    def check(_event: object = None) -> None:
        if condition():
            met.set()

    check()
    unsubscribe = async_track_state_change_event(hass, entity_ids, check)
    try:
        async with asyncio.timeout(seconds):
            return await met.wait()
    except TimeoutError:
        return False
    finally:
        unsubscribe()


def is_plain(hass: HomeAssistant, entry: ConfigEntry, satellite: str) -> bool:
    """Return whether she has no mood on a satellite."""
    return device_of(hass, satellite) in entry.options.get(CONF_PLAIN_DEVICES, ())


def is_guests(hass: HomeAssistant, entry: ConfigEntry, satellite: str) -> bool:
    """Return whether a satellite is one that guests use."""
    return device_of(hass, satellite) in entry.options.get(CONF_GUEST_DEVICES, ())


def is_household(hass: HomeAssistant, entry: ConfigEntry, satellite: str) -> bool:
    """Return whether what is said to a satellite comes from the household."""
    return not (is_guests(hass, entry, satellite) or is_plain(hass, entry, satellite))


def character_of(hass: HomeAssistant, satellite: str) -> str | None:
    """Return the entry id of the character that answers on a satellite, if one does."""
    agent = er.async_get(hass).async_get(pipeline_of(hass, satellite).conversation_engine)
    return agent.config_entry_id if agent and agent.platform == DOMAIN else None


def is_hers(hass: HomeAssistant, entry: ConfigEntry, satellite: str) -> bool:
    """Return whether she looks after a satellite. The first character takes unclaimed ones."""
    if entry_id := character_of(hass, satellite):
        return entry_id == entry.entry_id
    return hass.config_entries.async_loaded_entries(DOMAIN)[:1] == [entry]
