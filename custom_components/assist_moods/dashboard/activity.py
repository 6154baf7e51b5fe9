"""Whether she is listening, thinking or speaking."""

from typing import Final

from homeassistant.const import Platform
from homeassistant.core import HomeAssistant, callback

from ..home.satellites import character_of
from ..runtime import MoodsConfigEntry

# A satellite's states. When rooms differ, the first of these shows.
_BUSY: Final = ("responding", "listening", "processing")


@callback
def async_activity(hass: HomeAssistant, entry: MoodsConfigEntry) -> str:
    """Return what her satellites are doing."""
    busy = {
        state.state
        for state in hass.states.async_all(Platform.ASSIST_SATELLITE)
        if state.state in _BUSY and character_of(hass, state.entity_id) == entry.entry_id
    }
    return next((activity for activity in _BUSY if activity in busy), "idle")
