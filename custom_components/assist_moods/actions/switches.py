"""Actions that turn some of her switches off for a while, and then put them back as they were."""

from collections.abc import Iterator
from typing import Final

import probatio

from homeassistant.const import Platform
from homeassistant.core import ServiceCall
from homeassistant.helpers import config_validation as cv, entity_registry as er
from homeassistant.helpers.typing import VolDictType

from ..runtime import MoodsConfigEntry
from .action import Action

_FIELDS: Final[VolDictType] = {probatio.Required("switches"): cv.entities_domain(Platform.SWITCH)}


def _settings_named(entry: MoodsConfigEntry, call: ServiceCall) -> Iterator[str]:
    """Yield the setting behind each of the call's switches that is hers."""
    for entity in er.async_entries_for_config_entry(er.async_get(call.hass), entry.entry_id):
        if entity.entity_id in call.data["switches"] and entity.translation_key:
            yield entity.translation_key


async def _pause(entry: MoodsConfigEntry, call: ServiceCall) -> None:
    coordinator = entry.runtime_data.coordinator
    coordinator.change_settings(**coordinator.settings.pausing(_settings_named(entry, call)))


async def _resume(entry: MoodsConfigEntry, call: ServiceCall) -> None:
    coordinator = entry.runtime_data.coordinator
    coordinator.change_settings(**coordinator.settings.resuming(_settings_named(entry, call)))


ACTIONS: Final = (
    Action("pause_switches", _pause, _FIELDS, household_only=True),
    Action("resume_switches", _resume, _FIELDS, household_only=True),
)
