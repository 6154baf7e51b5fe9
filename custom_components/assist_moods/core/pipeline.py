"""The Assist pipeline that is made for her, and any other that uses her entities."""

from typing import Any

from homeassistant.components import assist_pipeline, conversation, tts
from homeassistant.components.assist_pipeline import Pipeline
from homeassistant.config_entries import ConfigEntry
from homeassistant.const import MATCH_ALL, Platform
from homeassistant.core import HomeAssistant, callback
from homeassistant.helpers import entity_registry as er
from homeassistant.util import language as language_util

from ..const import CONF_AGENT, CONF_CREATE_PIPELINE, CONF_PIPELINE_ID, CONF_VOICE, DOMAIN


@callback
def async_own_ids(hass: HomeAssistant, entry: ConfigEntry) -> tuple[str | None, str | None]:
    """Return the entity ids of her conversation entity and her voice."""
    find = er.async_get(hass).async_get_entity_id
    return (
        find(Platform.CONVERSATION, DOMAIN, f"{entry.entry_id}_conversation"),
        find(Platform.TTS, DOMAIN, f"{entry.entry_id}_voice"),
    )


async def async_keep(hass: HomeAssistant, entry: ConfigEntry) -> None:
    """Create her pipeline, once, and afterwards keep it in step with her voice."""
    agent, voice = async_own_ids(hass, entry)
    store = (await assist_pipeline.async_setup_pipeline_store(hass)).pipeline_store
    if voice and not entry.data.get(CONF_VOICE):
        await async_repoint(hass, voice, None)
        er.async_get(hass).async_remove(voice)
        voice = None

    if CONF_PIPELINE_ID in entry.data:
        own = store.data.get(entry.data[CONF_PIPELINE_ID])
        if own and voice and own.tts_engine in (None, voice):
            fields = _voice_fields(hass, entry, voice, own)
            await assist_pipeline.async_update_pipeline(hass, own, **fields)
    elif entry.data.get(CONF_CREATE_PIPELINE) and agent:
        model = assist_pipeline.async_get_pipeline(hass)
        fields = model.to_json() | (_voice_fields(hass, entry, voice, model) if voice else {})
        del fields["id"]
        own = await store.async_create_item(
            fields
            | {
                "name": entry.title,
                "conversation_engine": agent,
                "conversation_language": _agent_language(hass, agent, model),
                # Commands that the pipeline handled would never reach her. An option does it.
                "prefer_local_intents": False,
            }
        )
        hass.config_entries.async_update_entry(entry, data={**entry.data, CONF_PIPELINE_ID: own.id})


async def async_repoint(hass: HomeAssistant, old: str, new: str | None) -> None:
    """Make every pipeline that uses one entity use another."""
    for pipeline in assist_pipeline.async_get_pipelines(hass):
        if pipeline.conversation_engine == old and new:
            await assist_pipeline.async_update_pipeline(hass, pipeline, conversation_engine=new)
        elif pipeline.tts_engine == old:
            await assist_pipeline.async_update_pipeline(hass, pipeline, tts_engine=new)


async def async_remove(hass: HomeAssistant, entry: ConfigEntry) -> None:
    """Delete her pipeline, and hand any that must stay back to the agent and voice she wrapped."""
    store = (await assist_pipeline.async_setup_pipeline_store(hass)).pipeline_store
    own = entry.data.get(CONF_PIPELINE_ID)
    if own in store.data and own != store.async_get_preferred_item():
        await store.async_delete_item(own)

    agent, voice = async_own_ids(hass, entry)
    inner_agent, inner_voice = entry.data[CONF_AGENT], entry.data.get(CONF_VOICE)
    if agent:
        exists = hass.states.get(inner_agent)
        await async_repoint(
            hass, agent, inner_agent if exists else conversation.HOME_ASSISTANT_AGENT
        )
    if voice:
        exists = hass.states.get(inner_voice or "")
        await async_repoint(hass, voice, inner_voice if exists else None)


def _agent_language(hass: HomeAssistant, agent: str, model: Pipeline) -> str:
    languages = conversation.async_get_conversation_languages(hass, agent)
    if languages == MATCH_ALL:
        return MATCH_ALL
    matches = language_util.matches(model.language, languages, country=hass.config.country)
    return matches[0] if matches else model.language


def _voice_fields(
    hass: HomeAssistant, entry: ConfigEntry, voice: str, model: Pipeline
) -> dict[str, Any]:
    """Return a pipeline's speech settings for her voice, keeping those that the engine can take."""
    language, name = model.tts_language or model.language, model.tts_voice
    if engine := tts.get_engine_instance(hass, entry.data[CONF_VOICE]):
        languages = engine.supported_languages or []
        if language not in languages:
            matches = language_util.matches(model.language, languages, country=hass.config.country)
            language = matches[0] if matches else engine.default_language or language
        voices = engine.async_get_supported_voices(language) or []
        if name not in {known.voice_id for known in voices}:
            name = None
    return {"tts_engine": voice, "tts_language": language, "tts_voice": name}
