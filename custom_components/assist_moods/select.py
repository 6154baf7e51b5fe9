"""The setting that chooses how far her voice follows her mood."""

from typing import get_args, override

from homeassistant.components.select import SelectEntity
from homeassistant.const import EntityCategory
from homeassistant.core import HomeAssistant
from homeassistant.helpers.entity_platform import AddConfigEntryEntitiesCallback

from .character.tint import VoiceRange
from .entity import UpdatingEntity
from .runtime import MoodsConfigEntry

PARALLEL_UPDATES = 0


async def async_setup_entry(
    _hass: HomeAssistant,
    entry: MoodsConfigEntry,
    async_add_entities: AddConfigEntryEntitiesCallback,
) -> None:
    """Add the select."""
    async_add_entities([VoiceRangeSelect(entry)])


class VoiceRangeSelect(UpdatingEntity, SelectEntity):
    """Subtle or expressive."""

    _attr_entity_category = EntityCategory.CONFIG

    def __init__(self, entry: MoodsConfigEntry) -> None:
        """Offer the ranges."""
        super().__init__(entry, "voice_range")
        self._attr_options = list(get_args(VoiceRange))

    @override
    def shown(self) -> object:
        """Return the setting."""
        return self.current_option

    @property
    @override
    def current_option(self) -> str:
        """Return the setting."""
        return self.coordinator.settings.voice_range

    @override
    async def async_select_option(self, option: str) -> None:
        """Change the setting."""
        self.coordinator.change_settings(voice_range=option)
