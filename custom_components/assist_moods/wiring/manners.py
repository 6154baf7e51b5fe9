"""Connects her mannerisms and chat rooms to the companion."""

from homeassistant.core import HomeAssistant
from homeassistant.helpers.dispatcher import async_dispatcher_connect

from ..rooms.rooms import Rooms
from ..runtime import MoodsConfigEntry
from ..signals import TURN_ENDED
from ..speaking.habits import Habits


async def async_setup_entry(hass: HomeAssistant, entry: MoodsConfigEntry) -> None:
    """Start."""
    her = entry.runtime_data
    her.rooms = Rooms(hass, entry, her.companion, her.initiative, her.dice)
    habits = Habits(hass, entry, her.companion, her.initiative, her.dice)
    her.router.habits.append(habits.hesitate)
    entry.async_on_unload(
        async_dispatcher_connect(hass, TURN_ENDED.format(entry.entry_id), habits.async_turn_ended)
    )
