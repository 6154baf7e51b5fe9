"""Keeps the history and the memories up to date."""

from datetime import timedelta
from typing import Final

from homeassistant.config_entries import ConfigEntry
from homeassistant.core import HomeAssistant, callback
from homeassistant.helpers.dispatcher import async_dispatcher_connect
from homeassistant.helpers.event import async_track_time_interval
from homeassistant.util import dt as dt_util

from ..character.emotion import Emotion
from ..character.topics import family_of
from ..core.coordinator import MoodCoordinator
from ..core.signals import CUED, RECORD, TURN_ENDED
from ..core.turn import Exchange, Outcome, Speaker
from ..mood.change import Cause, Change
from ..mood.cues import Cue
from .history import History
from .memories import Memories
from .safeguards import Safeguards

_REVIEW_EVERY: Final = timedelta(minutes=2)
_FAILURE_INTENSITY: Final = 0.7
# Topics that she may ask about later.
_NEWS: Final = {"user_low": Emotion.SADNESS, "user_tired": Emotion.CALM, "user_happy": Emotion.JOY}


@callback
def async_keep_records(  # noqa: PLR0913
    hass: HomeAssistant,
    entry: ConfigEntry,
    coordinator: MoodCoordinator,
    safeguards: Safeguards,
    *,
    history: History,
    memories: Memories,
) -> None:
    """Record her changes, and her memories while that switch is on, until the entry unloads."""
    on_unload = entry.async_on_unload
    for change in coordinator.recent:  # These happened while the history was loading.
        history.async_record(change)

    @callback
    def review(_now: object = None) -> None:
        if coordinator.settings.moods:
            history.async_sample(coordinator.shown)
        history.async_tidy()
        memories.async_tidy()
        safeguards.async_check()

    @callback
    def changed(change: Change) -> None:
        history.async_record(change)
        if change.cause is Cause.RESET:
            safeguards.async_check()

    review()
    on_unload(async_track_time_interval(hass, review, _REVIEW_EVERY, cancel_on_shutdown=True))
    on_unload(async_dispatcher_connect(hass, RECORD.format(entry.entry_id), changed))
    _async_keep_memories(hass, entry, coordinator, memories)


@callback
def _async_keep_memories(
    hass: HomeAssistant, entry: ConfigEntry, coordinator: MoodCoordinator, memories: Memories
) -> None:
    def is_on() -> bool:
        return coordinator.settings.memory and coordinator.settings.moods

    @callback
    def cued(cue: Cue, exchange: Exchange | None) -> None:
        if is_on():
            memories.async_feel(cue, exchange, coordinator.state.label.mood)

    @callback
    def turn_ended(exchange: Exchange) -> None:
        if not is_on() or exchange.turn.speaker is not Speaker.HOUSEHOLD:
            return
        if emotion := _NEWS.get(family_of(exchange.turn.message.topic)):
            memories.async_keep_news(exchange, emotion, coordinator.state.label.mood)
        elif exchange.outcome is Outcome.FAILED:
            cued(_frustration(exchange), exchange)

    on_unload = entry.async_on_unload
    on_unload(async_dispatcher_connect(hass, CUED.format(entry.entry_id), cued))
    on_unload(async_dispatcher_connect(hass, TURN_ENDED.format(entry.entry_id), turn_ended))


def _frustration(exchange: Exchange) -> Cue:
    """Return the cue for a failed turn."""
    return Cue(
        time=dt_util.utcnow(),
        source="failure",
        emotion=Emotion.FRUSTRATION,
        intensity=_FAILURE_INTENSITY,
        confidence=1.0,
        correlation_id=exchange.turn.conversation_id,
    )
