"""Her alarms and reminders, as a to-do list."""

from typing import override

from homeassistant.components.conversation import DOMAIN as CONVERSATION_DOMAIN
from homeassistant.components.homeassistant.exposed_entities import async_expose_entity
from homeassistant.components.todo import (
    TodoItem,
    TodoItemStatus,
    TodoListEntity,
    TodoListEntityFeature,
)
from homeassistant.core import HomeAssistant, callback
from homeassistant.helpers.entity_platform import AddConfigEntryEntitiesCallback
from homeassistant.helpers.event import async_track_time_change
from homeassistant.helpers.translation import async_get_translations

from .announce.satellite_repairs import async_check_satellites
from .const import CONF_SATELLITES, DOMAIN
from .core.errors import invalid
from .entity import CharacterEntity
from .reminders import items
from .reminders.language import Language
from .reminders.reminder import Reminder
from .reminders.store import MOST_REMINDERS, Change
from .runtime import MoodsConfigEntry

PARALLEL_UPDATES = 0


async def async_setup_entry(
    _hass: HomeAssistant,
    entry: MoodsConfigEntry,
    async_add_entities: AddConfigEntryEntitiesCallback,
) -> None:
    """Add the list."""
    async_add_entities([ReminderList(entry)])


class ReminderList(CharacterEntity, TodoListEntity):
    """An item with a due time rings then."""

    _attr_supported_features = (
        TodoListEntityFeature.CREATE_TODO_ITEM
        | TodoListEntityFeature.UPDATE_TODO_ITEM
        | TodoListEntityFeature.DELETE_TODO_ITEM
        | TodoListEntityFeature.SET_DUE_DATE_ON_ITEM
        | TodoListEntityFeature.SET_DUE_DATETIME_ON_ITEM
        | TodoListEntityFeature.SET_DESCRIPTION_ON_ITEM
    )

    def __init__(self, entry: MoodsConfigEntry) -> None:
        """Show the entry's reminders."""
        super().__init__(entry, "reminders")
        self._manager = self.runtime.reminders
        self._store = self._manager.store

    @property
    def _language(self) -> Language:
        return self._manager.languages.written(self.hass.config.language)

    @override
    async def async_added_to_hass(self) -> None:
        """Show the list, and update whenever it changes."""
        await super().async_added_to_hass()
        # Lists are exposed to Assist by default, and through it to guests.
        if self.registry_entry and CONVERSATION_DOMAIN not in self.registry_entry.options:
            async_expose_entity(self.hass, CONVERSATION_DOMAIN, self.entity_id, should_expose=False)

        words = await async_get_translations(self.hass, self._language.code, "common", [DOMAIN])
        skipped_note = words[f"component.{DOMAIN}.common.skipped"]

        @callback
        def show(_now: object = None) -> None:
            done = (reminder for reminder in self._store.reminders.values() if reminder.done)
            language, shown = self._language, (*self._store.pending, *done)
            self._attr_todo_items = [items.as_item(r, language, skipped_note) for r in shown]
            self.async_write_ha_state()

        show()
        self.async_on_remove(self._store.async_listen(show))
        # A description may say "today" or "tomorrow".
        self.async_on_remove(async_track_time_change(self.hass, show, minute=0, second=0))

    @override
    async def async_create_todo_item(self, item: TodoItem) -> None:
        """Add a reminder."""
        blank, language = Reminder(message="", language=self.hass.config.language), self._language
        description = await self.hass.async_add_executor_job(
            items.read_description, blank, item, language
        )

        def plan() -> Change:
            if not self._store.has_room(1, None):
                raise invalid("list_full", most=MOST_REMINDERS)
            return Change(put=[items.edited(blank, item, description, language)])

        await self._store.async_commit(plan)
        async_check_satellites(self.hass, self.entry, self.entry.options.get(CONF_SATELLITES, ()))

    @override
    async def async_update_todo_item(self, item: TodoItem) -> None:
        """Change a reminder. Ticking one stops it, and a repeating one skips its next time."""
        language, is_ticked = self._language, item.status == TodoItemStatus.COMPLETED
        description = await self.hass.async_add_executor_job(
            items.read_description, self._stored(item), item, language
        )

        def plan() -> Change:
            before = self._stored(item)
            reminder = items.edited(before, item, description, language)
            rings = self._store.rings_of(before)
            unread = [u.uid for u in self._store.contents.unread.values() if u.reminder == item.uid]
            if is_ticked and not before.done:
                # While it rings, the tick is about that ring and not about the next time.
                reminder = reminder if rings and reminder.repeat else items.ticked(reminder)
            elif before.done and not is_ticked:
                reminder = items.unticked(reminder)
            if is_ticked or reminder.due != before.due:
                return Change(put=[reminder], finish=rings, read=unread)
            return Change(put=[reminder])

        await self._store.async_commit(plan)

    @override
    async def async_delete_todo_items(self, uids: list[str]) -> None:
        """Remove reminders."""
        await self._store.async_commit(lambda: Change(delete=uids))

    def _stored(self, item: TodoItem) -> Reminder:
        if (reminder := self._store.reminders.get(item.uid or "")) is None:
            raise invalid("unknown_reminder")
        return reminder
