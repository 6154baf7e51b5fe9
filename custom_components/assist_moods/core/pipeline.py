"""The Assist pipeline that is made for her, and any other that uses her entities."""

from dataclasses import replace
from itertools import chain, count
from typing import Any

from homeassistant.components import assist_pipeline, conversation, tts
from homeassistant.components.assist_pipeline import Pipeline
from homeassistant.config_entries import ConfigEntry
from homeassistant.const import MATCH_ALL, Platform
from homeassistant.core import CoreState, HomeAssistant, callback
from homeassistant.helpers import entity_registry as er
from homeassistant.helpers.start import async_at_started
from homeassistant.util import language as language_util

from ..const import (
    CONF_AGENT,
    CONF_AWAITING_VOICE,
    CONF_CREATE_PIPELINE,
    CONF_PIPELINE_ID,
    CONF_PREFER_LOCAL,
    CONF_VOICE,
    DOMAIN,
)
from ..ha_compat.pipeline_store import async_save_pipelines
from .pipeline_voice import ENGINE_DEFAULT, speech_fields


@callback
def async_own_ids(hass: HomeAssistant, entry: ConfigEntry) -> tuple[str | None, str | None]:
    """Return the entity ids of her conversation entity and her voice."""
    find = er.async_get(hass).async_get_entity_id
    return (
        find(Platform.CONVERSATION, DOMAIN, f"{entry.entry_id}_conversation"),
        find(Platform.TTS, DOMAIN, f"{entry.entry_id}_voice"),
    )


@callback
def async_own_pipeline(hass: HomeAssistant, entry: ConfigEntry) -> Pipeline | None:
    """Return the pipeline that was made for her, unless it was deleted."""
    pipelines = assist_pipeline.async_get_pipelines(hass)
    return next((each for each in pipelines if each.id == entry.data.get(CONF_PIPELINE_ID)), None)


async def async_keep(hass: HomeAssistant, entry: ConfigEntry) -> None:
    """Create her pipeline, once, and keep those that she speaks in fit for her voice."""
    agent, voice = async_own_ids(hass, entry)
    if voice and not entry.data.get(CONF_VOICE):
        await _async_hand_back_voice(hass, entry, None)
        er.async_get(hass).async_remove(voice)
    if agent and entry.data.get(CONF_CREATE_PIPELINE) and CONF_PIPELINE_ID not in entry.data:
        await _async_create(hass, entry, agent)

    async def give_voice(_hass: HomeAssistant) -> None:
        await _async_give_voice(hass, entry)

    await give_voice(hass)
    if hass.state is not CoreState.running:  # The voice that she wraps may start after her.
        entry.async_on_unload(async_at_started(hass, give_voice))


async def async_change_voice(hass: HomeAssistant, entry: ConfigEntry, new: str | None) -> list[str]:
    """Prepare for another voice or none, and return the pipelines that await hers."""
    awaiting = list(entry.data.get(CONF_AWAITING_VOICE, ()))
    if not new:
        # They go on speaking, without the tint.
        awaiting += await _async_hand_back_voice(hass, entry, entry.data.get(CONF_VOICE))
    elif new != entry.data.get(CONF_VOICE) and (own := async_own_pipeline(hass, entry)):
        awaiting.append(own.id)
    return awaiting


async def async_rename(hass: HomeAssistant, entry: ConfigEntry, old: str, new: str) -> None:
    """Give her pipeline her new name, unless it was given one of its own."""
    if (own := async_own_pipeline(hass, entry)) and own.name == old:
        await _async_update(hass, own, name=new)


async def async_repoint(hass: HomeAssistant, old: str, new: str) -> None:
    """Make every pipeline that uses one entity use another."""
    for pipeline in assist_pipeline.async_get_pipelines(hass):
        if pipeline.conversation_engine == old:
            await _async_update(hass, pipeline, conversation_engine=new)
        elif pipeline.tts_engine == old:
            await _async_update(hass, pipeline, tts_engine=new)


async def async_remove(hass: HomeAssistant, entry: ConfigEntry) -> None:
    """Delete her pipeline, and hand any that must stay back to the agent and voice she wrapped."""
    store = (await assist_pipeline.async_setup_pipeline_store(hass)).pipeline_store
    if (own := async_own_pipeline(hass, entry)) and own.id != store.async_get_preferred_item():
        await store.async_delete_item(own.id)
        await async_save_pipelines(hass)

    agent, _voice = async_own_ids(hass, entry)
    inner = hass.states.get(entry.data[CONF_AGENT])
    inner = inner or hass.states.get(conversation.HOME_ASSISTANT_AGENT)
    for pipeline in assist_pipeline.async_get_pipelines(hass):
        if pipeline.conversation_engine == agent and inner:
            await _async_update(
                hass,
                pipeline,
                conversation_engine=inner.entity_id,
                name=_free_name(hass, inner.name)
                if pipeline.name == entry.title
                else pipeline.name,
                prefer_local_intents=pipeline.prefer_local_intents
                or entry.options.get(CONF_PREFER_LOCAL, False),
            )
    await _async_hand_back_voice(hass, entry, entry.data.get(CONF_VOICE))


async def _async_create(hass: HomeAssistant, entry: ConfigEntry, agent: str) -> None:
    store = (await assist_pipeline.async_setup_pipeline_store(hass)).pipeline_store
    preferred = assist_pipeline.async_get_pipeline(hass)
    fields = preferred.to_json() | {
        "name": entry.title,
        "conversation_engine": agent,
        "conversation_language": _agent_language(hass, agent, preferred),
        # Commands that the pipeline handled would never reach her. An option does it.
        "prefer_local_intents": False,
    }
    del fields["id"]
    own = await store.async_create_item(fields)
    data = {**entry.data, CONF_PIPELINE_ID: own.id, CONF_AWAITING_VOICE: [own.id]}
    await async_save_pipelines(hass)
    hass.config_entries.async_update_entry(entry, data=data)


async def _async_give_voice(hass: HomeAssistant, entry: ConfigEntry) -> None:
    _agent, voice = async_own_ids(hass, entry)
    if not voice:
        return
    data = dict(entry.data)
    awaiting = data.pop(CONF_AWAITING_VOICE, ())
    hass.config_entries.async_update_entry(entry, data=data)
    for pipeline in assist_pipeline.async_get_pipelines(hass):
        is_mute = pipeline.id == data.get(CONF_PIPELINE_ID) and _has_no_voice(hass, pipeline)
        if is_mute or pipeline.id in awaiting or pipeline.tts_engine == voice:
            fields = speech_fields(hass, data[CONF_VOICE], pipeline, is_new=pipeline.id in awaiting)
            await _async_update(hass, pipeline, tts_engine=voice, **fields)


async def _async_hand_back_voice(
    hass: HomeAssistant, entry: ConfigEntry, inner: str | None
) -> list[str]:
    """Let the pipelines that use her voice use the one that it wrapped, and return their ids."""
    _agent, voice = async_own_ids(hass, entry)
    users = [
        p for p in assist_pipeline.async_get_pipelines(hass) if voice and p.tts_engine == voice
    ]
    for pipeline in users:
        await _async_update(
            hass,
            pipeline,
            tts_engine=inner if inner and hass.states.get(inner) else None,
            tts_voice=None if pipeline.tts_voice == ENGINE_DEFAULT else pipeline.tts_voice,
        )
    return [pipeline.id for pipeline in users]


async def _async_update(hass: HomeAssistant, pipeline: Pipeline, **fields: Any) -> None:  # noqa: ANN401 - Those of Pipeline.
    if replace(pipeline, **fields) != pipeline:
        await assist_pipeline.async_update_pipeline(hass, pipeline, **fields)
        await async_save_pipelines(hass)


def _has_no_voice(hass: HomeAssistant, pipeline: Pipeline) -> bool:
    """Return whether a pipeline names no engine, or one that was deleted."""
    if (engine := pipeline.tts_engine) is None:
        return True
    exists = er.async_get(hass).async_is_registered(engine) or tts.get_engine_instance(hass, engine)
    return hass.state is CoreState.running and not exists


def _free_name(hass: HomeAssistant, name: str) -> str:
    taken = {pipeline.name for pipeline in assist_pipeline.async_get_pipelines(hass)}
    names = chain([name], (f"{name} {number}" for number in count(2)))
    return next(each for each in names if each not in taken)


def _agent_language(hass: HomeAssistant, agent: str, model: Pipeline) -> str:
    languages = conversation.async_get_conversation_languages(hass, agent)
    if languages == MATCH_ALL:
        return MATCH_ALL
    matches = language_util.matches(model.language, languages, country=hass.config.country)
    return matches[0] if matches else model.language
