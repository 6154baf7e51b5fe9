"""The server's side of the cards: their bundle, the household's art, and what they subscribe to."""

from pathlib import Path
from typing import Final
from zlib import crc32

from homeassistant.components import frontend, websocket_api
from homeassistant.components.http import StaticPathConfig
from homeassistant.core import HomeAssistant

from ..const import DOMAIN
from .emotes_view import EmotesView
from .subscription import websocket_subscribe

_BUNDLE: Final = Path(__file__).parent.parent / "frontend" / "cards.js"
_BUNDLE_URL: Final = f"/{DOMAIN}/cards.js"


async def async_setup(hass: HomeAssistant) -> None:
    """Make the cards part of every dashboard."""
    websocket_api.async_register_command(hass, websocket_subscribe)
    hass.http.register_view(EmotesView(hass))
    await hass.http.async_register_static_paths([StaticPathConfig(_BUNDLE_URL, str(_BUNDLE))])
    if frontend.DOMAIN in hass.config.components:
        # Browsers keep the bundle for a month, so its address must change when it does.
        version = crc32(await hass.async_add_executor_job(_BUNDLE.read_bytes))
        frontend.add_extra_js_url(hass, f"{_BUNDLE_URL}?v={version:x}")
