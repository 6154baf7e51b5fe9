"""The settings that are numbers."""

from typing import override

from homeassistant.components.number import (
    NumberDeviceClass,
    NumberEntity,
    NumberEntityDescription,
    NumberMode,
)
from homeassistant.const import PERCENTAGE, EntityCategory, UnitOfTime
from homeassistant.core import HomeAssistant
from homeassistant.helpers.entity_platform import AddConfigEntryEntitiesCallback

from .core.errors import invalid
from .entity import UpdatingEntity
from .runtime import MoodsConfigEntry

PARALLEL_UPDATES = 0

_COUNTS = ("walk_away_after",)
# Automations know these by the ids that their longer names give.
_NAMES_FOR_IDS = {"Minutes away": "Walk away minutes"}

NUMBERS = (
    NumberEntityDescription(
        key="intensity", native_min_value=0, native_max_value=2, native_step=0.1
    ),
    NumberEntityDescription(
        key="resting_warmth", native_min_value=-1, native_max_value=1, native_step=0.05
    ),
    NumberEntityDescription(
        key="recovery", native_min_value=0, native_max_value=1, native_step=0.05
    ),
    NumberEntityDescription(
        key="chattiness",
        native_min_value=0,
        native_max_value=100,
        native_step=5,
        native_unit_of_measurement=PERCENTAGE,
    ),
    NumberEntityDescription(
        key="walk_away_after",
        mode=NumberMode.BOX,
        native_min_value=1,
        native_max_value=20,
        native_step=1,
    ),
    NumberEntityDescription(
        key="walk_away_minutes",
        device_class=NumberDeviceClass.DURATION,
        mode=NumberMode.BOX,
        native_min_value=1,
        native_max_value=240,
        native_step=1,
        native_unit_of_measurement=UnitOfTime.MINUTES,
    ),
)


async def async_setup_entry(
    _hass: HomeAssistant,
    entry: MoodsConfigEntry,
    async_add_entities: AddConfigEntryEntitiesCallback,
) -> None:
    """Add the numbers."""
    async_add_entities(SettingNumber(entry, description) for description in NUMBERS)


class SettingNumber(UpdatingEntity, NumberEntity):
    """The setting that has the description's key for its name."""

    _attr_entity_category = EntityCategory.CONFIG

    def __init__(self, entry: MoodsConfigEntry, description: NumberEntityDescription) -> None:
        """Set up the described number."""
        super().__init__(entry, description.key)
        self.entity_description = description

    @property
    @override
    def suggested_object_id(self) -> str | None:
        """Return the name that her entity id is made from."""
        name = super().suggested_object_id
        return name and _NAMES_FOR_IDS.get(name, name)

    @override
    def shown(self) -> object:
        """Return the setting."""
        return self.native_value

    @property
    @override
    def native_value(self) -> float:
        """Return the setting."""
        return float(getattr(self.coordinator.settings, self.entity_description.key))

    @override
    async def async_set_native_value(self, value: float) -> None:
        """Change the setting."""
        if self.entity_description.key in _COUNTS and value % 1:
            raise invalid("not_whole", value=value)
        self.coordinator.change_settings(**{self.entity_description.key: value})
