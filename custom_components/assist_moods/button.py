"""The buttons: Reset, Stop and Snooze."""

from typing import override

from homeassistant.components.button import ButtonEntity
from homeassistant.const import EntityCategory
from homeassistant.core import HomeAssistant
from homeassistant.helpers.entity_platform import AddConfigEntryEntitiesCallback
from homeassistant.util import dt as dt_util

from .core.speaker import refuse_guest_user
from .entity import CharacterEntity
from .mood.events import Reset
from .reminders.manager import SNOOZE
from .runtime import MoodsConfigEntry

PARALLEL_UPDATES = 0


async def async_setup_entry(
    _hass: HomeAssistant,
    entry: MoodsConfigEntry,
    async_add_entities: AddConfigEntryEntitiesCallback,
) -> None:
    """Add the buttons."""
    async_add_entities(
        [ResetButton(entry, "reset"), StopButton(entry, "stop"), SnoozeButton(entry, "snooze")]
    )


class ResetButton(CharacterEntity, ButtonEntity):
    """Back to rest, and back from walking away."""

    _attr_entity_category = EntityCategory.CONFIG

    @override
    async def async_press(self) -> None:
        """Reset her, unless a guest user pressed it."""
        refuse_guest_user(self._context, self.entry.options)
        self.coordinator.feed(Reset())


class StopButton(CharacterEntity, ButtonEntity):
    """Stops her alarms, wherever they ring."""

    @override
    async def async_press(self) -> None:
        """Stop them, unless a guest user pressed it."""
        refuse_guest_user(self._context, self.entry.options)
        self.runtime.reminders.stop(self.runtime.reminders.sounding())


class SnoozeButton(CharacterEntity, ButtonEntity):
    """Snoozes her alarms, wherever they ring."""

    @override
    async def async_press(self) -> None:
        """Snooze them, unless a guest user pressed it."""
        refuse_guest_user(self._context, self.entry.options)
        manager = self.runtime.reminders
        await manager.async_snooze(manager.snoozable_at(()), dt_util.utcnow() + SNOOZE)
