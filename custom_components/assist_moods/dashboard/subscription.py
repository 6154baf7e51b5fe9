"""`assist_moods/subscribe`: pushes whatever changed about one character to one browser."""

import asyncio
from datetime import timedelta
from time import time
from typing import Any, Final

import probatio

from homeassistant.auth.permissions.const import POLICY_READ
from homeassistant.components import websocket_api
from homeassistant.config_entries import SIGNAL_CONFIG_ENTRY_CHANGED, ConfigEntryState
from homeassistant.const import Platform
from homeassistant.core import CALLBACK_TYPE, HomeAssistant, callback
from homeassistant.exceptions import Unauthorized
from homeassistant.helpers import config_validation as cv, entity_registry as er
from homeassistant.helpers.dispatcher import async_dispatcher_connect
from homeassistant.helpers.event import (
    TrackStates,
    async_track_state_change_filtered,
    async_track_time_interval,
)

from ..const import DOMAIN, LOGGER
from ..core.signals import CHANGED, UPDATED
from ..mood.change import Change
from ..reader.tracker import TimedReading
from ..runtime import MoodsConfigEntry
from . import view
from .art import File, emotes_folder, list_files, read_art
from .emotes_view import async_address

ART_CHECKED_EVERY: Final = timedelta(seconds=30)


@websocket_api.websocket_command(
    {probatio.Required("type"): f"{DOMAIN}/subscribe", probatio.Required("entity_id"): cv.entity_id}
)
@websocket_api.async_response
async def websocket_subscribe(
    hass: HomeAssistant, connection: websocket_api.ActiveConnection, msg: dict[str, Any]
) -> None:
    """Follow the character that an entity belongs to. Any user who may read it can."""
    if not connection.user.permissions.check_entity(msg["entity_id"], POLICY_READ):
        raise Unauthorized(entity_id=msg["entity_id"])
    subscription = _Subscription(hass, connection, msg["id"], msg["entity_id"])
    connection.subscriptions[msg["id"]] = subscription.async_stop
    connection.send_result(msg["id"])
    await subscription.async_check_art()


class _Subscription:
    """It looks her up afresh for each update, so it outlives a reload or a removal of her entry."""

    def __init__(
        self,
        hass: HomeAssistant,
        connection: websocket_api.ActiveConnection,
        message_id: int,
        entity_id: str,
    ) -> None:
        self._hass = hass
        self._connection = connection
        self._message_id = message_id
        self._entity_id = entity_id
        self._sent: dict[str, Any] = {}
        self._due: asyncio.Handle | None = None
        self._stopped = False
        self._files: list[File] | None = None
        self._art: dict[str, Any] | None = None
        self._feeling: str | None = None
        self._last_reading: TimedReading | None = None
        self._followed: str | None = None
        self._her_listeners: list[CALLBACK_TYPE] = []
        satellites = TrackStates(
            all_states=False, entities=set(), domains={Platform.ASSIST_SATELLITE}
        )
        self._listeners = [
            async_dispatcher_connect(hass, SIGNAL_CONFIG_ENTRY_CHANGED, self._async_stir),
            hass.bus.async_listen(er.EVENT_ENTITY_REGISTRY_UPDATED, self._async_stir),
            async_track_state_change_filtered(hass, satellites, self._async_stir).async_remove,
            async_track_time_interval(
                hass, self.async_check_art, ART_CHECKED_EVERY, cancel_on_shutdown=True
            ),
        ]

    @callback
    def async_stop(self) -> None:
        """Send nothing more."""
        self._stopped = True
        self._follow(None)
        while self._listeners:
            self._listeners.pop()()

    async def async_check_art(self, _now: object = None) -> None:
        """Read the emotes folder if anything in it has changed."""
        hass, folder = self._hass, emotes_folder(self._hass)
        try:
            files = await hass.async_add_executor_job(list_files, folder)
        except OSError as err:  # A file went while it was being listed.
            LOGGER.debug("Could not list %s: %s", folder, err)
            files = self._files or []
        if files != self._files:
            self._files = files
            art = await hass.async_add_executor_job(read_art, folder, files)
            token = self._connection.refresh_token_id
            self._art = art.as_view(lambda file: async_address(hass, file, token))
            self._async_stir()

    @callback
    def _async_stir(self, *_details: object) -> None:
        """Send an update soon: once for a burst of signals, and never from inside a turn."""
        self._due = self._due or self._hass.loop.call_soon(self._send)

    @callback
    def _async_changed(self, change: Change) -> None:
        self._feeling = change.feeling or self._feeling
        self._async_stir()

    def _send(self) -> None:
        self._due = None
        if self._stopped or self._art is None:
            return
        found = self._find()
        parts: dict[str, Any]
        if isinstance(found, str):
            parts, moment = {"problem": found}, None
        else:
            parts = {**view.async_view(self._hass, found), "art": self._art}
            moment = self._take_moment(found)
        update = {key: part for key, part in parts.items() if part != self._sent.get(key)}
        self._sent = parts
        if moment:
            update["moment"] = moment
        if update:
            self._connection.send_event(self._message_id, {"sent": int(time() * 1000), **update})

    def _find(self) -> MoodsConfigEntry | str:
        """Return her entry, or the problem."""
        row = er.async_get(self._hass).async_get(self._entity_id)
        entry = row and self._hass.config_entries.async_get_entry(row.config_entry_id or "")
        if not entry or entry.domain != DOMAIN:
            return "not_ours" if row or self._hass.states.get(self._entity_id) else "missing"
        self._follow(entry.entry_id)
        return entry if entry.state is ConfigEntryState.LOADED else "not_loaded"

    def _follow(self, entry_id: str | None) -> None:
        if entry_id == self._followed:
            return
        self._followed = entry_id
        while self._her_listeners:
            self._her_listeners.pop()()
        if entry_id:
            hass = self._hass
            self._her_listeners = [
                async_dispatcher_connect(hass, UPDATED.format(entry_id), self._async_stir),
                async_dispatcher_connect(hass, CHANGED.format(entry_id), self._async_changed),
            ]

    def _take_moment(self, entry: MoodsConfigEntry) -> dict[str, str | None] | None:
        runtime = entry.runtime_data
        feeling, self._feeling = self._feeling, None
        before, self._last_reading = self._last_reading, runtime.readings.last
        if "now" not in self._sent:
            return None  # What happened before the card was looking is not news.
        reading = (
            self._last_reading.reading
            if self._last_reading and self._last_reading is not before
            else None
        )
        return view.moment(runtime.coordinator.rules.character, feeling, reading)
