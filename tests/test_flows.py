from unittest.mock import patch

import pytest

from custom_components.assist_moods.diagnostics import async_get_config_entry_diagnostics
from homeassistant.components import assist_pipeline, tts
from homeassistant.config_entries import ConfigEntryDisabler
from homeassistant.exceptions import ServiceValidationError
from homeassistant.helpers import device_registry as dr, entity_registry as er, network
from tests.fixtures import BUILTIN
from tests.voice.fakes import CloudVoice

ENTITIES = {
    "binary_sensor": "walked_away",
    "button": "reset snooze stop",
    "event": "feeling",
    "number": "intensity resting_warmth recovery walk_away_after walk_away_minutes chattiness",
    "select": "voice_range",
    "sensor": "mood energy warmth score last_talked gpu_load next_alarm",
    "switch": "moods prompt_line voice_tint face gestures emotes affection walking_away "
    "soft_in_quiet_hours private_moods memory mannerisms check_ins",
    "todo": "reminders",
}


def pipelines(hass):
    return {p.name: p for p in assist_pipeline.async_get_pipelines(hass)}


async def submit(hass, **fields):
    form = await hass.config_entries.flow.async_init("assist_moods", context={"source": "user"})
    return await hass.config_entries.flow.async_configure(form["flow_id"], fields)


async def reconfigure(her, **fields):
    flows = her.hass.config_entries.flow
    context = {"source": "reconfigure", "entry_id": her.entry.entry_id}
    form = await flows.async_init("assist_moods", context=context)
    result = await flows.async_configure(form["flow_id"], {"agent": BUILTIN} | fields)
    await her.hass.async_block_till_done()
    assert result["reason"] == "reconfigure_successful"


@pytest.fixture
def add_voice(home):
    """Add a text-to-speech entity that has some named voices."""

    async def add(name, *voices, default=None):
        engine = CloudVoice()
        engine.entity_id = f"tts.{name}"
        engine.supported_options = ["voice"]
        engine.default_options = {"voice": default} if default else {}
        engine.async_get_supported_voices = lambda _: [tts.Voice(each, each) for each in voices]
        await home.data[tts.DATA_COMPONENT].async_add_entities([engine])
        return engine

    return add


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


async def test_each_new_character_is_offered_a_free_name(her, hass):
    for _ in range(2):
        assert (await submit(hass, agent=BUILTIN))["type"] == "create_entry"
    assert len({entry.title for entry in hass.config_entries.async_entries("assist_moods")}) == 3


async def test_reconfiguring_changes_her_preset_or_keeps_it(her, hass):
    for fields in ({"character": "grump"}, {}):
        await reconfigure(her, **fields)
        assert her.sensor("mood").attributes["character"] == "grump"


async def test_a_deleted_reader_is_not_offered_again(her, hass):
    data = her.entry.data | {"reader": "ai_task.gone"}
    hass.config_entries.async_update_entry(her.entry, data=data)
    context = {"source": "reconfigure", "entry_id": her.entry.entry_id}
    form = await hass.config_entries.flow.async_init("assist_moods", context=context)
    assert not next(key for key in form["data_schema"].schema if key == "reader").description


async def test_renaming_her_device_or_her_entry_renames_her(her, hass, device_registry):
    [device] = dr.async_entries_for_config_entry(device_registry, her.entry.entry_id)
    device_registry.async_update_device(device.id, name_by_user="Finch")
    await hass.async_block_till_done()
    assert (her.entry.title, set(pipelines(hass))) == ("Finch", {"Home Assistant", "Finch"})
    assert (await her.status())["prompt_line"].startswith("Your name is Finch.")

    hass.config_entries.async_update_entry(her.entry, title="Wren")
    await hass.async_block_till_done()
    assert set(pipelines(hass)) == {"Home Assistant", "Wren"}
    assert hass.states.get(her.entity_id).name == "Wren"


async def test_her_pipeline_is_on_the_disk_as_soon_as_she_is(her, hass_storage):
    stored = hass_storage["assist_pipeline.pipelines"]["data"]["items"]
    assert her.entry.data["pipeline_id"] in [pipeline["id"] for pipeline in stored]


async def test_the_preferred_character_passes_on_commands_first(her, hass, add_her):
    await her.configure(prefer_local=True)
    data = await assist_pipeline.async_setup_pipeline_store(hass)
    data.pipeline_store.async_set_preferred_item(pipelines(hass)["Nova"].id)
    assert (await add_her(name="Luna")).entry.options["prefer_local"]

    await hass.config_entries.async_remove(her.entry.entry_id)
    left = assist_pipeline.async_get_pipeline(hass)
    assert (left.name, left.prefer_local_intents) == ("Home Assistant 2", True)


async def test_insults_are_counted_in_whole_numbers(her, hass):
    with pytest.raises(ServiceValidationError, match="not a whole number"):
        await her.set(walk_away_after=2.5)
    assert hass.states.is_state("number.nova_walk_away_after", "3.0")


async def test_diagnostics_of_a_disabled_character(her, hass):
    await her.configure(persona="You live with Ada.")
    await hass.config_entries.async_set_disabled_by(her.entry.entry_id, ConfigEntryDisabler.USER)
    report = await async_get_config_entry_diagnostics(hass, her.entry)
    assert (report["entry_state"], report["data"]["agent"]) == ("not_loaded", BUILTIN)
    assert "Ada" not in str(report)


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


@pytest.mark.parametrize("old_is_deleted", [False, True])
async def test_her_pipeline_follows_a_cleared_and_a_new_voice(
    clock, add_her, add_voice, hass, old_is_deleted
):
    def speech():
        return pipelines(hass)["Nova"].tts_engine, pipelines(hass)["Nova"].tts_voice

    old = await add_voice("old", "amy", "zoe")
    await add_voice("new", "ben", "tom", default="tom")
    her = await add_her(voice="tts.old")
    await reconfigure(her)
    assert speech() == ("tts.old", None)
    if old_is_deleted:
        await old.async_remove()
    await reconfigure(her, voice="tts.new")
    assert speech() == ("tts.nova_voice", "tom")


async def test_her_pipeline_names_the_voice_that_the_home_chose(clock, add_her, add_voice, hass):
    await add_voice("piper", "amy", "zoe")
    speech = {"tts_engine": "tts.piper", "tts_language": "en", "tts_voice": "zoe"}
    await assist_pipeline.async_update_pipeline(hass, pipelines(hass)["Home Assistant"], **speech)
    await add_her()
    assert pipelines(hass)["Nova"].tts_voice == "zoe"


async def test_an_engines_unnamed_default_is_a_voice_in_her_list(clock, add_her, add_voice, hass):
    piper = await add_voice("piper", "amy", "zoe")
    await add_her(voice="tts.piper")
    chosen = pipelines(hass)["Nova"].tts_voice
    listed = tts.get_engine_instance(hass, "tts.nova_voice").async_get_supported_voices("en")
    assert listed[0] == tts.Voice(chosen, "Default voice")

    options = {"voice": chosen, "tint": "off", "preferred_format": "wav"}
    media_id = tts.generate_media_source_id(hass, "Hello.", "tts.nova_voice", "en", options)
    await tts.async_get_media_source_audio(hass, media_id)
    assert "voice" not in piper.options_asked[0]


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
