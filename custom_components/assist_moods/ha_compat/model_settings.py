"""What the settings of another integration's model say about it.

Not promised: the keys under which language-model integrations keep those settings. A key that
is not found reads as unset; `CONTROL`, which is promised, is checked besides.
"""

from collections.abc import Mapping
from typing import Any, Final

from homeassistant.const import CONF_LLM_HASS_API, CONF_MODEL, CONF_URL
from homeassistant.core import HomeAssistant, callback
from homeassistant.helpers import entity_registry as er

# Home Assistant's tools, then those that a provider runs at its own end.
TOOL_KEYS: Final = (
    CONF_LLM_HASS_API,
    "code_execution",
    "code_interpreter",
    "enable_google_search_tool",
    "web_fetch",
    "web_search",
)
_MODEL_KEYS: Final = (CONF_MODEL, "chat_model")


@callback
def has_tools(hass: HomeAssistant, entity_id: str) -> bool:
    """Return whether any tool is switched on for an entity's model."""
    settings = _settings(hass, entity_id)
    return any(settings.get(key) and settings[key] != "off" for key in TOOL_KEYS)


@callback
def model_name(hass: HomeAssistant, entity_id: str) -> str | None:
    """Return the name of the model behind an entity, where its settings give one."""
    settings = _settings(hass, entity_id)
    return next((str(settings[key]) for key in _MODEL_KEYS if settings.get(key)), None)


@callback
def ollama_model(hass: HomeAssistant, entity_id: str) -> tuple[str, str] | None:
    """Return the server and model of an Ollama entity, spelt so that equal ones compare equal."""
    entity = er.async_get(hass).async_get(entity_id)
    if not entity or entity.platform != "ollama" or not (name := model_name(hass, entity_id)):
        return None
    server = str(_settings(hass, entity_id).get(CONF_URL))
    return server.lower().rstrip("/"), name.lower().removesuffix(":latest")


def _settings(hass: HomeAssistant, entity_id: str) -> Mapping[str, Any]:
    entity = er.async_get(hass).async_get(entity_id)
    if not entity or not entity.config_entry_id:
        return {}
    if not (entry := hass.config_entries.async_get_entry(entity.config_entry_id)):
        return {}
    subentry = entry.subentries.get(entity.config_subentry_id or "")
    return {**entry.data, **entry.options, **(subentry.data if subentry else {})}
