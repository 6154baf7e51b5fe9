"""`assist_moods/subscribe`: pushes whatever changed about one character to one browser."""

import asyncio
from datetime import timedelta
from time import time
from typing import Any, Final

import probatio

from homeassistant.components import assist_pipeline, websocket_api
from homeassistant.config_entries import SIGNAL_CONFIG_ENTRY_CHANGED, ConfigEntryState
from homeassistant.const import Platform
from homeassistant.core import CALLBACK_TYPE, HomeAssistant, callback
from homeassistant.helpers import config_validation as cv, entity_registry as er
from homeassistant.helpers.collection import ObservableCollection
from homeassistant.helpers.dispatcher import async_dispatcher_connect
from homeassistant.helpers.event import (
    async_track_time_interval,
)

from ..const import DOMAIN, LOGGER
from ..core.signals import CHANGED, TURN_STARTED, UPDATED
from ..core.speaker import is_guest_user
from ..core.turn import Turn
from ..home.satellites import async_watch_domain
from ..runtime import MoodsConfigEntry
from .access import entry_of, require_read
from .art import File, emotes_folder, list_files, read_art
from .emotes_view import async_address
from .moments import Moments
from .view import async_view

ART_CHECKED_EVERY: Final = timedelta(seconds=30)


@websocket_api.websocket_command(
    {probatio.Required("type"): f"{DOMAIN}/subscribe", probatio.Required("entity_id"): cv.entity_id}
)
@websocket_api.async_response
async def websocket_subscribe(
    hass: HomeAssistant, connection: websocket_api.ActiveConnection, msg: dict[str, Any]
) -> None:
    """Follow the character that an entity belongs to. Any user who may read it can."""
    require_read(connection, msg["entity_id"])
    pipelines = (await assist_pipeline.async_setup_pipeline_store(hass)).pipeline_store
    subscription = _Subscription(hass, connection, msg["id"], msg["entity_id"], pipelines)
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
        pipelines: ObservableCollection[assist_pipeline.Pipeline],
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
        self._moments = Moments()
        self._followed: str | None = None
        self._her_listeners: list[CALLBACK_TYPE] = []
        self._listeners = [
            async_dispatcher_connect(hass, SIGNAL_CONFIG_ENTRY_CHANGED, self._async_stir),
            hass.bus.async_listen(er.EVENT_ENTITY_REGISTRY_UPDATED, self._async_stir),
            async_watch_domain(hass, Platform.ASSIST_SATELLITE, self._async_stir),
            pipelines.async_add_change_set_listener(self._async_pipelines_changed),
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

    async def _async_pipelines_changed(self, _changes: object) -> None:
        self._async_stir()

    @callback
    def _async_turn_started(self, turn: Turn) -> None:
        was_serious = self._moments.serious
        self._moments.async_turn_started(turn)
        if self._moments.serious != was_serious:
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
            runtime, user_id = found.runtime_data, self._connection.user.id
            parts = async_view(self._hass, found, user_id) | {"art": self._art}
            if self._moments.serious:
                parts["settings"] |= {"face": False, "gestures": False, "emotes": False}
            moment = self._moments.take(runtime.coordinator.rules.character, runtime.readings.last)
            # What happened before the card was looking is not news, and a guest could tell from a
            # moment what the household had said.
            if "now" not in self._sent or is_guest_user(user_id, found.options):
                moment = None
        update = {key: part for key, part in parts.items() if (key, part) not in self._sent.items()}
        self._sent = parts
        if moment:
            update["moment"] = moment
        if update:
            self._connection.send_event(self._message_id, {"sent": int(time() * 1000), **update})

    def _find(self) -> MoodsConfigEntry | str:
        """Return her entry, or the problem."""
        if (entry := entry_of(self._hass, self._entity_id)) is None:
            row = er.async_get(self._hass).async_get(self._entity_id)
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
                async_dispatcher_connect(
                    hass, CHANGED.format(entry_id), self._moments.async_changed
                ),
                async_dispatcher_connect(
                    hass, TURN_STARTED.format(entry_id), self._async_turn_started
                ),
            ]
