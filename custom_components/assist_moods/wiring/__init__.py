"""Connects each feature to the companion, so that no feature has to know of it."""

from homeassistant.core import HomeAssistant

from .. import companion
from ..insight import history, memories
from ..insight.journal import async_remove_journal
from ..reminders import book
from ..runtime import MoodsConfigEntry
from ..storage import GuardedStore
from . import home, logbook, manners, memory, reminders, speaking

__all__ = ["async_remove_stores", "async_setup_entry", "reminders"]


async def async_setup_entry(hass: HomeAssistant, entry: MoodsConfigEntry) -> None:
    """Start the features, each of which may use those before it. Her entities come after."""
    for feature in (home, speaking, reminders, manners, memory, logbook):
        await feature.async_setup_entry(hass, entry)


async def async_remove_stores(hass: HomeAssistant, entry: MoodsConfigEntry) -> None:
    """Delete all that was stored for a character."""
    for name in (companion.STORE_NAME, book.STORE_NAME):
        await GuardedStore(hass, entry, name).async_remove()
    for name in (history.STORE_NAME, memories.STORE_NAME):
        await async_remove_journal(hass, entry, name)
