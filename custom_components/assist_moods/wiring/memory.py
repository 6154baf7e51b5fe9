"""Connects her history and memories to the companion."""

from datetime import timedelta
from typing import Final

from homeassistant.core import HomeAssistant, callback
from homeassistant.helpers.dispatcher import async_dispatcher_connect
from homeassistant.helpers.event import async_track_time_interval
from homeassistant.util import dt as dt_util

from ..engine.change import Cause, Change
from ..insight.history import History
from ..insight.memories import Memories
from ..insight.own_view import OwnView
from ..insight.safeguards import Safeguards
from ..insight.sentences import InsightSentences
from ..reading.cues import Cue, Emotion
from ..runtime import MoodsConfigEntry
from ..signals import CUED, RECORD, TURN_ENDED
from ..turns.turn import Exchange, Outcome, Speaker

_REVIEW_EVERY: Final = timedelta(minutes=2)
_FAILURE_INTENSITY: Final = 0.7


async def async_setup_entry(hass: HomeAssistant, entry: MoodsConfigEntry) -> None:
    """Start keeping her history, and her memories while that switch is on."""
    her, on_unload = entry.runtime_data, entry.async_on_unload
    companion = her.companion
    her.history, her.memories = History(hass, entry), Memories(hass, entry)
    await her.history.async_load()
    await her.memories.async_load()
    for change in companion.recent:  # What happened to her while the others were starting.
        her.history.async_record(change)
    safeguards = Safeguards(hass, entry, companion, her.history, her.initiative)
    sentences = InsightSentences(entry.title, companion, her.history, her.router.agent)
    her.router.sentences.append(sentences.async_answer)
    her.offer(OwnView(companion, her.history, her.memories).abilities)

    @callback
    def review(_now: object = None) -> None:
        if companion.settings.moods:
            her.history.async_sample(companion.state)
        her.history.async_tidy()
        her.memories.async_tidy()
        safeguards.async_check()

    @callback
    def changed(change: Change) -> None:
        her.history.async_record(change)
        if change.cause is Cause.RESET:
            safeguards.async_check()

    @callback
    def cued(cue: Cue, exchange: Exchange | None) -> None:
        if companion.settings.memory and companion.settings.moods:
            her.memories.async_feel(cue, exchange, companion.state.label.mood)

    @callback
    def turn_ended(exchange: Exchange) -> None:
        sentences.note(exchange)
        if exchange.turn.speaker is Speaker.HOUSEHOLD and exchange.outcome is Outcome.FAILED:
            cued(_frustration(exchange), exchange)

    review()
    on_unload(async_track_time_interval(hass, review, _REVIEW_EVERY, cancel_on_shutdown=True))
    on_unload(async_dispatcher_connect(hass, RECORD.format(entry.entry_id), changed))
    on_unload(async_dispatcher_connect(hass, CUED.format(entry.entry_id), cued))
    on_unload(async_dispatcher_connect(hass, TURN_ENDED.format(entry.entry_id), turn_ended))


def _frustration(exchange: Exchange) -> Cue:
    """Return how a failed turn feels."""
    return Cue(
        time=dt_util.utcnow(),
        source="failure",
        emotion=Emotion.FRUSTRATION,
        intensity=_FAILURE_INTENSITY,
        confidence=1.0,
        correlation_id=exchange.turn.conversation_id,
    )
