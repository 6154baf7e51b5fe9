"""Base classes of her entities."""

from typing import override

from homeassistant.core import callback
from homeassistant.helpers.device_registry import DeviceEntryType, DeviceInfo
from homeassistant.helpers.dispatcher import async_dispatcher_connect
from homeassistant.helpers.entity import Entity

from .const import DOMAIN
from .core.signals import UPDATED
from .runtime import MoodsConfigEntry


class CharacterEntity(Entity):
    """An entity on her device."""

    # The targets in services.yaml, triggers.yaml and conditions.yaml also find her by this.
    _attr_attribution = "Assist Moods"
    _attr_has_entity_name = True
    _attr_should_poll = False

    def __init__(self, entry: MoodsConfigEntry, key: str) -> None:
        """Take `key` for the unique id and the translations."""
        self.entry = entry
        self.runtime = entry.runtime_data
        self.coordinator = entry.runtime_data.coordinator
        self._attr_translation_key = key
        self._attr_unique_id = f"{entry.entry_id}_{key}"
        self._attr_device_info = DeviceInfo(
            entry_type=DeviceEntryType.SERVICE,
            identifiers={(DOMAIN, entry.entry_id)},
            manufacturer="Assist Moods",
            name=entry.title,
        )


class UpdatingEntity(CharacterEntity):
    """An entity that shows part of her state."""

    _shown: object = None

    @override
    async def async_added_to_hass(self) -> None:
        """Update whenever her state changes."""
        await super().async_added_to_hass()
        signal = UPDATED.format(self.entry.entry_id)
        self.async_on_remove(async_dispatcher_connect(self.hass, signal, self._async_follow))

    def shown(self) -> object:
        """Return whatever decides how the entity looks. While that is equal, nothing is written."""
        return self.available, self.state, self.extra_state_attributes

    @callback
    def _async_follow(self) -> None:
        if (shown := self.shown()) != self._shown:
            self._shown = shown
            self.async_write_ha_state()


class MoodsOnEntity(UpdatingEntity):
    """An entity that is unavailable while moods are off."""

    @property
    @override
    def available(self) -> bool:
        """Return whether moods are on."""
        return self.coordinator.settings.moods
