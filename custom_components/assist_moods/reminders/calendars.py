"""Announces the timed events of the chosen calendars as they start."""

import asyncio
from datetime import datetime, timedelta
from typing import Any, Final, cast

from homeassistant.config_entries import ConfigEntry
from homeassistant.const import ATTR_ENTITY_ID, Platform
from homeassistant.core import CALLBACK_TYPE, HomeAssistant, callback
from homeassistant.helpers.event import (
    async_track_point_in_utc_time,
    async_track_state_change_event,
    async_track_time_interval,
)
from homeassistant.util import dt as dt_util

from ..const import CONF_CALENDARS
from ..core.faults import log_once
from .reminder import CLOCK_LEEWAY, LONGEST_MESSAGE, Kind, Ring
from .store import ReminderStore

_FETCH_EVERY: Final = timedelta(minutes=5)
_FETCH_SECONDS: Final = 30
_AHEAD: Final = timedelta(hours=1)
# Events that started while Home Assistant was down are announced late, within this.
_BEHIND: Final = timedelta(hours=1)


class Calendars:
    """Keeps each calendar's last answer, so that one that fails now and then misses nothing."""

    def __init__(self, hass: HomeAssistant, entry: ConfigEntry, store: ReminderStore) -> None:
        """Follow the entry's calendars until it unloads."""
        self._hass = hass
        self._entry = entry
        self._store = store
        self._chosen: list[str] = entry.options.get(CONF_CALENDARS, [])
        self._events: dict[str, set[tuple[datetime, str]]] = {}
        self._cancel: CALLBACK_TYPE | None = None
        if not self._chosen:
            store.contents.calendars_until = None
            return
        if store.contents.calendars_until is None:
            store.contents.calendars_until = dt_util.utcnow()
            store.async_put()
        self._announced_until = dict.fromkeys(self._chosen, store.contents.calendars_until)
        entry.async_on_unload(async_track_time_interval(hass, self._refresh, _FETCH_EVERY))
        entry.async_on_unload(async_track_state_change_event(hass, self._chosen, self._refresh))
        entry.async_on_unload(self._disarm)
        self._refresh()

    @callback
    def _refresh(self, _cause: object = None) -> None:
        for calendar in self._chosen:
            self._entry.async_create_background_task(
                self._hass, self._async_fetch(calendar), "calendar"
            )

    async def _async_fetch(self, calendar: str) -> None:
        now = dt_util.now()
        period = {"start_date_time": now - _BEHIND, "end_date_time": now + _AHEAD}
        try:
            async with asyncio.timeout(_FETCH_SECONDS):
                answer = await self._hass.services.async_call(
                    Platform.CALENDAR,
                    "get_events",
                    {ATTR_ENTITY_ID: calendar, **period},
                    blocking=True,
                    return_response=True,
                )
            events = cast("dict[str, Any]", answer)[calendar]["events"]
        except Exception as err:  # noqa: BLE001 - Calendars let their libraries' errors through.
            log_once(f"reading {calendar}", err)
            return
        self._events[calendar] = {
            (dt_util.as_utc(datetime.fromisoformat(event["start"])), event["summary"])
            for event in events
            if "T" in event["start"]  # Otherwise it lasts all day.
        }
        self._announce()

    @callback
    def _announce(self, _now: datetime | None = None) -> None:
        self._disarm()
        now = dt_util.utcnow()
        known: set[tuple[datetime, str]] = set()
        for calendar, events in self._events.items():
            if self._announced_until[calendar] > now + CLOCK_LEEWAY:  # The clock was ahead.
                self._announced_until[calendar] = now
            # By time alone, so that renaming an event that has begun does not announce it again.
            oldest = max(self._announced_until[calendar], now - _BEHIND)
            known.update(new := {event for event in events if event[0] > oldest})
            self._announced_until[calendar] = max([oldest, *(at for at, _ in new if at <= now)])
        if due := sorted(event for event in known if event[0] <= now):
            self._store.contents.calendars_until = now
            language = self._hass.config.language
            self._store.async_put(
                *(
                    Ring(message=name[:LONGEST_MESSAGE], language=language, kind=Kind.EVENT, due=at)
                    for at, name in due
                )
            )
        if ahead := [start for start, _ in known if start > now]:
            self._cancel = async_track_point_in_utc_time(self._hass, self._announce, min(ahead))

    @callback
    def _disarm(self) -> None:
        if self._cancel:
            self._cancel()
            self._cancel = None
