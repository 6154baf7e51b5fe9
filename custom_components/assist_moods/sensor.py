"""Her mood, dials and score, and the next alarm."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from datetime import datetime
from typing import Any, override

from homeassistant.components.sensor import (
    SensorDeviceClass,
    SensorEntity,
    SensorEntityDescription,
    SensorStateClass,
)
from homeassistant.const import PERCENTAGE
from homeassistant.core import HomeAssistant
from homeassistant.helpers.entity_platform import AddConfigEntryEntitiesCallback
from homeassistant.helpers.typing import StateType

from . import status
from .entity import CharacterEntity, UpdatingEntity
from .runtime import MoodsConfigEntry, Runtime

PARALLEL_UPDATES = 0


@dataclass(frozen=True, kw_only=True)
class MoodsSensorDescription(SensorEntityDescription):
    """Describes one of her sensors."""

    value_fn: Callable[[Runtime], StateType | datetime]
    attributes_fn: Callable[[Runtime], Mapping[str, Any] | None] = lambda _: None
    options_fn: Callable[[Runtime], list[str] | None] = lambda _: None
    needs_moods: bool = True


def _last_talked(runtime: Runtime) -> datetime | None:
    state = runtime.coordinator.state
    return None if state.last_talked is None else state.when(int(state.last_talked))


SENSORS = (
    MoodsSensorDescription(
        key="mood",
        device_class=SensorDeviceClass.ENUM,
        value_fn=lambda runtime: runtime.coordinator.shown.label.mood,
        options_fn=lambda runtime: runtime.coordinator.rules.character.moods,
        attributes_fn=lambda runtime: {
            **status.bands(runtime),
            **status.last_reason(runtime),
            "prompt_line": runtime.coordinator.style(private=True).line,
            "character": runtime.coordinator.rules.identity.preset.value,
            "pronouns": runtime.coordinator.rules.identity.pronouns.value,
            "labels": runtime.coordinator.labels,
        },
    ),
    MoodsSensorDescription(
        key="energy",
        state_class=SensorStateClass.MEASUREMENT,
        suggested_display_precision=2,
        value_fn=lambda runtime: status.dial(runtime.coordinator.state.dials.energy),
    ),
    MoodsSensorDescription(
        key="warmth",
        state_class=SensorStateClass.MEASUREMENT,
        suggested_display_precision=2,
        value_fn=lambda runtime: status.dial(runtime.coordinator.state.dials.warmth),
    ),
    MoodsSensorDescription(
        key="score",
        state_class=SensorStateClass.MEASUREMENT,
        suggested_display_precision=0,
        value_fn=lambda runtime: round(runtime.coordinator.state.dials.score),
        attributes_fn=status.score_attributes,
    ),
    MoodsSensorDescription(
        key="last_talked",
        device_class=SensorDeviceClass.TIMESTAMP,
        value_fn=_last_talked,
        needs_moods=False,
    ),
    MoodsSensorDescription(
        key="gpu_load",
        native_unit_of_measurement=PERCENTAGE,
        state_class=SensorStateClass.MEASUREMENT,
        suggested_display_precision=0,
        value_fn=lambda runtime: runtime.home.gpu.load,
        needs_moods=False,
    ),
)


async def async_setup_entry(
    _hass: HomeAssistant,
    entry: MoodsConfigEntry,
    async_add_entities: AddConfigEntryEntitiesCallback,
) -> None:
    """Add her sensors."""
    async_add_entities(MoodsSensor(entry, description) for description in SENSORS)
    async_add_entities([NextAlarmSensor(entry, "next_alarm")])


class MoodsSensor(UpdatingEntity, SensorEntity):
    """One of her sensors."""

    entity_description: MoodsSensorDescription
    _unrecorded_attributes = frozenset(
        {"character", "labels", "pronouns", "prompt_line", "last_shift"}
    )

    def __init__(self, entry: MoodsConfigEntry, description: MoodsSensorDescription) -> None:
        """Set up the described sensor."""
        super().__init__(entry, description.key)
        self.entity_description = description

    @override
    def shown(self) -> object:
        """Return what decides how the sensor looks."""
        return self.available, self.native_value, self.options, self.extra_state_attributes

    @property
    @override
    def available(self) -> bool:
        """Return whether the sensor has a meaning just now."""
        return self.coordinator.settings.moods or not self.entity_description.needs_moods

    @property
    @override
    def native_value(self) -> StateType | datetime:
        """Return the value."""
        return self.entity_description.value_fn(self.runtime)

    @property
    @override
    def options(self) -> list[str] | None:
        """Return the possible values, which the moods file may change."""
        return self.entity_description.options_fn(self.runtime)

    @property
    @override
    def extra_state_attributes(self) -> Mapping[str, Any] | None:
        """Return the attributes."""
        return self.entity_description.attributes_fn(self.runtime)


class NextAlarmSensor(CharacterEntity, SensorEntity):
    """When her next alarm rings."""

    _attr_device_class = SensorDeviceClass.TIMESTAMP

    @override
    async def async_added_to_hass(self) -> None:
        """Update whenever the list changes."""
        await super().async_added_to_hass()
        self.async_on_remove(self.runtime.reminders.store.async_listen(self.async_write_ha_state))

    @property
    @override
    def native_value(self) -> datetime | None:
        """Return the time, or None if no alarm is set."""
        return self.runtime.reminders.next_alarm
