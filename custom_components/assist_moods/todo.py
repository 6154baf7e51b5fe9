"""Her alarms and reminders, as a to-do list."""

from dataclasses import replace
from datetime import datetime
from typing import override

from homeassistant.components.conversation import DOMAIN as CONVERSATION_DOMAIN
from homeassistant.components.homeassistant.exposed_entities import async_expose_entity
from homeassistant.components.todo import (
    TodoItem,
    TodoItemStatus,
    TodoListEntity,
    TodoListEntityFeature,
)
from homeassistant.core import HomeAssistant
from homeassistant.helpers.entity_platform import AddConfigEntryEntitiesCallback
from homeassistant.util import dt as dt_util

from .core.errors import invalid
from .entity import CharacterEntity
from .reminders.items import as_item, edited
from .reminders.language import Language
from .reminders.reminder import LONGEST_MESSAGE, Reminder
from .reminders.schedule import moved_on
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

        def show() -> None:
            done = (reminder for reminder in self._store.reminders.values() if reminder.done)
            language = self._language
            self._attr_todo_items = [as_item(r, language) for r in (*self._store.pending, *done)]
            self.async_write_ha_state()

        show()
        self.async_on_remove(self._store.async_listen(show))

    @override
    async def async_create_todo_item(self, item: TodoItem) -> None:
        """Add a reminder."""
        if not self._store.has_room(1, None):
            raise invalid("list_full", most=MOST_REMINDERS)
        blank = Reminder(message="", language=self.hass.config.language)
        self._store.async_put(await self._async_edited(blank, item))

    @override
    async def async_update_todo_item(self, item: TodoItem) -> None:
        """Change a reminder. Ticking one stops it, and a repeating one goes on to its next time."""
        if (before := self._store.reminders.get(item.uid or "")) is None:
            raise invalid("unknown_reminder")
        reminder, now = await self._async_edited(before, item), dt_util.utcnow()
        rings, is_ticked = self._store.rings_of(before), item.status == TodoItemStatus.COMPLETED
        if is_ticked and not before.done:
            if not (reminder.repeat and reminder.due):
                reminder = replace(reminder, done=now)
            elif not (rings or _has_just_rung(reminder.rang, reminder.due)):
                reminder = moved_on(reminder, reminder.due)
        elif before.done and not is_ticked:
            # Unticking what has rung must not make it ring again at once.
            has_rung = reminder.due and reminder.due <= now
            reminder = replace(reminder, done=None, due=None if has_rung else reminder.due)
        self._store.async_put(reminder)
        if rings and (is_ticked or reminder.due != before.due):
            self._store.async_finish(*rings)

    @override
    async def async_delete_todo_items(self, uids: list[str]) -> None:
        """Remove reminders."""
        await self._store.async_commit(lambda: Change(delete=uids))

    async def _async_edited(self, reminder: Reminder, item: TodoItem) -> Reminder:
        if max(len(item.summary or ""), len(item.description or "")) > LONGEST_MESSAGE:
            raise invalid("too_long", most=LONGEST_MESSAGE)
        return await self.hass.async_add_executor_job(edited, reminder, item, self._language)


def _has_just_rung(rang: datetime | None, due: datetime) -> bool:
    """Whether a tick is about the last time and not the next: pills are ticked once taken."""
    return rang is not None and dt_util.utcnow() - rang < due - dt_util.utcnow()
