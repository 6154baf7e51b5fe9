"""Conditions for the automation editor."""

from typing import Final, override

import probatio

from homeassistant.const import CONF_OPTIONS, STATE_ON, Platform
from homeassistant.core import HomeAssistant
from homeassistant.helpers.automation import DomainSpec
from homeassistant.helpers.condition import (
    ENTITY_STATE_CONDITION_SCHEMA_ANY_ALL,
    Condition,
    ConditionConfig,
    EntityStateConditionBase,
)

from .targets import NAMES, with_key


class IsInMood(EntityStateConditionBase):
    """She is in one of some moods."""

    _domain_specs = {Platform.SENSOR: DomainSpec()}  # noqa: RUF012
    _schema = ENTITY_STATE_CONDITION_SCHEMA_ANY_ALL.extend(
        {probatio.Required(CONF_OPTIONS): {probatio.Required("mood"): NAMES}}
    )

    def __init__(self, hass: HomeAssistant, config: ConditionConfig) -> None:
        """Take the moods from the options."""
        super().__init__(hass, config)
        self._states = set((config.options or {})["mood"])

    @override
    def entity_filter(self, entities: set[str]) -> set[str]:
        """Return the mood sensors of the targeted characters."""
        return with_key(self._hass, entities, "mood")


class HasWalkedAway(EntityStateConditionBase):
    """She is away."""

    _domain_specs = {Platform.BINARY_SENSOR: DomainSpec()}  # noqa: RUF012
    _states = {STATE_ON}  # noqa: RUF012

    @override
    def entity_filter(self, entities: set[str]) -> set[str]:
        """Return the walked-away sensors of the targeted characters."""
        return with_key(self._hass, entities, "walked_away")


CONDITIONS: Final[dict[str, type[Condition]]] = {
    "has_walked_away": HasWalkedAway,
    "is_in_mood": IsInMood,
}


async def async_get_conditions(_hass: HomeAssistant) -> dict[str, type[Condition]]:
    """Return the conditions."""
    return CONDITIONS
