"""Triggers for the automation editor."""

from typing import ClassVar, Final, override

import probatio

from homeassistant.components.event import ATTR_EVENT_TYPE
from homeassistant.const import CONF_OPTIONS, STATE_OFF, STATE_ON, Platform
from homeassistant.core import CALLBACK_TYPE, HomeAssistant, State, callback
from homeassistant.helpers.automation import DomainSpec
from homeassistant.helpers.trigger import (
    ENTITY_STATE_TRIGGER_SCHEMA,
    EntityTargetStateTriggerBase,
    EntityTriggerBase,
    NotTriggeredReasonReporter,
    StatelessEntityTriggerBase,
    Trigger,
    TriggerActionRunner,
    TriggerConfig,
    TriggerNotTriggeredReporter,
)
from homeassistant.helpers.typing import ConfigType

from .signal_triggers import Homecoming, InNeed
from .targets import NAMES, async_require_target, with_key
from .wanted_names import WantedNames


def _with_names(option: str) -> probatio.Schema:
    return ENTITY_STATE_TRIGGER_SCHEMA.extend(
        {probatio.Required(CONF_OPTIONS, default={}): {probatio.Optional(option): NAMES}}
    )


class _HerTrigger(EntityTriggerBase):
    """Watches one entity of each targeted character."""

    _key: ClassVar[str]
    _schema = ENTITY_STATE_TRIGGER_SCHEMA

    @override
    @classmethod
    async def async_validate_config(cls, hass: HomeAssistant, config: ConfigType) -> ConfigType:
        await async_require_target(hass, config)
        return await super().async_validate_config(hass, config)

    @override
    def entity_filter(self, entities: set[str]) -> set[str]:
        return with_key(self._hass, entities, self._key)


class _NameTrigger(_HerTrigger):
    """Fires when her entity takes one of the wanted values, or any if none is wanted."""

    def __init__(self, hass: HomeAssistant, config: TriggerConfig) -> None:
        super().__init__(hass, config)
        self._wanted = WantedNames(hass, self._key, self._options.get(self._key, ()))

    @override
    async def async_attach_runner(
        self,
        run_action: TriggerActionRunner,
        did_not_trigger: TriggerNotTriggeredReporter | None = None,
    ) -> CALLBACK_TYPE:
        stop_firing = await super().async_attach_runner(run_action, did_not_trigger)
        stop_watching = await self._wanted.async_watch(self._target)

        @callback
        def detach() -> None:
            stop_firing()
            stop_watching()

        return detach

    @override
    def is_valid_state(
        self, state: State, report_not_triggered: NotTriggeredReasonReporter
    ) -> bool:
        return not self._wanted or self._get_tracked_value(state) in self._wanted


class MoodChanged(_NameTrigger):
    """Her mood changed."""

    _key = "mood"
    _domain_specs = {Platform.SENSOR: DomainSpec()}  # noqa: RUF012
    _schema = _with_names("mood")


class Feeling(_NameTrigger, StatelessEntityTriggerBase):
    """She showed a feeling."""

    _key = "feeling"
    _domain_specs = {Platform.EVENT: DomainSpec(value_source=ATTR_EVENT_TYPE)}  # noqa: RUF012
    _schema = _with_names("feeling")


class WalkedAway(_HerTrigger, EntityTargetStateTriggerBase):
    """She walked away."""

    _key = "walked_away"
    _domain_specs = {Platform.BINARY_SENSOR: DomainSpec()}  # noqa: RUF012
    _to_states = {STATE_ON}  # noqa: RUF012


class CameBack(WalkedAway):
    """She came back."""

    _to_states = {STATE_OFF}  # noqa: RUF012


TRIGGERS: Final[dict[str, type[Trigger]]] = {
    "came_back": CameBack,
    "feeling": Feeling,
    "homecoming": Homecoming,
    "in_need": InNeed,
    "mood_changed": MoodChanged,
    "walked_away": WalkedAway,
}


async def async_get_triggers(_hass: HomeAssistant) -> dict[str, type[Trigger]]:
    """Return the triggers."""
    return TRIGGERS
