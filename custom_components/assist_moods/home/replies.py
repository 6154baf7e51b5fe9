"""Notices from satellites' states when she is talked over, or her question is ignored."""

from collections.abc import Callable
from typing import Final

from homeassistant.components import assist_satellite
from homeassistant.config_entries import ConfigEntry
from homeassistant.core import CALLBACK_TYPE, Event, EventStateChangedData, HomeAssistant, callback
from homeassistant.helpers.dispatcher import async_dispatcher_connect
from homeassistant.helpers.event import async_call_later

from ..core.signals import TURN_ENDED
from ..core.turn import Exchange, Outcome, Speaker
from ..mood import events
from .satellites import IDLE, LISTENING, PROCESSING, RESPONDING, async_watch_domain

# Long enough for her to finish asking, and for someone to think.
_ANSWER_WITHIN: Final = 90
# A turn is also cancelled by an announcement or a lost connection, after which nobody speaks.
_CUT_SHORT_WITHIN: Final = 2.0


class ReplyWatcher:
    """Follows each of her replies on a household satellite to its end."""

    def __init__(
        self, hass: HomeAssistant, entry: ConfigEntry, feed: Callable[[events.Event], None]
    ) -> None:
        """Watch until the entry unloads."""
        self._hass = hass
        self._feed = feed
        self._replying: set[str] = set()
        self._cancelled: dict[str, float] = {}
        self._cancel_wait: CALLBACK_TYPE | None = None
        entry.async_on_unload(async_watch_domain(hass, assist_satellite.DOMAIN, self._changed))
        entry.async_on_unload(self.async_stop_waiting)
        entry.async_on_unload(
            async_dispatcher_connect(hass, TURN_ENDED.format(entry.entry_id), self._turn_ended)
        )

    @callback
    def _turn_ended(self, exchange: Exchange) -> None:
        """Take note of a reply that is about to be spoken."""
        if exchange.turn.speaker is not Speaker.HOUSEHOLD:
            return
        self.async_stop_waiting()
        if (satellite := exchange.turn.satellite_id) is None:
            return
        if exchange.outcome is Outcome.CANCELLED:
            if self._hass.states.is_state(satellite, LISTENING):
                self._feed(events.TalkedOver())
            else:
                self._cancelled[satellite] = self._hass.loop.time()
        elif exchange.asked_back:
            # The satellite will listen again by itself, which is no interruption.
            self.async_await_answer()
        elif exchange.reply:
            self._replying.add(satellite)

    @callback
    def async_await_answer(self) -> None:
        """Count her question as unanswered unless the household speaks soon."""
        self.async_stop_waiting()
        self._cancel_wait = async_call_later(self._hass, _ANSWER_WITHIN, self._ignored)

    @callback
    def async_stop_waiting(self) -> None:
        """Stop waiting for an answer."""
        if self._cancel_wait:
            self._cancel_wait()
            self._cancel_wait = None

    @callback
    def _ignored(self, _now: object) -> None:
        self._cancel_wait = None
        self._feed(events.Unanswered())

    @callback
    def _changed(self, event: Event[EventStateChangedData]) -> None:
        satellite = event.data["entity_id"]
        old, new = event.data["old_state"], event.data["new_state"]
        before, now = old and old.state, new and new.state
        if now in (before, PROCESSING, RESPONDING):
            return
        spoken_over = before == RESPONDING and satellite in self._replying
        self._replying.discard(satellite)
        if now == IDLE:
            return
        cancelled = self._cancelled.pop(satellite, None)
        cut_short = cancelled and self._hass.loop.time() - cancelled < _CUT_SHORT_WITHIN
        if now == LISTENING and (spoken_over or cut_short):
            self._feed(events.TalkedOver())
