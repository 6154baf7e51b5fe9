"""The wrapped voice. It may start late, be removed or fail at any time."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from typing import Any

from homeassistant.components import assist_pipeline, tts
from homeassistant.config_entries import ConfigEntry
from homeassistant.core import HomeAssistant
from homeassistant.exceptions import HomeAssistantError

from ..const import CONF_VOICE, DOMAIN, LOGGER


@dataclass(frozen=True, slots=True)
class Abilities:
    """What a voice offers."""

    default_language: str
    languages: list[str]
    options: list[str]
    default_options: Mapping[str, Any] = field(default_factory=dict)
    streams: bool = False


class InnerVoice:
    """Looks the entity up for every use, and so recovers as soon as it is back."""

    def __init__(self, hass: HomeAssistant, entry: ConfigEntry) -> None:
        """Take the entry that names the voice."""
        self._hass = hass
        self._entry = entry
        self._last_seen = Abilities(hass.config.language, [hass.config.language], [tts.ATTR_VOICE])
        self._failing = False

    @property
    def entity_id(self) -> str:
        """Return the entity's id, which follows a rename."""
        return str(self._entry.data[CONF_VOICE])

    @property
    def entity(self) -> tts.TextToSpeechEntity | None:
        """Return the entity, if it is there now."""
        engine = tts.get_engine_instance(self._hass, self.entity_id)
        return engine if isinstance(engine, tts.TextToSpeechEntity) else None

    @property
    def abilities(self) -> Abilities:
        """Return what the voice offers, or what it is likely to when it is back."""
        if entity := self.entity:
            self._last_seen = Abilities(
                entity.default_language,
                entity.supported_languages,
                entity.supported_options or [],
                entity.default_options or {},
                entity.async_supports_streaming_input(),
            )
            return self._last_seen
        # A pipeline whose voice lacks its language refuses to start. Without a voice the lights
        # should still come on, and the error should name the real cause.
        pipelines = assist_pipeline.async_get_pipelines(self._hass)
        wanted = {pipeline.tts_language for pipeline in pipelines if pipeline.tts_language}
        return replace(self._last_seen, languages=sorted({*self._last_seen.languages, *wanted}))

    def error(self, key: str, **placeholders: str) -> HomeAssistantError:
        """Return a translated error that names the voice."""
        return HomeAssistantError(
            translation_domain=DOMAIN,
            translation_key=key,
            translation_placeholders={"voice": self.entity_id, **placeholders},
        )

    def failure(self, key: str, **placeholders: str) -> HomeAssistantError:
        """Return the error to raise, and log it if the voice was well until now."""
        error = self.error(key, **placeholders)
        if not self._failing:
            LOGGER.warning("%s", error)
        self._failing = True
        return error

    def spoke(self) -> None:
        """Note that the voice works."""
        if self._failing:
            LOGGER.info("The voice %s is back", self.entity_id)
        self._failing = False
