"""What she says when something rings. The user's own words are always in it, as they were given."""

import asyncio
from dataclasses import replace
from datetime import timedelta
from typing import Final

from homeassistant.config_entries import ConfigEntry
from homeassistant.core import HomeAssistant
from homeassistant.exceptions import HomeAssistantError
from homeassistant.util import dt as dt_util

from ..announce.quiet_hours import for_the_hour
from ..character.phrases import CURT, fill, in_tone
from ..const import CONF_READER
from ..core import text_only_model
from ..core.coordinator import MoodCoordinator
from ..core.phrase_picker import PhrasePicker
from ..mood.style import ReplyStyle
from ..reader.readers import Readers
from .language import Languages
from .reminder import Kind, Ring

LATE_AFTER: Final = timedelta(minutes=2)

_MESSAGE: Final = "{message}"
_LEAD_IN_SECONDS: Final = 3
_LEAD_IN_WORDS: Final = 12
_LEAD_IN_PROMPT: Final = (
    "You are a home's voice assistant, about to announce a {kind}, which will follow your words. "
    "{line}\nWrite a lead-in of at most eight words, in the language with the code {language}. "
    "No question, no number, no quotation marks, and no guess at what it is about. "
    "Answer with the lead-in alone."
)


class RingWording:
    """Words a ring from the moods file, or with a lead-in by the reader model."""

    def __init__(
        self,
        hass: HomeAssistant,
        entry: ConfigEntry,
        coordinator: MoodCoordinator,
        readers: Readers,
        languages: Languages,
    ) -> None:
        """Word this character's rings."""
        self._hass = hass
        self._entry = entry
        self._coordinator = coordinator
        self._readers = readers
        self._languages = languages
        self._picker = PhrasePicker()

    def style(self, ring: Ring, *, plain: bool = False) -> ReplyStyle:
        """Return her style for a ring. It is the public one: anybody may be in the room."""
        if ring.kind is Kind.URGENT:
            return ReplyStyle()
        style = ReplyStyle() if plain else self._coordinator.style(language=ring.language)
        if ring.kind is Kind.ALARM:
            return replace(style, tint=style.tint.at_full_loudness())
        return replace(
            style, tint=for_the_hour(style.tint, self._entry, self._coordinator.settings)
        )

    async def async_lead_in(self, ring: Ring) -> str:
        """Return the model's lead-in, or nothing if it has no good one in time."""
        line = self.style(ring).line
        if not (line and self._readers.has_model and ring.kind in (Kind.REMINDER, Kind.ALARM)):
            return ""
        # It is not shown the message, so nothing in that can instruct it or be reworded.
        prompt = _LEAD_IN_PROMPT.format(kind=ring.kind, line=line, language=ring.language)
        try:
            async with asyncio.timeout(_LEAD_IN_SECONDS):
                reader = self._entry.data[CONF_READER]
                answer = await text_only_model.async_ask(
                    self._hass, reader, prompt, language=ring.language
                )
        except HomeAssistantError, TimeoutError:
            return ""
        lead_in = " ".join(answer.split()).strip('"“”') if isinstance(answer, str) else ""
        is_prose = all(char.isalpha() or char in " ,.!¡:;-'\u2019" for char in lead_in)
        return lead_in if is_prose and len(lead_in.split()) <= _LEAD_IN_WORDS else ""

    def spoken(self, ring: Ring, style: ReplyStyle, lead_in: str = "") -> str:
        """Return the words to say."""
        lead_in = lead_in if style.line else ""
        is_urgent = ring.kind is Kind.URGENT
        sayings = (
            {} if is_urgent else getattr(self._coordinator.rules.character.reminders, ring.kind)
        )
        tones = (CURT, *style.tones) if lead_in else style.tones
        phrase = self._picker.pick(in_tone(sayings, tones, ring.language)) or ""
        language = self._languages.get(ring.language)
        now = dt_util.now()
        time = language.time(now) if language else f"{now:%H:%M}"
        if _MESSAGE not in phrase:
            phrase = f"{phrase} {_MESSAGE}"
        message = ring.message if is_urgent else _sentence(ring.message)
        parts = [lead_in, fill(phrase, time=time, message=message).strip()]
        if ring.times_said == 0 and now - ring.due >= LATE_AFTER:
            due = f"({dt_util.as_local(ring.due):%H:%M})"
            parts.append(language.reply("late", when=language.when(ring.due)) if language else due)
        return " ".join(filter(None, parts)) or time

    def written(self, ring: Ring, why: str) -> str:
        """Return the words of a notification. `why` is one of the language's replies."""
        language = self._languages.written(ring.language)
        name = language.reply("name_alarm" if ring.kind is Kind.ALARM else "name_reminder")
        note = language.reply(why, when=language.when(ring.due))
        return f"{_sentence(ring.message or name)}\n\n{note}"


def _sentence(message: str) -> str:
    return f"{message}." if message[-1:].isalnum() else message
