"""A command in the satellite's own room gets Home Assistant's beep, unless she has words for it."""

import pytest
from pytest_homeassistant_custom_component.common import MockConfigEntry, async_mock_service

from homeassistant.components import assist_pipeline
from homeassistant.core import Context
from homeassistant.helpers import area_registry as ar, chat_session, entity_registry as er


@pytest.mark.parametrize(
    ("room", "chattiness", "beeps"),
    [("Kitchen", 0, True), ("Kitchen", 100, False), ("Study", 0, False)],
)
async def test_the_beep(hass, piper, room, chattiness, beeps):
    areas, registry = ar.async_get(hass), er.async_get(hass)
    for domain, name, area in (("assist_satellite", "kitchen", "Kitchen"), ("light", "lamp", room)):
        entity = registry.async_get_or_create(domain, "test", name, suggested_object_id=name)
        registry.async_update_entity(entity.entity_id, area_id=areas.async_get_or_create(area).id)
    hass.states.async_set("light.lamp", "off", {"friendly_name": "lamp"})
    async_mock_service(hass, "light", "turn_on")
    data = {"name": "Otto", "agent": "conversation.home_assistant", "create_pipeline": False}
    entry = MockConfigEntry(domain="assist_moods", title="Otto", data=data)
    entry.add_to_hass(hass)
    assert await hass.config_entries.async_setup(entry.entry_id)
    setting = {"entity_id": "number.otto_chattiness", "value": chattiness}
    await hass.services.async_call("number", "set_value", setting, blocking=True)
    await assist_pipeline.async_update_pipeline(
        hass,
        assist_pipeline.async_get_pipeline(hass),
        conversation_engine="conversation.otto",
        tts_engine="tts.nova_voice",
        tts_language="en",
    )

    events, context, stages = [], Context(), assist_pipeline.PipelineStage
    pipeline = assist_pipeline.async_get_pipeline(hass)
    with chat_session.async_get_chat_session(hass, context=context) as session:
        turn = assist_pipeline.PipelineInput(
            run=assist_pipeline.PipelineRun(
                hass, context, pipeline, stages.INTENT, stages.TTS, events.append
            ),
            session=session,
            intent_input="turn on the lamp",
            satellite_id="assist_satellite.kitchen",
        )
        await turn.validate()
        await turn.execute()
    [start] = [event.data for event in events if event.type == "tts-start"]
    assert start["acknowledge_override"] is beeps
