"""Connects reminders and announcements to the companion."""

from homeassistant.components import assist_pipeline
from homeassistant.core import HomeAssistant, callback
from homeassistant.helpers.start import async_at_started

from ..reminders.book import Book
from ..reminders.calendars import Calendars
from ..reminders.desk import Desk
from ..reminders.dialogue import Dialogue
from ..reminders.language import load_languages
from ..reminders.ringer import Ringer
from ..reminders.schedule import Schedule
from ..reminders.timers import async_watch_timers
from ..reminders.tools import ReminderTools
from ..reminders.wording import Wording
from ..runtime import MoodsConfigEntry


async def async_setup_entry(hass: HomeAssistant, entry: MoodsConfigEntry) -> None:
    """Open the list."""
    her = entry.runtime_data
    languages = await hass.async_add_executor_job(load_languages)
    book = Book(hass, entry)
    await book.async_load()
    wording = Wording(hass, entry, her.companion, her.readers, languages)
    ringer = Ringer(hass, entry, book, her.announcer, wording)
    her.reminders = Desk(hass, book, ringer, languages)
    her.router.sentences.append(Dialogue(hass, her.reminders, entry.title).async_answer)
    her.offer(ReminderTools(her.reminders).abilities)

    # So that the first "remind me" does not wait for its grammar to be built.
    if language := languages.get(assist_pipeline.async_get_pipeline(hass).language):
        await hass.async_add_executor_job(lambda: language.grammar)


@callback
def async_start(hass: HomeAssistant, entry: MoodsConfigEntry) -> None:
    """Start ringing, once her voice and the satellites exist."""
    desk = entry.runtime_data.reminders

    @callback
    def start(_hass: HomeAssistant) -> None:
        desk.ringer.async_start()
        Schedule(hass, entry, desk.book)
        Calendars(hass, entry, desk.book)
        async_watch_timers(hass, entry, desk.book)

    entry.async_on_unload(async_at_started(hass, start))
