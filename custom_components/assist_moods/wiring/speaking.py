"""Lets her speak outside a turn."""

from homeassistant.core import HomeAssistant

from ..runtime import MoodsConfigEntry
from ..speaking.announcer import Announcer
from ..speaking.initiative import Initiative


async def async_setup_entry(hass: HomeAssistant, entry: MoodsConfigEntry) -> None:
    """Give her an announcer, and the rules for speaking up by herself."""
    her = entry.runtime_data
    her.announcer = Announcer(hass, entry, her.router.open_turns)
    her.initiative = Initiative(
        hass, entry, her.companion, her.announcer, her.presence, her.attention
    )
