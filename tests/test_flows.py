from unittest.mock import patch

import pytest

from homeassistant.components import assist_pipeline
from homeassistant.helpers import entity_registry as er, network
from tests.fixtures import BUILTIN

ENTITIES = {
    "binary_sensor": "walked_away",
    "button": "reset",
    "event": "feeling",
    "number": "intensity resting_warmth recovery walk_away_after walk_away_minutes",
    "select": "voice_range",
    "sensor": "mood energy warmth score last_talked gpu_load",
    "switch": "moods prompt_line voice_tint face gestures emotes affection walking_away "
    "soft_in_quiet_hours private_moods memory mannerisms check_ins",
    "todo": "reminders",
}


def pipelines(hass):
    return {p.name: p for p in assist_pipeline.async_get_pipelines(hass)}


async def submit(hass, **fields):
    form = await hass.config_entries.flow.async_init("assist_moods", context={"source": "user"})
    return await hass.config_entries.flow.async_configure(form["flow_id"], fields)


async def test_she_has_her_entities_on_one_device(her, entity_registry):
    entities = er.async_entries_for_config_entry(entity_registry, her.entry.entry_id)
    names = {f"{domain}.nova_{key}" for domain, keys in ENTITIES.items() for key in keys.split()}
    assert {entity.entity_id for entity in entities} == {"conversation.nova", *names}
    assert len({entity.device_id for entity in entities}) == 1
    assert all(e.entity_category == "config" for e in entities if e.domain in ("number", "switch"))


async def test_her_pipeline_is_made_once_and_takes_over_prefer_local(home, add_her):
    preferred = assist_pipeline.async_get_pipeline(home)
    await assist_pipeline.async_update_pipeline(home, preferred, prefer_local_intents=True)
    her = await add_her()
    await her.reload()
    assert len(pipelines(home)) == 2
    assert pipelines(home)["Nova"].conversation_engine == "conversation.nova"
    assert not pipelines(home)["Nova"].prefer_local_intents
    assert her.entry.options["prefer_local"]


@pytest.mark.parametrize(
    ("fields", "errors"),
    [
        ({"name": " nova "}, {"name": "name_taken"}),
        ({"name": " "}, {"name": "name_length"}),
        ({"agent": "conversation.nova"}, {"agent": "own_entity"}),
        ({"voice": "tts.nobody"}, {"voice": "not_found"}),
        ({"reader": BUILTIN}, {"reader": "not_toolless"}),
        ({"reader": "conversation.model"}, {"reader": "not_toolless"}),
    ],
)
async def test_the_form_says_what_is_wrong(her_with_model, hass, fields, errors):
    result = await submit(hass, **{"name": "Luna", "agent": BUILTIN} | fields)
    assert result["errors"] == errors


async def test_reconfiguring_keeps_her_mood_pipeline_and_webhook(her, hass, add_model):
    await her.call("set_mood", mood="mad")
    webhook_id = her.entry.data["webhook_id"]
    form = await hass.config_entries.flow.async_init(
        "assist_moods", context={"source": "reconfigure", "entry_id": her.entry.entry_id}
    )
    fields = {"name": "Luna", "agent": await add_model()}
    result = await hass.config_entries.flow.async_configure(form["flow_id"], fields)
    await hass.async_block_till_done()
    assert result["reason"] == "reconfigure_successful"
    assert (her.mood, her.entry.data["webhook_id"]) == ("mad", webhook_id)
    assert set(pipelines(hass)) == {"Home Assistant", "Luna"}
    assert await her.say("hello") == "Very well."


async def test_the_options_show_the_webhook_and_vet_the_guest_agent(her, hass, add_model):
    options = hass.config_entries.options
    form = await options.async_init(her.entry.entry_id)
    assert form["description_placeholders"]["gpu_webhook_url"].endswith(
        her.entry.data["webhook_id"]
    )
    result = await options.async_configure(form["flow_id"], {"guest_agent": await add_model()})
    assert result["errors"] == {"guest_agent": "not_toolless"}
    await options.async_configure(form["flow_id"], {"sulk_everywhere": True})
    await hass.async_block_till_done()
    assert her.entry.options["sulk_everywhere"]


async def test_renames_are_followed(her_with_model, hass, entity_registry):
    for old, new in (("model", "llama"), ("nova", "her")):
        entity_registry.async_update_entity(
            f"conversation.{old}", new_entity_id=f"conversation.{new}"
        )
        await hass.async_block_till_done()
    her_with_model.slug = "her"
    assert await her_with_model.say("hello") == "Very well."
    assert pipelines(hass)["Nova"].conversation_engine == "conversation.her"


async def test_settings_survive_a_reload(her, hass):
    await her.set(intensity=1.5, memory=True, gestures=False)
    await her.reload()
    assert hass.states.is_state("number.nova_intensity", "1.5")
    assert hass.states.is_state("switch.nova_memory", "on")
    assert hass.states.is_state("switch.nova_gestures", "off")


@pytest.mark.parametrize("preferred", [False, True])
async def test_removal_leaves_nothing(her, hass, hass_storage, clock, repairs, preferred):
    await her.set(memory=True)
    await her.say("you are wonderful")
    await her.say("remind me to water the ferns at nine")
    await her.ask("chat", room="r", sender="s", text="hello", direct=True)
    await clock(minutes=10)
    assert "ferns" in str(hass_storage)
    if preferred:
        data = await assist_pipeline.async_setup_pipeline_store(hass)
        data.pipeline_store.async_set_preferred_item(pipelines(hass)["Nova"].id)

    await hass.config_entries.async_remove(her.entry.entry_id)
    await clock(hours=4)
    assert not [key for key in hass_storage if key.startswith("assist_moods")]
    assert not [entity_id for entity_id in hass.states.async_entity_ids() if "nova" in entity_id]
    assert not repairs()
    assert not hass.data["webhook"]
    assert [p.conversation_engine for p in pipelines(hass).values()] == [BUILTIN] * (1 + preferred)


async def test_without_her_voice_her_pipeline_goes_on_speaking(clock, add_her, hass):
    hass.states.async_set("tts.piper", "unknown")
    her = await add_her(voice="tts.piper")
    assert pipelines(hass)["Nova"].tts_engine == "tts.nova_voice"
    context = {"source": "reconfigure", "entry_id": her.entry.entry_id}
    await hass.config_entries.flow.async_init(
        "assist_moods",
        context=context,
        data={"name": "Nova", "agent": BUILTIN, "create_pipeline": True},
    )
    await hass.async_block_till_done()
    assert pipelines(hass)["Nova"].tts_engine == "tts.piper"


async def test_a_second_character_is_offered_what_the_first_wraps(clock, add_her, add_model, hass):
    hass.states.async_set("tts.piper", "unknown")
    await add_her(await add_model(), voice="tts.piper")
    data = await assist_pipeline.async_setup_pipeline_store(hass)
    data.pipeline_store.async_set_preferred_item(pipelines(hass)["Nova"].id)
    form = await hass.config_entries.flow.async_init("assist_moods", context={"source": "user"})
    offered = {
        str(key): (key.description or {}).get("suggested_value")
        for key in form["data_schema"].schema
    }
    assert (offered["agent"], offered["voice"]) == ("conversation.model", "tts.piper")
    assert (await add_her(name="Luna")).entry.data["voice"] == "tts.piper"


async def test_the_forms_cope_with_a_bad_name_and_an_unknown_address(her, hass):
    context = {"source": "reconfigure", "entry_id": her.entry.entry_id}
    fields = {"name": "", "agent": BUILTIN}
    result = await hass.config_entries.flow.async_init("assist_moods", context=context, data=fields)
    assert result["errors"] == {"name": "name_length"}
    with patch.object(network, "get_url", side_effect=network.NoURLAvailableError):
        form = await hass.config_entries.options.async_init(her.entry.entry_id)
    assert form["description_placeholders"]["gpu_webhook_url"].startswith(
        "http://homeassistant.local"
    )
