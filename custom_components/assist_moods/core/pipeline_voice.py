"""The language and the named voice that a pipeline speaks in.

A pipeline must name a voice: its dialog fills an empty field with the first in the list.
"""

from typing import Any, Final

from homeassistant.components import assist_pipeline, tts
from homeassistant.components.assist_pipeline import Pipeline
from homeassistant.core import HomeAssistant
from homeassistant.helpers.translation import async_get_cached_translations
from homeassistant.util import language as language_util

from ..const import DOMAIN

ENGINE_DEFAULT: Final = "engine_default"
"""The id under which she offers whichever voice the engine uses when it is given none."""


def offered_voices(hass: HomeAssistant, engine_id: str, language: str) -> list[tts.Voice] | None:
    """Return an engine's voices, after one for its default if it does not say which that is."""
    if (engine := tts.get_engine_instance(hass, engine_id)) is None:
        return None
    voices = engine.async_get_supported_voices(language)
    if not voices or len(voices) == 1 or _default_name(hass, engine_id) in _ids(voices):
        return voices
    words = async_get_cached_translations(hass, hass.config.language, "selector", DOMAIN)
    name = words.get(f"component.{DOMAIN}.selector.voice.options.{ENGINE_DEFAULT}", "Default")
    return [tts.Voice(ENGINE_DEFAULT, name), *voices]


def speech_fields(
    hass: HomeAssistant, engine_id: str, pipeline: Pipeline, *, is_new: bool
) -> dict[str, Any]:
    """Return a pipeline's language and voice for the engine that she wraps, kept if they fit.

    One that `is_new` to the engine may take the voice that the home chose for it elsewhere.
    """
    language, name = pipeline.tts_language or pipeline.language, pipeline.tts_voice
    if engine := tts.get_engine_instance(hass, engine_id):
        languages = engine.supported_languages or []
        if language not in languages:
            country = hass.config.country
            matches = language_util.matches(pipeline.language, languages, country=country)
            language = matches[0] if matches else engine.default_language or language
        offered = _ids(offered_voices(hass, engine_id, language))
        elsewhere = _chosen_elsewhere(hass, engine_id) if is_new else []
        choices = [name, *elsewhere, _default_name(hass, engine_id), *offered]
        name = next((choice for choice in choices if choice in offered), None)
    return {"tts_language": language, "tts_voice": name}


def _chosen_elsewhere(hass: HomeAssistant, engine_id: str) -> list[str | None]:
    pipelines = assist_pipeline.async_get_pipelines(hass)
    return [pipeline.tts_voice for pipeline in pipelines if pipeline.tts_engine == engine_id]


def _default_name(hass: HomeAssistant, engine_id: str) -> str | None:
    engine = tts.get_engine_instance(hass, engine_id)
    return (engine.default_options or {}).get(tts.ATTR_VOICE) if engine else None


def _ids(voices: list[tts.Voice] | None) -> list[str]:
    return [voice.voice_id for voice in voices or ()]
