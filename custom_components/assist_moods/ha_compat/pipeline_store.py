"""Write the pipelines to the disk at once.

Not promised: the collection's method that gives its data. It saves only after ten seconds, and
our entry after one, so a power cut between the two would leave her without her pipeline.
"""

from homeassistant.components import assist_pipeline
from homeassistant.core import HomeAssistant

from .guard import guarded


async def async_save_pipelines(hass: HomeAssistant) -> None:
    """Save every pipeline now."""
    with guarded(hass, "saving_pipelines"):
        pipelines = (await assist_pipeline.async_setup_pipeline_store(hass)).pipeline_store
        await pipelines.store.async_save(pipelines._data_to_save())  # noqa: SLF001
