"""Reads each message, and passes readings and reported emotions to the engine."""

from dataclasses import replace
from datetime import datetime
from typing import NamedTuple

from homeassistant.config_entries import ConfigEntry
from homeassistant.core import HomeAssistant, callback
from homeassistant.helpers.dispatcher import async_dispatcher_send
from homeassistant.util import dt as dt_util

from ..character.emotion import Emotion
from ..core.coordinator import MoodCoordinator
from ..core.faults import contained
from ..core.message import Message
from ..core.signals import CUED
from ..core.turn import Exchange, Turn
from ..mood.cues import MIN_CONFIDENCE, Cue, CueGate
from ..mood.events import Feel, Read
from ..mood.reading import Reading
from ..text.words import Words
from .readers import Readers

_TOP_RATING = 3


class TimedReading(NamedTuple):
    """A reading that counted, and when."""

    reading: Reading
    time: datetime


class ReadingTracker:
    """Keeps the last reading, and decides which readings count."""

    def __init__(
        self,
        hass: HomeAssistant,
        entry: ConfigEntry,
        coordinator: MoodCoordinator,
        readers: Readers,
    ) -> None:
        """Start with no reading."""
        self.last: TimedReading | None = None
        self._hass = hass
        self._entry = entry
        self._coordinator = coordinator
        self._readers = readers
        self._gate = CueGate()
        self._last_hostile: int | None = None

    def read_message(self, text: str, language: str) -> Message:
        """Work out all that the handlers need to know about a message. This changes nothing."""
        words, rules = Words(text), self._coordinator.rules
        with contained("reading a message"):
            calls_for_help = rules.character.walk_away.always_answer
            return Message(
                text=text,
                language=language,
                words=words,
                reading=self._readers.read_builtin(text, language)
                if rules.settings.reads
                else None,
                in_need=words.contain({*calls_for_help.get(language), *calls_for_help.get("en")}),
                can_tell_need=bool(calls_for_help.get(language)),
                about_the_house=words.contain(rules.character.house_words.get(language)),
            )
        return Message(text=text, language=language, words=words)

    def would_count(self, message: Message, reading: Reading) -> bool:
        """Return whether a reading adds to the hostile count."""
        return (
            reading.hostile
            and (reading.sure or message.words.fingerprint != self._last_hostile)
            and message.can_tell_need
            and not message.in_need
        )

    @callback
    def async_read(self, exchange: Exchange) -> None:
        """Read a household exchange in the background."""

        async def read() -> None:
            message = exchange.turn.message
            if reading := await self._readers.async_read(
                message.text, exchange.reply, message.language, message.reading
            ):
                self.async_take(exchange, reading)

        if self._coordinator.rules.settings.reads:
            self._entry.async_create_background_task(self._hass, read(), "reading")

    @callback
    def async_note(self, reading: Reading) -> None:
        """Keep a reading as the last one, without letting it move her."""
        self.last = TimedReading(reading, dt_util.utcnow())

    @callback
    def async_take(self, exchange: Exchange, reading: Reading) -> None:
        """Apply a reading to her mood."""
        if reading.confidence < MIN_CONFIDENCE:
            return
        turn = exchange.turn
        self.async_note(reading)
        counts = self.would_count(turn.message, reading)
        if reading.hostile:
            self._last_hostile = turn.message.words.fingerprint

        # The gate rations feelings and memories. How she is treated always counts.
        cue = self._as_cue(reading, turn)
        admitted = cue.emotion is not Emotion.NEUTRAL and self._gate.admit(cue)
        if not admitted and cue.emotion is not Emotion.NEUTRAL:
            reading = replace(reading, feeling=None)
        self._coordinator.feed(Read(reading, turn.place, counts))
        if admitted:
            async_dispatcher_send(self._hass, CUED.format(self._entry.entry_id), cue, exchange)

    @callback
    def async_report(self, cue: Cue) -> None:
        """Take a cue from outside, such as from a camera."""
        if not self._coordinator.rules.settings.moods or not self._gate.admit(cue):
            return
        if feeling := self._coordinator.rules.character.emotions.get(cue.emotion):
            self._coordinator.feed(Feel(feeling, cue.intensity))
        async_dispatcher_send(self._hass, CUED.format(self._entry.entry_id), cue, None)

    def _as_cue(self, reading: Reading, turn: Turn) -> Cue:
        if reading.hostile:
            emotion, intensity = Emotion.ANGER, 1.0
        elif reading.amends:
            emotion, intensity = Emotion.CALM, 0.8
        elif reading.rating:
            emotion, intensity = Emotion.JOY, reading.rating / _TOP_RATING
        else:
            emotions = self._coordinator.rules.character.emotions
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
