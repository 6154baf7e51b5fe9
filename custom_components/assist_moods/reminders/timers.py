"""Gives a finished timer a line. The ring itself comes from its device."""

from functools import partial

from homeassistant.components import timer_list
from homeassistant.config_entries import ConfigEntry
from homeassistant.core import CALLBACK_TYPE, Event, EventStateChangedData, HomeAssistant, callback
from homeassistant.util import dt as dt_util

from ..core.speaker import device_of
from ..home.satellites import async_watch_domain, is_hers, is_plain, on_device
from .reminder import Kind, Ring
from .store import ReminderStore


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
    satellites = on_device(hass, device_of(hass, entity_id))
    hers = [s for s in satellites if is_hers(hass, entry, s) and not is_plain(hass, entry, s)]
    if hers or not satellites:
        ring = Ring(
            message=event.item.name or "",
            language=hass.config.language,
            kind=Kind.TIMER,
            satellites=tuple(hers),
            due=dt_util.utcnow(),
        )
        store.async_put(ring)
