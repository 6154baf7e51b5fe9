"""Gives a finished timer a line. Its device rings by itself, and is heard out first."""

from functools import partial
from typing import Final

from homeassistant.components import timer_list
from homeassistant.config_entries import ConfigEntry
from homeassistant.core import CALLBACK_TYPE, Event, EventStateChangedData, HomeAssistant, callback
from homeassistant.util import dt as dt_util

from ..core.speaker import device_of
from ..home.satellites import (
    async_wait_until,
    async_watch_domain,
    can_announce,
    is_hers,
    is_plain,
    is_playing,
    on_device,
    players_of,
)
from .reminder import Kind, Ring
from .store import ReminderStore

_RING_STARTS_WITHIN: Final = 5
_LONGEST_RING: Final = 300
_LONGEST_PAUSE: Final = 3


@callback
def async_watch_timers(hass: HomeAssistant, entry: ConfigEntry, store: ReminderStore) -> None:
    """Follow every timer list until the entry unloads."""
    subscriptions: dict[str, CALLBACK_TYPE] = {}

    on_timer = partial(_on_timer, hass, entry, store)

    def follow(entity_id: str) -> None:
        subscriptions.pop(entity_id, lambda: None)()
        if timer_list.DOMAIN in hass.data and (
            entity := timer_list.async_get_timer_list_entity(hass, entity_id)
        ):
            subscriptions[entity_id] = entity.async_subscribe_updates(partial(on_timer, entity_id))

    @callback
    def on_state(event: Event[EventStateChangedData]) -> None:
        # A reloaded list is a new object under the old id.
        if timer_list.entity_became_available(event):
            follow(event.data["entity_id"])

    @callback
    def stop() -> None:
        for unsubscribe in subscriptions.values():
            unsubscribe()

    for entity_id in hass.states.async_entity_ids(timer_list.DOMAIN):
        follow(entity_id)
    entry.async_on_unload(async_watch_domain(hass, timer_list.DOMAIN, on_state))
    entry.async_on_unload(stop)


@callback
def _on_timer(
    hass: HomeAssistant,
    entry: ConfigEntry,
    store: ReminderStore,
    entity_id: str,
    event: timer_list.TimerListEvent,
) -> None:
    if event.event_type is not timer_list.TimerListEventType.FINISHED:
        return

    async def say_the_line(*satellites: str) -> None:
        if all([await _async_has_rung(hass, satellite) for satellite in satellites]):
            ring = Ring(
                message=event.item.name or "",
                language=hass.config.language,
                kind=Kind.TIMER,
                satellites=satellites,
                due=dt_util.utcnow(),
            )
            store.async_put(ring)

    satellites = on_device(hass, device_of(hass, entity_id))
    hers = [
        s
        for s in satellites
        if is_hers(hass, entry, s) and can_announce(hass, s) and not is_plain(hass, entry, s)
    ]
    if hers or not satellites:
        entry.async_create_background_task(hass, say_the_line(*hers), "timer")


async def _async_has_rung(hass: HomeAssistant, satellite: str) -> bool:
    """Wait for a device's own ring to be stopped. False if that is not seen to happen soon.

    An announcement would cut the ring off, and the ring matters more than her line.
    """
    players = players_of(hass, satellite)
    is_ringing = partial(is_playing, hass, players)
    if not await async_wait_until(hass, players, is_ringing, _RING_STARTS_WITHIN):
        return False
    deadline = hass.loop.time() + _LONGEST_RING
    while await async_wait_until(
        hass, players, lambda: not is_ringing(), deadline - hass.loop.time()
    ):
        if not await async_wait_until(hass, players, is_ringing, _LONGEST_PAUSE):
            return True
    return False
