"""Builds the reminders' parts, and starts them."""

from homeassistant.components import assist_pipeline
from homeassistant.config_entries import ConfigEntry
from homeassistant.core import HomeAssistant, callback
from homeassistant.helpers.start import async_at_started

from ..announce.announcer import Announcer
from ..core.coordinator import MoodCoordinator
from ..reader.readers import Readers
from .calendars import Calendars
from .language import load_languages
from .manager import ReminderManager
from .ringer import Ringer
from .schedule import Schedule
from .store import ReminderStore
from .timers import async_watch_timers
from .wording import RingWording


async def async_load_reminders(
    hass: HomeAssistant,
    entry: ConfigEntry,
    coordinator: MoodCoordinator,
    readers: Readers,
    announcer: Announcer,
) -> ReminderManager:
    """Load the list. Nothing rings before `async_start_ringing`."""
    languages = await hass.async_add_executor_job(load_languages)
    # So that the first "remind me" does not wait for its grammar to be built.
    if language := languages.get(assist_pipeline.async_get_pipeline(hass).language):
        await hass.async_add_executor_job(lambda: language.grammar)
    store = await ReminderStore.async_open(hass, entry)
    wording = RingWording(hass, entry, coordinator, readers, languages)
    return ReminderManager(hass, store, Ringer(hass, entry, store, announcer, wording), languages)


@callback
def async_start_ringing(hass: HomeAssistant, entry: ConfigEntry, manager: ReminderManager) -> None:
    """Start ringing once Home Assistant has started, when her voice and the satellites exist."""

    @callback
    def start(_hass: HomeAssistant) -> None:
        manager.ringer.async_start()
        Schedule(hass, entry, manager.store)
        Calendars(hass, entry, manager.store)
        async_watch_timers(hass, entry, manager.store)

    entry.async_on_unload(async_at_started(hass, start))
