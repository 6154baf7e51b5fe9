"""`assist_moods/captions`: what is said at the one satellite that an administrator has chosen."""

from typing import Any

import probatio

from homeassistant.components import websocket_api
from homeassistant.core import HomeAssistant, callback
from homeassistant.exceptions import Unauthorized
from homeassistant.helpers import config_validation as cv
from homeassistant.helpers.dispatcher import async_dispatcher_connect

from ..const import CONF_CAPTION_SATELLITE, DOMAIN
from ..core.signals import TURN_ENDED, TURN_STARTED
from ..core.speaker import is_guest_user
from ..core.turn import Exchange, Turn
from ..runtime import MoodsConfigEntry
from .access import entry_of, require_read


def caption_satellite(entry: MoodsConfigEntry, user_id: str) -> str | None:
    """Return the satellite whose captions a user may see, if there is one."""
    if is_guest_user(user_id, entry.options):
        return None
    return entry.options.get(CONF_CAPTION_SATELLITE)


@websocket_api.websocket_command(
    {probatio.Required("type"): f"{DOMAIN}/captions", probatio.Required("entity_id"): cv.entity_id}
)
@callback
def websocket_captions(
    hass: HomeAssistant, connection: websocket_api.ActiveConnection, msg: dict[str, Any]
) -> None:
    """Send what she hears and says there from now on. Nothing is kept."""
    require_read(connection, msg["entity_id"])
    entry = entry_of(hass, msg["entity_id"])
    if entry is None or caption_satellite(entry, connection.user.id) is None:
        raise Unauthorized(entity_id=msg["entity_id"])

    @callback
    def send(turn: Turn, reply: str = "") -> None:
        # The options may have changed since the card subscribed.
        if turn.satellite_id and turn.satellite_id == caption_satellite(entry, connection.user.id):
            connection.send_event(msg["id"], {"heard": turn.text, "said": reply})

    @callback
    def ended(exchange: Exchange) -> None:
        send(exchange.turn, exchange.reply)

    listeners = (
        async_dispatcher_connect(hass, TURN_STARTED.format(entry.entry_id), send),
        async_dispatcher_connect(hass, TURN_ENDED.format(entry.entry_id), ended),
    )

    @callback
    def stop() -> None:
        for stop_listening in listeners:
            stop_listening()

    connection.subscriptions[msg["id"]] = stop
    connection.send_result(msg["id"])
