"""The gaming PC's load, from the GPU agent's webhook and from any percentage sensors."""

from collections.abc import Callable
from contextlib import suppress
from datetime import timedelta
from functools import partial
from http import HTTPStatus
from typing import Final, NamedTuple

from aiohttp import hdrs, web
import probatio

from homeassistant.components import webhook
from homeassistant.config_entries import ConfigEntry
from homeassistant.const import CONF_WEBHOOK_ID
from homeassistant.core import CALLBACK_TYPE, HomeAssistant, callback
from homeassistant.helpers.event import async_call_later, async_track_state_change_event
from homeassistant.util.json import json_loads

from ..const import CONF_GPU_SENSORS, DOMAIN
from ..core.links import async_owner

SILENT_AFTER: Final = timedelta(minutes=5)
MOST_HOSTS: Final = 8
MOST_BYTES: Final = 1024


def _number(value: object) -> float:
    if isinstance(value, bool) or not isinstance(value, int | float):
        raise probatio.Invalid("expected a number")
    return value


_PERCENT: Final = probatio.Schema(probatio.All(probatio.Coerce(float), probatio.Range(0, 100)))
_REPORT: Final = probatio.Schema(
    {
        probatio.Required("host"): probatio.All(str, probatio.Length(min=1, max=64)),
        probatio.Required("load"): probatio.Any(probatio.All(_number, _PERCENT), None),
    },
    extra=probatio.REMOVE_EXTRA,
)


@callback
def async_webhook_id(hass: HomeAssistant, entry: ConfigEntry) -> str:
    """Return a character's webhook id, which is made when it is first needed."""
    if CONF_WEBHOOK_ID not in entry.data:
        data = {**entry.data, CONF_WEBHOOK_ID: webhook.async_generate_id()}
        hass.config_entries.async_update_entry(entry, data=data)
    return str(entry.data[CONF_WEBHOOK_ID])


class _Host(NamedTuple):
    load: float | None
    cancel_expiry: CALLBACK_TYPE


class Gpu:
    """Knows the load of the busiest card."""

    def __init__(
        self, hass: HomeAssistant, entry: ConfigEntry, changed: Callable[[], None]
    ) -> None:
        """Listen until the entry unloads, and call `changed` when the load may have changed."""
        self._hass = hass
        self._sensors: list[str] = [
            # Her own sensor would feed its highest reading back to itself for ever.
            sensor
            for sensor in entry.options.get(CONF_GPU_SENSORS, [])
            if not async_owner(hass, sensor)
        ]
        self._changed = changed
        self._hosts: dict[str, _Host] = {}

        webhook_id = async_webhook_id(hass, entry)
        webhook.async_register(
            hass,
            DOMAIN,
            f"{entry.title} GPU load",
            webhook_id,
            self._async_receive,
            local_only=True,
            allowed_methods=[hdrs.METH_POST],
        )
        entry.async_on_unload(partial(webhook.async_unregister, hass, webhook_id))
        entry.async_on_unload(
            async_track_state_change_event(hass, self._sensors, callback(lambda _: changed()))
        )
        entry.async_on_unload(self._stop)

    @property
    def load(self) -> float | None:
        """The highest known load in percent, or None if none is known."""
        loads = [host.load for host in self._hosts.values() if host.load is not None]
        for state in filter(None, map(self._hass.states.get, self._sensors)):
            with suppress(probatio.Invalid):
                loads.append(_PERCENT(state.state))
        return max(loads, default=None)

    async def _async_receive(
        self, _hass: HomeAssistant, _webhook_id: str, request: web.Request
    ) -> web.Response:
        body = b""
        while len(body) <= MOST_BYTES and (piece := await request.content.read(MOST_BYTES + 1)):
            body += piece
        if len(body) > MOST_BYTES:
            return _refusal(f"the report is larger than {MOST_BYTES} bytes")
        try:
            report = _REPORT(json_loads(body))
        except (ValueError, probatio.Invalid) as err:
            return _refusal(str(err))

        name = report["host"]
        if known := self._hosts.get(name):
            known.cancel_expiry()
        elif len(self._hosts) >= MOST_HOSTS:
            return _refusal(f"{MOST_HOSTS} other computers are reporting already")
        expiry = async_call_later(self._hass, SILENT_AFTER, partial(self._expire, name))
        self._hosts[name] = _Host(report["load"], expiry)
        self._changed()
        # Home Assistant answers an empty 200 to a wrong address too.
        return web.json_response({"ok": True})

    @callback
    def _expire(self, name: str, _now: object) -> None:
        del self._hosts[name]
        self._changed()

    @callback
    def _stop(self) -> None:
        for host in self._hosts.values():
            host.cancel_expiry()


def _refusal(error: str) -> web.Response:
    return web.json_response({"ok": False, "error": error}, status=HTTPStatus.BAD_REQUEST)
