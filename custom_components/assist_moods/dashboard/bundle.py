"""Gets the cards' script into every page, even one opened while Home Assistant is starting."""

from pathlib import Path
from typing import Final
from zlib import crc32

from aiohttp import hdrs, web

from homeassistant.components import frontend
from homeassistant.components.http import HomeAssistantView, StaticPathConfig
from homeassistant.core import HomeAssistant

from ..const import DOMAIN
from ..ha_compat.dashboard_resources import async_set_resource

_BUNDLE: Final = Path(__file__).parent.parent / "frontend" / "cards.js"
_BUNDLE_URL: Final = f"/{DOMAIN}/cards.js"
_ADDRESS_URL: Final = f"/api/{DOMAIN}/cards"

# Home Assistant serves pages before this integration has loaded, and those lack the bundle. Nothing
# of ours can be fetched that early, so this dashboard resource is its own address. It asks for the
# bundle every two seconds, for half an hour at most. A page from the cache may have asked too
# early, and a browser never retries a failed import under the same address.
_LOADER_PREFIX: Final = "data:text/javascript,/* Assist Moods cards */"
_LOADER: Final = (
    f"{_LOADER_PREFIX} let tries = 900;"
    " const timer = setInterval(async () => {"
    " if (customElements.get('assist-moods-portrait') || !tries--) return clearInterval(timer);"
    f" const answer = await fetch('{_ADDRESS_URL}').catch(() => null);"
    " if (!answer || !answer.ok) return;"
    " const url = location.origin + await answer.text();"
    " import(url).catch(() => import(url + '&again'));"
    " }, 2000);"
)


async def async_serve_bundle(hass: HomeAssistant) -> None:
    """Serve the bundle, and add it to every page that opens from now on."""
    await hass.http.async_register_static_paths([StaticPathConfig(_BUNDLE_URL, str(_BUNDLE))])
    if frontend.DOMAIN in hass.config.components:
        # Browsers keep the bundle for a month, so its address must change when it does.
        version = crc32(await hass.async_add_executor_job(_BUNDLE.read_bytes))
        address = f"{_BUNDLE_URL}?v={version:x}"
        frontend.add_extra_js_url(hass, address)
        hass.http.register_view(_AddressView(address))


async def async_add_loader(hass: HomeAssistant) -> None:
    """Store the loader, so that it is there early at the next start."""
    await async_set_resource(hass, _LOADER_PREFIX, _LOADER)


async def async_remove_loader(hass: HomeAssistant) -> None:
    """Take the loader out of the dashboards' resources."""
    await async_set_resource(hass, _LOADER_PREFIX, None)


class _AddressView(HomeAssistantView):
    """Tells the loader the bundle's current address, which every page holds anyway."""

    url = _ADDRESS_URL
    name = f"api:{DOMAIN}:cards"
    requires_auth = False

    def __init__(self, address: str) -> None:
        self._address = address

    async def get(self, _request: web.Request) -> web.Response:
        """Send the address."""
        return web.Response(text=self._address, headers={hdrs.CACHE_CONTROL: "no-store"})
