"""Whether she has walked away."""

from typing import Any, override

from homeassistant.components.binary_sensor import BinarySensorEntity
from homeassistant.core import HomeAssistant
from homeassistant.helpers.entity_platform import AddConfigEntryEntitiesCallback

from .entity import MoodsOnEntity
from .runtime import MoodsConfigEntry

PARALLEL_UPDATES = 0


async def async_setup_entry(
    _hass: HomeAssistant,
    entry: MoodsConfigEntry,
    async_add_entities: AddConfigEntryEntitiesCallback,
) -> None:
    """Add the sensor."""
    async_add_entities([WalkedAway(entry, "walked_away")])


class WalkedAway(MoodsOnEntity, BinarySensorEntity):
    """On from her parting line until she is back."""

    @property
    @override
    def is_on(self) -> bool:
        """Return whether she is away."""
        return self.coordinator.state.away

    @property
    @override
    def extra_state_attributes(self) -> dict[str, Any]:
        """Return when she will be back."""
        back_at = self.coordinator.back_at
        return {"back_at": back_at and back_at.isoformat(timespec="seconds")}
