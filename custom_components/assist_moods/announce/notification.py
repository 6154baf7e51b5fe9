"""What could not be spoken, in writing."""

import asyncio
import re
from typing import Final

from homeassistant.components import persistent_notification
from homeassistant.config_entries import ConfigEntry
from homeassistant.const import ATTR_ENTITY_ID, Platform
from homeassistant.core import HomeAssistant, callback

from ..const import CONF_NOTIFY, DOMAIN, LOGGER

_MARKUP: Final = re.compile(r"[\\`*_~#|<>\[\]&]")
_SENDING_SECONDS: Final = 60


@callback
def async_notify(hass: HomeAssistant, entry: ConfigEntry, key: str, text: str) -> None:
    """Notify in Home Assistant, and on any chosen phones. One `key` has one notification."""

    async def send(phone: str) -> None:
        data = {ATTR_ENTITY_ID: phone, "title": entry.title, "message": text}
        try:
            async with asyncio.timeout(_SENDING_SECONDS):
                await hass.services.async_call(Platform.NOTIFY, "send_message", data, blocking=True)
        except Exception as err:  # noqa: BLE001 - It is in Home Assistant all the same.
            LOGGER.warning("Could not notify %s: %r", phone, err)

    as_text = _MARKUP.sub(r"\\\g<0>", text)
    persistent_notification.async_create(hass, as_text, entry.title, f"{DOMAIN}_{key}")
    for phone in entry.options.get(CONF_NOTIFY, ()):
        entry.async_create_task(hass, send(phone))
