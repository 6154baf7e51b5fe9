"""Tools for the model. They add nothing to the prompt, which keeps to one stable line."""

from homeassistant.components.llm import LLMTools
from homeassistant.core import HomeAssistant, callback
from homeassistant.helpers.llm import LLM_API_ASSIST, LLMContext

from .const import DOMAIN
from .runtime import MoodsConfigEntry


@callback
def async_get_tools(hass: HomeAssistant, _llm_context: LLMContext, api_id: str) -> LLMTools | None:
    """Offer tools in her own turns only."""
    if api_id != LLM_API_ASSIST:
        return None
    entry: MoodsConfigEntry
    for entry in hass.config_entries.async_loaded_entries(DOMAIN):
        if turn := entry.runtime_data.open_turn():
            return LLMTools([tool for tool in entry.runtime_data.tools if tool.is_allowed(turn)])
    return None
