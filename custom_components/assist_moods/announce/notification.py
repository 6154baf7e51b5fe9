"""What could not be spoken, in writing."""

import asyncio
from collections.abc import Callable
import re
from typing import Final

from homeassistant.components import persistent_notification
from homeassistant.config_entries import ConfigEntry
from homeassistant.const import ATTR_ENTITY_ID, Platform
from homeassistant.core import CALLBACK_TYPE, HomeAssistant, callback
from homeassistant.util.hass_dict import HassKey

from ..const import CONF_NOTIFY, DOMAIN, LOGGER

_MARKUP: Final = re.compile(r"[\\`*_~#|<>\[\]&]")
_SENDING_SECONDS: Final = 60
_SHOWN: Final[HassKey[dict[str, set[str]]]] = HassKey(f"{DOMAIN}_notifications")


def as_plain_text(text: str) -> str:
    """Return text that Markdown shows as it is."""
    return _MARKUP.sub(r"\\\g<0>", text)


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

    async_show(hass, entry, key, text)
    for phone in entry.options.get(CONF_NOTIFY, ()):
        entry.async_create_task(hass, send(phone))


@callback
def async_show(hass: HomeAssistant, entry: ConfigEntry, key: str, text: str) -> None:
    """Notify in Home Assistant alone."""
    _shown(hass, entry).add(key)
    persistent_notification.async_create(hass, as_plain_text(text), entry.title, f"{DOMAIN}_{key}")


@callback
def async_dismiss(hass: HomeAssistant, entry: ConfigEntry, key: str) -> None:
    """Withdraw a notification from Home Assistant."""
    _shown(hass, entry).discard(key)
    persistent_notification.async_dismiss(hass, f"{DOMAIN}_{key}")


@callback
def async_dismiss_all(hass: HomeAssistant, entry: ConfigEntry) -> None:
    """Withdraw all of a character's notifications."""
    for key in list(_shown(hass, entry)):
        async_dismiss(hass, entry, key)


@callback
def async_watch_dismissals(
    hass: HomeAssistant, entry: ConfigEntry, dismissed: Callable[[str], None]
) -> CALLBACK_TYPE:
    """Call back with the key of each of her notifications that someone dismisses."""

    @callback
    def updated(
        update: persistent_notification.UpdateType,
        notifications: dict[str, persistent_notification.Notification],
    ) -> None:
        if update is persistent_notification.UpdateType.REMOVED:
            shown = _shown(hass, entry)
            for key in shown & {each.removeprefix(f"{DOMAIN}_") for each in notifications}:
                shown.remove(key)
                dismissed(key)

    return persistent_notification.async_register_callback(hass, updated)


def _shown(hass: HomeAssistant, entry: ConfigEntry) -> set[str]:
    return hass.data.setdefault(_SHOWN, {}).setdefault(entry.entry_id, set())
