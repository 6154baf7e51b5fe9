"""Keeps one script among the resources that every dashboard loads.

Not promised: where the dashboards keep their resources, and how those are changed.
"""

from homeassistant.components import lovelace
from homeassistant.core import HomeAssistant

from .guard import guarded


async def async_set_resource(hass: HomeAssistant, prefix: str, url: str | None) -> None:
    """Make `url` the only resource that starts with `prefix`. None removes them all."""
    if lovelace.DOMAIN not in hass.config.components:
        return
    with guarded(hass, "dashboard_resources"):
        resources = hass.data[lovelace.LOVELACE_DATA].resources
        if not isinstance(resources, lovelace.resources.ResourceStorageCollection):
            return  # The household keeps its resources in YAML.
        await resources.async_get_info()  # This loads them.
        ours = [item for item in resources.async_items() if item["url"].startswith(prefix)]
        if [item["url"] for item in ours] == [url]:
            return
        for item in ours:
            await resources.async_delete_item(item["id"])
        if url:
            await resources.async_create_item({"res_type": "module", "url": url})
