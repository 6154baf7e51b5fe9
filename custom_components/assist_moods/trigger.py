"""Triggers for the automation editor."""

from typing import ClassVar, Final, override

import probatio

from homeassistant.components.event import ATTR_EVENT_TYPE
from homeassistant.const import CONF_OPTIONS, STATE_OFF, STATE_ON, Platform
from homeassistant.core import HomeAssistant, State
from homeassistant.helpers.automation import DomainSpec
from homeassistant.helpers.trigger import (
    ENTITY_STATE_TRIGGER_SCHEMA,
    EntityTriggerBase,
    NotTriggeredReasonReporter,
    StatelessEntityTriggerBase,
    Trigger,
)

from .targets import NAMES, with_key


def _with_names(option: str) -> probatio.Schema:
    return ENTITY_STATE_TRIGGER_SCHEMA.extend(
        {probatio.Required(CONF_OPTIONS, default={}): {probatio.Optional(option): NAMES}}
    )


class _HerTrigger(EntityTriggerBase):
    """Fires when one of her entities takes one of the wanted values, or any if none is."""

    _key: ClassVar[str]
    _schema = ENTITY_STATE_TRIGGER_SCHEMA

    def _wanted(self) -> list[str]:
        return list(self._options.get(self._key, ()))

    @override
    def entity_filter(self, entities: set[str]) -> set[str]:
        return with_key(self._hass, entities, self._key)

    @override
    def is_valid_state(
        self, state: State, report_not_triggered: NotTriggeredReasonReporter
    ) -> bool:
        return not self._wanted() or self._get_tracked_value(state) in self._wanted()


class MoodChanged(_HerTrigger):
    """Her mood changed."""

    _key = "mood"
    _domain_specs = {Platform.SENSOR: DomainSpec()}  # noqa: RUF012
    _schema = _with_names("mood")


class Feeling(_HerTrigger, StatelessEntityTriggerBase):
    """She showed a feeling."""

    _key = "feeling"
    _domain_specs = {Platform.EVENT: DomainSpec(value_source=ATTR_EVENT_TYPE)}  # noqa: RUF012
    _schema = _with_names("feeling")


class WalkedAway(_HerTrigger):
    """She walked away."""

    _key = "walked_away"
    _domain_specs = {Platform.BINARY_SENSOR: DomainSpec()}  # noqa: RUF012

    @override
    def _wanted(self) -> list[str]:
        return [STATE_ON]


class CameBack(WalkedAway):
    """She came back."""

    @override
    def _wanted(self) -> list[str]:
        return [STATE_OFF]


TRIGGERS: Final[dict[str, type[Trigger]]] = {
    "came_back": CameBack,
    "feeling": Feeling,
    "mood_changed": MoodChanged,
    "walked_away": WalkedAway,
}


async def async_get_triggers(_hass: HomeAssistant) -> dict[str, type[Trigger]]:
    """Return the triggers."""
    return TRIGGERS
