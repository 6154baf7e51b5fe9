"""Conditions for the automation editor."""

from typing import ClassVar, Final, override

import probatio

from homeassistant.const import CONF_OPTIONS, STATE_ON, Platform
from homeassistant.core import HomeAssistant, State
from homeassistant.helpers.automation import DomainSpec
from homeassistant.helpers.condition import (
    ENTITY_STATE_CONDITION_SCHEMA_ANY_ALL,
    Condition,
    ConditionConfig,
    EntityStateConditionBase,
)
from homeassistant.helpers.typing import ConfigType

from .targets import NAMES, async_require_target, with_key
from .wanted_names import WantedNames


class _HerCondition(EntityStateConditionBase):
    """Tests one entity of each targeted character."""

    _key: ClassVar[str]

    @override
    @classmethod
    async def async_validate_config(cls, hass: HomeAssistant, config: ConfigType) -> ConfigType:
        await async_require_target(hass, config)
        return await super().async_validate_config(hass, config)

    @override
    def entity_filter(self, entities: set[str]) -> set[str]:
        return with_key(self._hass, entities, self._key)


class IsInMood(_HerCondition):
    """She is in one of some moods."""

    _key = "mood"
    _domain_specs = {Platform.SENSOR: DomainSpec()}  # noqa: RUF012
    _schema = ENTITY_STATE_CONDITION_SCHEMA_ANY_ALL.extend(
        {probatio.Required(CONF_OPTIONS): {probatio.Required("mood"): NAMES}}
    )

    def __init__(self, hass: HomeAssistant, config: ConditionConfig) -> None:
        """Take the moods from the options."""
        super().__init__(hass, config)
        self._states = set((config.options or {})["mood"])
        self._wanted = WantedNames(hass, self._key, (config.options or {})["mood"])

    @override
    async def _async_setup(self) -> None:
        await super()._async_setup()
        self._on_unload.append(await self._wanted.async_watch(self._target))

    @override
    def is_valid_state(self, entity_state: State) -> bool:
        """Return whether a mood sensor shows one of the moods."""
        return entity_state.state in self._wanted


class HasWalkedAway(_HerCondition):
    """She is away."""

    _key = "walked_away"
    _domain_specs = {Platform.BINARY_SENSOR: DomainSpec()}  # noqa: RUF012
    _states = {STATE_ON}  # noqa: RUF012


CONDITIONS: Final[dict[str, type[Condition]]] = {
    "has_walked_away": HasWalkedAway,
    "is_in_mood": IsInMood,
}


async def async_get_conditions(_hass: HomeAssistant) -> dict[str, type[Condition]]:
    """Return the conditions."""
    return CONDITIONS
