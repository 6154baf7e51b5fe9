"""Finds the pipeline that a satellite uses.

Not promised: that its device has a select with the key `pipeline`, whose state is the pipeline's
name. Without it, the satellite is taken to use the preferred pipeline.
"""

from homeassistant.components import assist_pipeline
from homeassistant.const import Platform
from homeassistant.core import HomeAssistant
from homeassistant.helpers import entity_registry as er


def pipeline_of(hass: HomeAssistant, satellite: str) -> assist_pipeline.Pipeline:
    """Return the first pipeline chosen on a satellite, or else the preferred one."""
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
    return next(named, None) or assist_pipeline.async_get_pipeline(hass)
