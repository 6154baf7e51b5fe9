"""Speak through the inner voice, and see that the tint is applied in the best place."""

from collections.abc import AsyncGenerator, Callable
from typing import Any, Final

from homeassistant.components import ffmpeg, tts
from homeassistant.components.tts import (
    ATTR_PREFERRED_FORMAT,
    TTSAudioRequest,
    TTSAudioResponse,
    TtsAudioType,
)
from homeassistant.core import HomeAssistant

from ..character.tint import Expression, Tint
from ..core.coordinator import MoodCoordinator
from ..core.faults import contained
from ..core.pipeline_voice import ENGINE_DEFAULT
from ..ha_compat.dropped_streams import async_on_dropped
from ..ha_compat.late_tint import LateTint
from .add_on import add_on_options
from .inner import InnerVoice
from .option import OPTION_TINT, parse_tint
from .speech import Speech
from .styles import style_options
from .tinting import async_tinted
from .wav import with_length

# Only there for the cache key: after a change of voice, the old one's recordings must not play.
OPTION_INNER_VOICE: Final = "inner_voice"


class TintedVoice:
    """Her voice: the inner one, with a tint."""

    def __init__(
        self,
        hass: HomeAssistant,
        voice: InnerVoice,
        coordinator: MoodCoordinator,
        tint_now: Callable[[], Tint],
    ) -> None:
        """Take the voice to speak through, and the function that gives her current tint."""
        self._hass = hass
        self._voice = voice
        self._coordinator = coordinator
        self._tint_now = tint_now

    def default_options(self) -> dict[str, Any]:
        """Return the options for one new stream. All of them go into its cache key."""
        return {
            **self._voice.abilities.default_options,
            OPTION_INNER_VOICE: self._voice.entity_id,
            OPTION_TINT: LateTint(self._safe_tint),
        }

    async def async_stream(self, request: TTSAudioRequest) -> TTSAudioResponse:
        """Return the audio as it is made, in whichever format takes the least converting."""
        if (entity := self._voice.entity) is None:
            raise self._voice.error("voice_missing")

        # Its defaults again, since it may have arrived after this run started.
        options = {**(entity.default_options or {}), **request.options}
        options.pop(OPTION_INNER_VOICE, None)
        if options.get(tts.ATTR_VOICE) == ENGINE_DEFAULT:
            del options[tts.ATTR_VOICE]
        asked = options.pop(OPTION_TINT, LateTint(self._safe_tint))
        voice_range = self._coordinator.settings.voice_range
        tint = asked.tint if isinstance(asked, LateTint) else parse_tint(asked, voice_range)

        style = style_options(entity, request.language, options, tint)
        sound = tint.to_apply(styled=bool(style))
        for_add_on = add_on_options(entity, options, sound)
        options |= style | (for_add_on or {})
        filtered = for_add_on is None and sound != Expression()
        if filtered and ATTR_PREFERRED_FORMAT in (entity.supported_options or ()):
            options[ATTR_PREFERRED_FORMAT] = "wav"

        speech = Speech(
            self._voice, TTSAudioRequest(request.language, options, request.message_gen)
        )
        if isinstance(asked, LateTint):
            speech.on_end(async_on_dropped(self._hass, OPTION_TINT, asked, speech.end))
        try:
            audio = await speech.async_start(entity)
            if filtered:
                return await async_tinted(
                    audio, sound, ffmpeg.get_ffmpeg_manager(self._hass).binary
                )
        except BaseException:
            speech.end()
            raise
        return audio

    async def async_record(
        self, message: str, language: str, options: dict[str, Any]
    ) -> TtsAudioType:
        """Return the audio in one piece."""

        async def words() -> AsyncGenerator[str]:
            yield message

        speech = await self.async_stream(TTSAudioRequest(language, options, words()))
        return speech.extension, with_length(b"".join([chunk async for chunk in speech.data_gen]))

    def _safe_tint(self) -> Tint:
        with contained("choosing a tint"):
            return self._tint_now()
        return Tint()
