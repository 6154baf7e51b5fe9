"""What the triggers and the conditions share."""

from typing import Final

import probatio

from homeassistant.const import CONF_TARGET
from homeassistant.core import HomeAssistant
from homeassistant.helpers import config_validation as cv, entity_registry as er
from homeassistant.helpers.translation import async_get_translations
from homeassistant.helpers.typing import ConfigType

from .const import DOMAIN

NAMES: Final = probatio.All(probatio.EnsureList(), [cv.string])


async def async_require_target(hass: HomeAssistant, config: ConfigType) -> None:
    """Refuse a trigger or condition without a target, in words that the editor can show."""
    if not config.get(CONF_TARGET):
        texts = await async_get_translations(hass, hass.config.language, "exceptions", [DOMAIN])
        raise probatio.Invalid(texts[f"component.{DOMAIN}.exceptions.no_target.message"])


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
