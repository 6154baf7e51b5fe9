"""Starts the watchers of the house, and passes what they see to the engine."""

from datetime import timedelta
from typing import Final

from homeassistant.config_entries import ConfigEntry
from homeassistant.core import HomeAssistant, callback
from homeassistant.helpers.dispatcher import async_dispatcher_send
from homeassistant.helpers.event import async_track_time_interval

from ..const import CONF_PRESENCE
from ..core.coordinator import MoodCoordinator
from ..core.signals import UPDATED
from ..mood.events import HouseholdSpoke, Observed
from .gpu import Gpu
from .other_turns import async_watch_other_turns
from .presence import Presence
from .replies import ReplyWatcher
from .weather import async_watch_weather

_SAMPLE_EVERY: Final = timedelta(minutes=2)


class HomeWatchers:
    """Presence, the GPU, the weather, and what satellites do after her replies."""

    def __init__(
        self, hass: HomeAssistant, entry: ConfigEntry, coordinator: MoodCoordinator
    ) -> None:
        """Watch until the entry unloads."""
        self._hass = hass
        self._entry = entry
        self._coordinator = coordinator
        self.presence = Presence(hass, entry.options.get(CONF_PRESENCE, []))
        self.gpu = Gpu(hass, entry, self._gpu_changed)
        self.replies = ReplyWatcher(hass, entry, coordinator.feed)

        self._sample(after_outage=True)
        entry.async_on_unload(self.presence.async_watch(self._sample))
        entry.async_on_unload(
            async_track_time_interval(hass, self._sample, _SAMPLE_EVERY, cancel_on_shutdown=True)
        )
        entry.async_on_unload(self._sample)
        async_watch_weather(hass, entry, coordinator)
        async_watch_other_turns(hass, entry, self._household_spoke)

    @callback
    def _sample(self, _now: object = None, *, after_outage: bool = False) -> None:
        home, load = self.presence.anyone_home, self.gpu.load
        self._coordinator.feed(Observed(anyone_home=home, gpu_load=load, after_outage=after_outage))

    @callback
    def _gpu_changed(self) -> None:
        # Sample early only when the load becomes known or unknown, so unknown time stays unknown.
        if (self.gpu.load is None) != (self._coordinator.state.absence.gpu_load is None):
            self._sample()
        else:
            async_dispatcher_send(self._hass, UPDATED.format(self._entry.entry_id))

    @callback
    def _household_spoke(self) -> None:
        self.replies.async_stop_waiting()
        self._coordinator.defer(lambda: self._coordinator.feed(HouseholdSpoke()))
