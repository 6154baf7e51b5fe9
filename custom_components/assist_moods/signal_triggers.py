"""Triggers for moments that change no entity, and so leave nothing in the recorder."""

from datetime import timedelta
from typing import Any, ClassVar, Final, override

import probatio

from homeassistant.const import CONF_OPTIONS, CONF_TARGET
from homeassistant.core import CALLBACK_TYPE, HomeAssistant, callback
from homeassistant.helpers import config_validation as cv, entity_registry as er
from homeassistant.helpers.dispatcher import async_dispatcher_connect
from homeassistant.helpers.target import TargetSelection, async_extract_referenced_entity_ids
from homeassistant.helpers.trigger import (
    Trigger,
    TriggerActionRunner,
    TriggerConfig,
    TriggerNotTriggeredReporter,
)
from homeassistant.helpers.typing import ConfigType, VolDictType
from homeassistant.util.signal_type import SignalType

from .core.signals import HOMECOMING, IN_NEED
from .mood.reading import NeedKind

_KIND: Final = "kind"
_AT_LEAST: Final = "at_least"


class _SignalTrigger(Trigger):
    """Fires on a signal from a targeted character, or from any if there is no target."""

    _signal: ClassVar[SignalType[str, dict[str, Any]]]
    _description: ClassVar[str]
    _options_schema: ClassVar[VolDictType]

    @classmethod
    @override
    async def async_validate_config(cls, hass: HomeAssistant, config: ConfigType) -> ConfigType:
        schema = {
            probatio.Optional(CONF_TARGET): cv.TARGET_FIELDS,
            probatio.Required(CONF_OPTIONS, default={}): cls._options_schema,
        }
        return dict(probatio.Schema(schema)(config))

    def __init__(self, hass: HomeAssistant, config: TriggerConfig) -> None:
        super().__init__(hass, config)
        self._target = TargetSelection(config.target or {})
        self._options = config.options or {}

    @override
    async def async_attach_runner(
        self,
        run_action: TriggerActionRunner,
        did_not_trigger: TriggerNotTriggeredReporter | None = None,
    ) -> CALLBACK_TYPE:
        @callback
        def fire(entry_id: str, data: dict[str, Any]) -> None:
            entry = self._hass.config_entries.async_get_entry(entry_id)
            if entry and self._is_targeted(entry_id) and self._is_wanted(data):
                run_action({"name": entry.title, **data}, self._description)

        return async_dispatcher_connect(self._hass, self._signal, fire)

    def _is_targeted(self, entry_id: str) -> bool:
        if not self._target.has_any_target:
            return True
        selected = async_extract_referenced_entity_ids(self._hass, self._target)
        targeted = selected.referenced | selected.indirectly_referenced
        hers = er.async_entries_for_config_entry(er.async_get(self._hass), entry_id)
        return any(entity.entity_id in targeted for entity in hers)

    def _is_wanted(self, data: dict[str, Any]) -> bool:
        raise NotImplementedError


class InNeed(_SignalTrigger):
    """Someone surely asked her for help."""

    _signal = IN_NEED
    _description = "a call for help"
    _options_schema: ClassVar[VolDictType] = {
        probatio.Optional(_KIND): probatio.All(
            probatio.EnsureList(),
            [probatio.All(probatio.Lower, probatio.In([k.value for k in NeedKind]))],
        )
    }

    @override
    def _is_wanted(self, data: dict[str, Any]) -> bool:
        return data[_KIND] in (self._options.get(_KIND) or NeedKind)


class Homecoming(_SignalTrigger):
    """Someone came home after an absence."""

    _signal = HOMECOMING
    _description = "a homecoming"
    _options_schema: ClassVar[VolDictType] = {probatio.Optional(_AT_LEAST): cv.positive_time_period}

    @override
    def _is_wanted(self, data: dict[str, Any]) -> bool:
        at_least: timedelta = self._options.get(_AT_LEAST, timedelta())
        return timedelta(seconds=data["absence"]) >= at_least
