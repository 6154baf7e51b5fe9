"""Lets an announcement through while another integration's is playing.

Not promised: the flag with which a satellite refuses a second announcement. Without it, an urgent
announcement waits for the other one to end.
"""

from homeassistant.components import assist_satellite
from homeassistant.core import HomeAssistant, callback

from .guard import guarded


@callback
def async_make_way(hass: HomeAssistant, satellite: str) -> None:
    """Have a satellite accept the next announcement."""
    with guarded(hass, "interrupting an announcement"):
        entity = hass.data[assist_satellite.DATA_COMPONENT].get_entity(satellite)
        if entity and entity._is_announcing:  # noqa: SLF001
            entity._is_announcing = False  # noqa: SLF001
