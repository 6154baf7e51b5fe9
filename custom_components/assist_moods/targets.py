"""What the triggers and the conditions share."""

from typing import Final

import probatio

from homeassistant.core import HomeAssistant
from homeassistant.helpers import config_validation as cv, entity_registry as er

from .const import DOMAIN

NAMES: Final = probatio.All(probatio.EnsureList(), [cv.string])


def with_key(hass: HomeAssistant, targeted: set[str], key: str) -> set[str]:
    """Return one entity of each character whose device, area or any entity was targeted."""
    registry = er.async_get(hass)
    characters = {
        entity.config_entry_id
        for entity in map(registry.async_get, targeted)
        if entity and entity.platform == DOMAIN and entity.config_entry_id
    }
    return {
        entity.entity_id
        for entry_id in characters
        for entity in er.async_entries_for_config_entry(registry, entry_id)
        if entity.translation_key == key
    }
