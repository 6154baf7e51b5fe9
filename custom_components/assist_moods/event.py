"""Her quick feelings."""

from typing import override

from homeassistant.components.event import EventEntity
from homeassistant.core import HomeAssistant, callback
from homeassistant.helpers.dispatcher import async_dispatcher_connect
from homeassistant.helpers.entity_platform import AddConfigEntryEntitiesCallback

from .core.signals import CHANGED
from .entity import MoodsOnEntity
from .mood.change import Change
from .runtime import MoodsConfigEntry

PARALLEL_UPDATES = 0


async def async_setup_entry(
    _hass: HomeAssistant,
    entry: MoodsConfigEntry,
    async_add_entities: AddConfigEntryEntitiesCallback,
) -> None:
    """Add the event entity."""
    async_add_entities([Feeling(entry, "feeling")])


class Feeling(MoodsOnEntity, EventEntity):
    """Fires with each feeling that she shows."""

    @override
    async def async_added_to_hass(self) -> None:
        """Listen for feelings."""
        await super().async_added_to_hass()
        signal = CHANGED.format(self.entry.entry_id)
        self.async_on_remove(async_dispatcher_connect(self.hass, signal, self._async_changed))

    @override
    def shown(self) -> object:
        """Return what decides how the entity looks between feelings."""
        return self.available, self.event_types

    @property
    @override
    def event_types(self) -> list[str]:
        """Return the feelings in the moods file."""
        return list(self.coordinator.rules.character.feelings)

    @callback
    def _async_changed(self, change: Change) -> None:
        if change.feeling:
            reason = self.coordinator.wording.reason(change.cause, change.reason)
            self._trigger_event(change.feeling, {"reason": reason, "cause": change.cause.value})
            self.async_write_ha_state()
