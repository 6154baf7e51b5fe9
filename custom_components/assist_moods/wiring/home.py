"""Connects the watchers of the house to the companion."""

from datetime import timedelta
from typing import Final

from homeassistant.core import HomeAssistant, callback
from homeassistant.helpers.dispatcher import async_dispatcher_connect, async_dispatcher_send
from homeassistant.helpers.event import async_track_time_interval

from ..const import CONF_PRESENCE
from ..engine.events import Company, Observed
from ..home.attention import Attention
from ..home.company import async_watch_company
from ..home.gpu import Gpu
from ..home.presence import Presence
from ..runtime import MoodsConfigEntry
from ..signals import TURN_ENDED, UPDATED

_SAMPLE_EVERY: Final = timedelta(minutes=2)


async def async_setup_entry(hass: HomeAssistant, entry: MoodsConfigEntry) -> None:
    """Start watching."""
    her, on_unload = entry.runtime_data, entry.async_on_unload
    companion = her.companion

    @callback
    def look(_now: object = None, *, after_outage: bool = False) -> None:
        home, load = her.presence.anyone_home, her.gpu.load
        companion.feed(Observed(anyone_home=home, gpu_load=load, after_outage=after_outage))

    @callback
    def gpu_changed() -> None:
        # Between samples only its coming and going matter, so that unknown time stays unknown.
        if (her.gpu.load is None) != (companion.state.absence.gpu_load is None):
            look()
        else:
            async_dispatcher_send(hass, UPDATED.format(entry.entry_id))

    @callback
    def heard() -> None:
        her.attention.async_stop_waiting()
        companion.defer(lambda: companion.feed(Company()))

    her.presence = Presence(hass, entry.options.get(CONF_PRESENCE, []))
    her.gpu = Gpu(hass, entry, gpu_changed)
    her.attention = Attention(hass, entry, companion.feed)
    look(after_outage=True)

    on_unload(her.presence.async_watch(look))
    on_unload(async_track_time_interval(hass, look, _SAMPLE_EVERY, cancel_on_shutdown=True))
    turn_ended = TURN_ENDED.format(entry.entry_id)
    on_unload(async_dispatcher_connect(hass, turn_ended, her.attention.async_turn_ended))
    on_unload(look)
    async_watch_company(hass, entry, heard)
