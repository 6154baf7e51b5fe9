"""From readings and reports to cues, and from cues to the engine."""

from dataclasses import replace
from datetime import datetime
from typing import NamedTuple

from homeassistant.config_entries import ConfigEntry
from homeassistant.core import HomeAssistant, callback
from homeassistant.helpers.dispatcher import async_dispatcher_send
from homeassistant.util import dt as dt_util

from ..engine.events import Feel, Read
from ..readers import Readers
from ..reading.cues import MIN_CONFIDENCE, Cue, CueGate, Emotion
from ..reading.reading import Reading
from ..reading.words import normalise
from ..signals import CUED
from .mind import Mind
from .needs import can_tell_need, is_in_need
from .turn import Exchange, Turn

_TOP_RATING = 3


class Noticed(NamedTuple):
    """A reading that counted, and when."""

    reading: Reading
    time: datetime


class Noticing:
    """How she finds out how she is treated."""

    def __init__(
        self, hass: HomeAssistant, entry: ConfigEntry, mind: Mind, readers: Readers
    ) -> None:
        """Start with nothing noticed."""
        self.last: Noticed | None = None
        self._hass = hass
        self._entry = entry
        self._mind = mind
        self._readers = readers
        self._gate = CueGate()
        self._last_hostile: int | None = None

    def glance(self, turn: Turn) -> Reading | None:
        """Return the built-in reader's verdict on a message, without acting on it."""
        if not self._mind.rules.settings.reads:
            return None
        return self._readers.glance(turn.text, turn.language)

    def would_count(self, turn: Turn, reading: Reading) -> bool:
        """Return whether a reading adds to the hostile count."""
        character = self._mind.rules.character
        return (
            reading.hostile
            and (reading.sure or hash(normalise(turn.text)) != self._last_hostile)
            and can_tell_need(turn, character)
            and not is_in_need(turn, character)
        )

    @callback
    def async_read(self, exchange: Exchange) -> None:
        """Read a household exchange in the background."""

        async def read() -> None:
            turn = exchange.turn
            if reading := await self._readers.async_read(turn.text, exchange.reply, turn.language):
                self.async_take(exchange, reading)

        if self._mind.rules.settings.reads:
            self._entry.async_create_background_task(self._hass, read(), "reading")

    @callback
    def async_take(self, exchange: Exchange, reading: Reading) -> None:
        """Let a reading move her."""
        if reading.confidence < MIN_CONFIDENCE:
            return
        turn = exchange.turn
        self.last = Noticed(reading, dt_util.utcnow())
        counts = self.would_count(turn, reading)
        if reading.hostile:
            self._last_hostile = hash(normalise(turn.text))

        # The gate rations feelings and memories. How she is treated always counts.
        cue = self._as_cue(reading, turn)
        admitted = cue.emotion is not Emotion.NEUTRAL and self._gate.admit(cue)
        if not admitted and cue.emotion is not Emotion.NEUTRAL:
            reading = replace(reading, feeling=None)
        self._mind.feed(Read(reading, turn.place, counts))
        if admitted:
            async_dispatcher_send(self._hass, CUED.format(self._entry.entry_id), cue, exchange)

    @callback
    def async_report(self, cue: Cue) -> None:
        """Take a cue from outside, such as from a camera."""
        if not self._mind.rules.settings.moods or not self._gate.admit(cue):
            return
        if feeling := self._mind.rules.character.emotions.get(cue.emotion):
            self._mind.feed(Feel(feeling, cue.intensity))
        async_dispatcher_send(self._hass, CUED.format(self._entry.entry_id), cue, None)

    def _as_cue(self, reading: Reading, turn: Turn) -> Cue:
        if reading.hostile:
            emotion, intensity = Emotion.ANGER, 1.0
        elif reading.amends:
            emotion, intensity = Emotion.CALM, 0.8
        elif reading.rating:
            emotion, intensity = Emotion.JOY, reading.rating / _TOP_RATING
        else:
            emotions = self._mind.rules.character.emotions
            by_feeling = {feeling: emotion for emotion, feeling in emotions.items() if feeling}
            emotion, intensity = by_feeling.get(reading.feeling or "", Emotion.NEUTRAL), 0.5
        return Cue(
            time=dt_util.utcnow(),
            source=reading.source,
            emotion=emotion,
            intensity=intensity,
            confidence=reading.confidence,
            correlation_id=turn.conversation_id,
        )
