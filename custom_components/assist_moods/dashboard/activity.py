"""Whether she is listening, thinking or speaking."""

from typing import Final

from homeassistant.components import assist_pipeline
from homeassistant.const import Platform
from homeassistant.core import HomeAssistant, callback
from homeassistant.helpers import entity_registry as er

from ..pipeline import async_own_ids
from ..runtime import MoodsConfigEntry

# A satellite's states. When rooms differ, the first of these shows.
_BUSY: Final = ("responding", "listening", "processing")


@callback
def async_activity(hass: HomeAssistant, entry: MoodsConfigEntry) -> str:
    """Return what her satellites are doing."""
    busy = {
        state.state
        for state in hass.states.async_all(Platform.ASSIST_SATELLITE)
        if state.state in _BUSY and _is_hers(hass, entry, state.entity_id)
    }
    return next((activity for activity in _BUSY if activity in busy), "idle")


def _is_hers(hass: HomeAssistant, entry: MoodsConfigEntry, satellite: str) -> bool:
    """Return whether a satellite's first assistant is a pipeline that she answers in."""
    registry = er.async_get(hass)
    row = registry.async_get(satellite)
    siblings = er.async_entries_for_device(registry, row.device_id) if row and row.device_id else []
    selects = (
        hass.states.get(sibling.entity_id)
        for sibling in siblings
        if sibling.domain == Platform.SELECT and sibling.translation_key == "pipeline"
    )
    chosen = next((select.state for select in selects if select), None)
    named = (each for each in assist_pipeline.async_get_pipelines(hass) if each.name == chosen)
    pipeline = next(named, None) or assist_pipeline.async_get_pipeline(hass)
    agent, _voice = async_own_ids(hass, entry)
    return pipeline.conversation_engine == agent
