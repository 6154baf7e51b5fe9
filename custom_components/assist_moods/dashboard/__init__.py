"""The server's side of the cards: their bundle, the household's art, and what they subscribe to."""

from homeassistant.components import websocket_api
from homeassistant.core import HomeAssistant

from .bundle import async_add_loader, async_remove_loader, async_serve_bundle
from .captions import websocket_captions
from .emotes_view import EmotesView
from .subscription import websocket_subscribe

__all__ = ["async_add_loader", "async_remove_loader", "async_setup"]


async def async_setup(hass: HomeAssistant) -> None:
    """Make the cards part of every dashboard."""
    websocket_api.async_register_command(hass, websocket_subscribe)
    websocket_api.async_register_command(hass, websocket_captions)
    hass.http.register_view(EmotesView(hass))
    await async_serve_bundle(hass)
