"""The text-to-speech entity: the home's voice, with her tint."""

from typing import Any, override

from homeassistant.components.tts import (
    TextToSpeechEntity,
    TTSAudioRequest,
    TTSAudioResponse,
    TtsAudioType,
    Voice,
)
from homeassistant.core import HomeAssistant, callback
from homeassistant.helpers.entity_platform import AddConfigEntryEntitiesCallback

from .const import CONF_VOICE
from .core.pipeline_voice import offered_voices
from .entity import CharacterEntity
from .runtime import MoodsConfigEntry
from .voice.inner import InnerVoice
from .voice.option import OPTION_TINT
from .voice.tinted_voice import TintedVoice

PARALLEL_UPDATES = 0


async def async_setup_entry(
    hass: HomeAssistant, entry: MoodsConfigEntry, async_add_entities: AddConfigEntryEntitiesCallback
) -> None:
    """Add her voice, if she was given one to speak through."""
    if entry.data.get(CONF_VOICE):
        async_add_entities([MoodsVoice(hass, entry)])


class MoodsVoice(CharacterEntity, TextToSpeechEntity):
    """Has the same languages and options as the voice that it wraps."""

    def __init__(self, hass: HomeAssistant, entry: MoodsConfigEntry) -> None:
        """Wrap the entry's voice."""
        super().__init__(entry, "voice")
        self._inner = InnerVoice(hass, entry)
        self._tinted = TintedVoice(hass, self._inner, self.coordinator, self.runtime.tint_now)

    @property
    @override
    def default_language(self) -> str:
        """Return the voice's default language."""
        return self._inner.abilities.default_language

    @property
    @override
    def supported_languages(self) -> list[str]:
        """Return the voice's languages."""
        return self._inner.abilities.languages

    @property
    @override
    def supported_options(self) -> list[str]:
        """Return the voice's options, and ours."""
        return [*self._inner.abilities.options, OPTION_TINT]

    @property
    @override
    def default_options(self) -> dict[str, Any]:
        """Return the voice's default options, and ours."""
        return self._tinted.default_options()

    @callback
    @override
    def async_get_supported_voices(self, language: str) -> list[Voice] | None:
        """Return the voices that it has for a language."""
        return offered_voices(self.hass, self._inner.entity_id, language)

    @override
    def async_supports_streaming_input(self) -> bool:
        """Return whether the voice can start before the text is complete."""
        return self._inner.abilities.streams

    @override
    async def async_stream_tts_audio(self, request: TTSAudioRequest) -> TTSAudioResponse:
        """Speak text as it arrives."""
        return await self._tinted.async_stream(request)

    @override
    async def async_get_tts_audio(
        self, message: str, language: str, options: dict[str, Any]
    ) -> TtsAudioType:
        """Speak a whole message."""
        return await self._tinted.async_record(message, language, options)
