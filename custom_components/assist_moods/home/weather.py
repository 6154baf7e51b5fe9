"""Passes the state of the chosen weather entity to the engine."""

from homeassistant.config_entries import ConfigEntry
from homeassistant.core import HomeAssistant, callback
from homeassistant.helpers.event import async_track_state_change_event

from ..const import CONF_WEATHER
from ..core.coordinator import MoodCoordinator
from ..mood.events import WeatherSeen
from ..mood.tuning import WEATHER


@callback
def async_watch_weather(
    hass: HomeAssistant, entry: ConfigEntry, coordinator: MoodCoordinator
) -> None:
    """Follow the weather until the entry unloads. Unknown weather has no effect."""
    entity_id: str | None = entry.options.get(CONF_WEATHER)

    @callback
    def look(_event: object = None) -> None:
        state = hass.states.get(entity_id) if entity_id else None
        condition = state.state if state and state.state in WEATHER else None
        if condition != coordinator.state.weather:
            coordinator.feed(WeatherSeen(condition))

    look()
    if entity_id:
        entry.async_on_unload(async_track_state_change_event(hass, entity_id, look))
