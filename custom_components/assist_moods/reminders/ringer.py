"""Announces each ring until someone has heard it, or else sends a notification."""

import asyncio
from collections import deque
from contextvars import Context
from dataclasses import replace
from datetime import datetime, timedelta
from typing import Final, NamedTuple

from homeassistant.components import assist_satellite
from homeassistant.config_entries import ConfigEntry
from homeassistant.core import HomeAssistant, callback
from homeassistant.util import dt as dt_util

from ..announce.announcer import AnnounceOptions, Announcer, AnnounceResult
from ..announce.quiet_hours import is_quiet
from ..core.faults import contained
from ..home.satellites import RESPONDING, can_announce, is_guests, is_plain
from .notifications import RingNotifications
from .reminder import Alert, Kind, Ring
from .store import Change, ReminderStore
from .wording import RingWording

GAP_SECONDS: Final = 30
MOST_TIMES: Final = 10
RETRY_SECONDS: Final = 5
ELSEWHERE_AFTER: Final = timedelta(seconds=30)
NOTIFY_AFTER: Final = timedelta(minutes=2)
GIVE_UP_AFTER: Final = timedelta(minutes=15)
STALE_AFTER: Final = timedelta(hours=1)
SNOOZABLE_FOR: Final = timedelta(minutes=5)
_MOST_LEAD_INS: Final = 3
_STARTS_AT_ONCE: Final = 20


class Heard(NamedTuple):
    """A ring that was said, when and where."""

    ring: Ring
    time: datetime
    satellites: list[str]


class Ringer:
    """Runs a task for each ring in the store. Removing a ring ends its task."""

    def __init__(
        self,
        hass: HomeAssistant,
        entry: ConfigEntry,
        store: ReminderStore,
        announcer: Announcer,
        wording: RingWording,
    ) -> None:
        """Ring nothing before `async_start`."""
        self.heard: deque[Heard] = deque(maxlen=20)
        self._hass = hass
        self._entry = entry
        self._store = store
        self._announcer = announcer
        self._wording = wording
        self._notifications = RingNotifications(hass, entry, store, wording)
        self._tasks: dict[str, asyncio.Task[None]] = {}
        self._first_words: dict[str, asyncio.Future[str]] = {}
        self._sounding: set[tuple[str, str]] = set()
        """Each ring that is being said, by uid, with the satellite."""
        self._started = False

    @callback
    def async_start(self) -> None:
        """Ring what is in the store, and whatever is put there."""
        self._started = True
        self._entry.async_on_unload(self._store.async_listen(self._follow, eager=True))
        self._follow()

    async def async_announce(self, ring: Ring) -> str:
        """Ring now. Return the words after the first attempt to say them."""
        if not self._started:
            self._store.async_put(ring)
            return self._wording.spoken(ring, self._wording.style(ring))
        first: asyncio.Future[str] = self._hass.loop.create_future()
        self._first_words[ring.uid] = first
        try:
            self._store.async_put(ring)
            task = self._tasks[ring.uid]
            await asyncio.wait((first, task), return_when=asyncio.FIRST_COMPLETED)
        finally:
            del self._first_words[ring.uid]
        if first.done():
            return first.result()
        return self._wording.spoken(ring, self._wording.style(ring))

    def has_sounded(self, ring: Ring) -> bool:
        """Return whether anyone can have heard or read a ring."""
        return bool(ring.times_said or ring.notified or self.sounded_on(ring))

    def sounded_on(self, ring: Ring) -> set[str]:
        """Return the satellites on which a ring is being said, or has lately been."""
        now = {satellite for uid, satellite in self._sounding if uid == ring.uid}
        return now.union(*(heard.satellites for heard in self.heard if heard.ring.uid == ring.uid))

    def forget(self, ring: Ring) -> None:
        """Forget that a ring was said, so that it cannot be snoozed a second time."""
        for heard in [heard for heard in self.heard if heard.ring.uid == ring.uid]:
            self.heard.remove(heard)

    def places(self, ring: Alert, *, widely: bool = False) -> list[str]:
        """Return where a ring sounds: where it was set, else on the default satellites."""
        own, defaults = (
            [satellite for satellite in chosen if can_announce(self._hass, satellite)]
            for chosen in (self._announcer.resolve(ring.satellites), self._announcer.defaults)
        )
        if ring.kind is Kind.URGENT and not (own or defaults):
            return self._hass.states.async_entity_ids(assist_satellite.DOMAIN)
        # The default satellites stand in at once for one that is gone or cannot announce.
        if not (own and (widely or len(own) < len(ring.satellites))) or ring.kind is Kind.TIMER:
            return own or defaults
        others = (s for s in defaults if s not in own and not is_guests(self._hass, self._entry, s))
        return [*own, *others]

    def cannot_announce(self, alert: Alert) -> list[str]:
        """Return the names of an alert's satellites that take no announcements."""
        chosen = self._announcer.resolve(alert.satellites) or self._announcer.defaults
        states = (self._hass.states.get(s) for s in chosen if not can_announce(self._hass, s))
        return [state.name for state in states if state]

    @callback
    def _follow(self) -> None:
        for uid in self._tasks.keys() - self._store.rings.keys():
            if (task := self._tasks.pop(uid)) is not asyncio.current_task():
                self._silence(uid, task)
        new = [ring for uid, ring in self._store.rings.items() if uid not in self._tasks]
        for place_in_line, ring in enumerate(new):
            # In a context of its own, or it would belong to the turn that set it.
            self._tasks[ring.uid] = Context().run(
                self._entry.async_create_background_task,
                self._hass,
                self._async_see_through(ring, place_in_line),
                "ring",
                eager_start=False,
            )

    def _silence(self, uid: str, task: asyncio.Task[None]) -> None:
        async def cut_off(satellite: str) -> None:
            await asyncio.wait([task])
            await self._announcer.async_cut_off(satellite)

        task.cancel()
        for sounding, satellite in self._sounding:
            if sounding == uid and self._hass.states.is_state(satellite, RESPONDING):
                self._entry.async_create_background_task(self._hass, cut_off(satellite), "silence")

    async def _async_see_through(self, ring: Ring, place_in_line: int) -> None:
        # Hundreds that come due together would otherwise hold up the event loop.
        for _ in range(place_in_line // _STARTS_AT_ONCE):
            await asyncio.sleep(0)
        why: str | None = "unspoken"
        with contained("ringing a reminder"):
            why = await self._async_ring(ring)
        if why and ring.kind is not Kind.TIMER:
            self._notify(self._store.rings.get(ring.uid, ring), why)
            self._store.async_change(Change(give_up=[ring]))
        else:
            self._store.async_change(Change(finish=[ring]))

    async def _async_ring(self, ring: Ring) -> str | None:
        """Ring until that is over, and return why a notification is needed, if one is."""
        if not self.places(ring):
            return "unspoken"
        # Whoever it was for has long moved on, so it is said once and also left in writing.
        is_stale = dt_util.utcnow() - ring.due >= STALE_AFTER
        is_plain_ring = ring.times_said or len(self._tasks) > _MOST_LEAD_INS
        lead_in = "" if is_plain_ring else await self._wording.async_lead_in(ring)
        while True:
            ring, said = await self._async_keep_trying(ring, lead_in)
            if said <= AnnounceResult.BUSY:
                return "unspoken"
            if said is AnnounceResult.STOPPED:
                return None
            if is_stale:
                return "late"
            if not ring.insists:
                return "unspoken" if said is AnnounceResult.MAYBE else None
            if said is AnnounceResult.MAYBE:
                ring = self._notify(ring, "unspoken")
            ring, lead_in = replace(ring, times_said=ring.times_said + 1), ""
            self._store.async_put(ring)
            await asyncio.sleep(GAP_SECONDS)
            if ring.times_said >= MOST_TIMES:
                return "unanswered"

    async def _async_keep_trying(self, ring: Ring, lead_in: str) -> tuple[Ring, AnnounceResult]:
        """Say it once on each of its satellites: a busy one is waited for, a dead one is not."""
        since, best = dt_util.utcnow(), AnnounceResult.FAILED
        reached: list[str] = []
        while True:
            waited = dt_util.utcnow() - since
            if self._is_past_saying(ring):
                return ring, best
            widely = not reached and waited >= ELSEWHERE_AFTER
            places = [place for place in self.places(ring, widely=widely) if place not in reached]
            results = await asyncio.gather(*(self._async_say(ring, p, lead_in) for p in places))
            best = max([best, *results])
            reached += (
                p for p, said in zip(places, results, strict=True) if said > AnnounceResult.BUSY
            )
            if reached:
                self.heard.append(Heard(ring, dt_util.utcnow(), reached))
                # What insists comes round again, and finds the busy ones then.
                is_over = widely or ring.insists or waited >= NOTIFY_AFTER
                if is_over or AnnounceResult.BUSY not in results:
                    return ring, best
            elif waited >= (ELSEWHERE_AFTER if ring.kind is Kind.TIMER else GIVE_UP_AFTER):
                return ring, best
            elif waited >= NOTIFY_AFTER or ring.kind is Kind.URGENT:
                ring = self._notify(ring, "unspoken")
            await asyncio.sleep(RETRY_SECONDS)

    def _is_past_saying(self, ring: Ring) -> bool:
        if ring.kind in (Kind.URGENT, Kind.TIMER):
            # Long after, "get out of the house" would only frighten.
            return dt_util.utcnow() - ring.due >= GIVE_UP_AFTER
        return ring.kind is Kind.NOTICE and is_quiet(self._entry)

    async def _async_say(self, ring: Ring, satellite: str, lead_in: str) -> AnnounceResult:
        options = AnnounceOptions(
            urgent=ring.kind is Kind.URGENT,
            loudness=ring.times_said + 1 if ring.kind is Kind.ALARM else None,
            listens=ring.insists,
        )
        is_awaited = (first := self._first_words.get(ring.uid)) and not first.done()
        if (
            not is_awaited
            and (obstacle := self._announcer.obstacle(satellite, options)) is not None
        ):
            return obstacle
        style = self._wording.style(ring, plain=is_plain(self._hass, self._entry, satellite))
        text = self._wording.spoken(ring, style, lead_in)
        self._sounding.add((ring.uid, satellite))
        try:
            said = await self._announcer.async_say(
                satellite, text, ring.language, style.tint, options
            )
        finally:
            self._sounding.discard((ring.uid, satellite))
        if first and not first.done():
            first.set_result(text)
        return said

    def _notify(self, ring: Ring, why: str) -> Ring:
        # A timer has rung on its own device.
        if ring.notified or ring.kind is Kind.TIMER:
            return ring
        self._notifications.async_notify(ring, why)
        self._store.async_put(ring := replace(ring, notified=True))
        return ring
