"""The reset button."""

from typing import override

from homeassistant.components.button import ButtonEntity
from homeassistant.const import EntityCategory
from homeassistant.core import HomeAssistant
from homeassistant.helpers.entity_platform import AddConfigEntryEntitiesCallback

from .core.speaker import refuse_guest_user
from .entity import CharacterEntity
from .mood.events import Reset
from .runtime import MoodsConfigEntry

PARALLEL_UPDATES = 0


async def async_setup_entry(
    _hass: HomeAssistant,
    entry: MoodsConfigEntry,
    async_add_entities: AddConfigEntryEntitiesCallback,
) -> None:
    """Add the button."""
    async_add_entities([ResetButton(entry, "reset")])


class ResetButton(CharacterEntity, ButtonEntity):
    """Back to rest, and back from walking away."""

    _attr_entity_category = EntityCategory.CONFIG

    @override
    async def async_press(self) -> None:
        """Reset her, unless a guest user pressed it."""
        refuse_guest_user(self._context, self.entry.options)
        self.coordinator.feed(Reset())
