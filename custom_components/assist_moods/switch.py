"""The settings that are switches."""

from dataclasses import fields
from typing import Any, override

from homeassistant.components.switch import SwitchEntity
from homeassistant.const import EntityCategory
from homeassistant.core import HomeAssistant
from homeassistant.helpers.entity_platform import AddConfigEntryEntitiesCallback

from .entity import UpdatingEntity
from .mood.settings import Settings
from .runtime import MoodsConfigEntry

PARALLEL_UPDATES = 0

SWITCHES = tuple(setting.name for setting in fields(Settings) if setting.type is bool)


async def async_setup_entry(
    _hass: HomeAssistant,
    entry: MoodsConfigEntry,
    async_add_entities: AddConfigEntryEntitiesCallback,
) -> None:
    """Add the switches."""
    async_add_entities(SettingSwitch(entry, setting) for setting in SWITCHES)


class SettingSwitch(UpdatingEntity, SwitchEntity):
    """One setting."""

    _attr_entity_category = EntityCategory.CONFIG

    def __init__(self, entry: MoodsConfigEntry, setting: str) -> None:
        """Set up the switch for the named setting."""
        super().__init__(entry, setting)
        self._setting = setting

    @override
    def shown(self) -> object:
        """Return the setting."""
        return self.is_on

    @property
    @override
    def is_on(self) -> bool:
        """Return the setting."""
        return bool(getattr(self.coordinator.settings, self._setting))

    @override
    async def async_turn_on(self, **kwargs: Any) -> None:
        """Turn the setting on."""
        self.coordinator.change_settings(**{self._setting: True})

    @override
    async def async_turn_off(self, **kwargs: Any) -> None:
        """Turn the setting off."""
        self.coordinator.change_settings(**{self._setting: False})
