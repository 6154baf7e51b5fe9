import json
from pathlib import Path

import jsonschema
import pytest
from pytest_homeassistant_custom_component.common import async_capture_events

from custom_components import assist_moods
from custom_components.assist_moods import logbook
from custom_components.assist_moods.character.identity import Preset
from custom_components.assist_moods.character.json_schema import json_schema
from custom_components.assist_moods.character.layers import merge
from custom_components.assist_moods.character.moods_file import parse
from devtools.life import CHARACTER, DEFAULTS
from homeassistant.core import Context

PRESETS = Path(assist_moods.__file__).with_name("presets")
LANGUAGES = ("en", "de", "fr", "es", "nl")
BELOW = {"a": {"en": ["x", "y"], "de": ["z"]}, "b": ["x"], "rhythm": {"0": 0, "12": 1}}


@pytest.mark.parametrize(
    ("layer", "changed"),
    [
        ({"a": {"en": ["n"]}}, {"a": {"en": ["n"], "de": ["z"]}}),
        ({"a": {"+en": ["n", "x"]}}, {"a": {"en": ["n", "x", "y"], "de": ["z"]}}),
        ({"+a": {"de": ["n"]}}, {"a": {"en": ["x", "y"], "de": ["n", "z"]}}),
        ({"+a": ["n"]}, {"a": {"en": ["n", "x", "y"], "de": ["n", "z"], "*": ["n"]}}),
        ({"a": {"+de-CH": ["n"]}}, {"a": {**BELOW["a"], "de-CH": ["n", "z"]}}),
        ({"a": {"-en": ["x"], "-fr": ["x"]}}, {"a": {"en": ["y"], "de": ["z"]}}),
        ({"=a": {"fr": ["n"]}}, {"a": {"fr": ["n"]}}),
        ({"a": {"de": None}}, {"a": {"en": ["x", "y"]}}),
        ({"a": ["n"]}, {"a": ["n"]}),
        ({"b": {"+en": ["n"]}}, {"b": {"*": ["x"], "en": ["n", "x"]}}),
        ({"+b": ["m"], "b": ["n"]}, {"b": ["m", "n"]}),
        ({"rhythm": {"6": 0.5}}, {"rhythm": {"6": 0.5}}),
        ({"+rhythm": {"12": 0.5}}, {"rhythm": {"0": 0, "12": 0.5}}),
    ],
    ids=json.dumps,
)
def test_adding_replacing_and_removing(layer, changed):
    assert merge(BELOW, layer) == BELOW | changed


def test_one_changed_mood_is_enough():
    layer = {"states": {"sad": {"voice": {"speed": 0.97}, "emote": None, "+idle": ["nod"]}}}
    jsonschema.validate(layer, json_schema())
    character, warnings = parse(layer, DEFAULTS)
    sad, usual = character.states["sad"], CHARACTER.states["sad"]
    assert (sad.voice.speed, sad.voice.pitch) == (0.97, usual.voice.pitch)
    assert sad.idle == ["nod", *usual.idle]
    assert (character.moods, warnings) == (CHARACTER.moods, [])


def test_a_whole_section_can_be_removed():
    assert parse({"flourishes": None}, DEFAULTS).character.flourishes == {}


@pytest.mark.parametrize(
    "layer",
    [
        {"walk_away": {"always_answer": {"en": ["code red"], "de": None}}},
        {"walk_away": {"always_answer": {"en-GB": ["code red"]}}},
        {"walk_away": {"+always_answer": ["code red"], "-always_answer": ["help"]}},
        {"=walk_away": {"=always_answer": {"EN": ["code red", "help"]}}},
    ],
)
def test_calls_for_help_are_only_ever_added(layer):
    walk_away = parse({"walk_away": None}, DEFAULTS, between=[layer]).character.walk_away
    for language in (*LANGUAGES, "en-GB"):
        usual = CHARACTER.walk_away.always_answer.get(language)
        assert set(usual) <= set(walk_away.always_answer.get(language))
    assert "code red" in walk_away.always_answer.get("en-GB")
    assert walk_away.own_calls_for_help.get("en-GB") == ["code red"]


@pytest.mark.parametrize("preset", list(Preset)[1:])
def test_a_preset_has_no_mistakes_and_a_word_for_each_mood(preset):
    layer = json.loads((PRESETS / f"{preset}.json").read_bytes())
    jsonschema.validate(layer, json_schema())
    character, warnings = parse(layer, DEFAULTS)
    assert (character.moods, warnings) == (CHARACTER.moods, [])
    for language in LANGUAGES:
        assert len(set(character.labels(language).values())) == len(character.moods)
    for name, mood in character.states.items():
        assert len(set(mood.lines.get("en")) - set(CHARACTER.states[name].lines.get("en"))) >= 4


async def test_her_own_file_lies_over_the_homes_and_is_hers_alone(clock, add_her, write):
    nova, finch = await add_her(), await add_her(name="Finch", character="butler")
    write("moods.json", {"line_rule": "Home rule.", "states": {"happy": {"label": "jolly"}}})
    write("characters/Finch.JSON", '{"line_rule": "Très correct."}'.encode("utf-16"))
    assert (await nova.status())["prompt_line"].endswith("Home rule.")
    line = (await finch.status())["prompt_line"]
    assert line.startswith("Your name is Finch. You are the household's butler")
    assert line.endswith("Très correct.")

    assert nova.sensor("mood").attributes["labels"] == {"happy": "jolly"}
    shown = finch.sensor("mood").attributes
    assert (shown["character"], shown["pronouns"]) == ("butler", "she")
    assert (shown["labels"]["happy"], shown["labels"]["flirty"]) == ("jolly", "wry")


async def test_her_broken_file_keeps_its_last_good_version(her, write, clock, repairs):
    write("characters/nova.json", {"line_rule": "Hers."})
    await her.status()
    write("characters/nova.json", b"{\n,")
    await her.reload()
    write("moods.json", {"states": {"happy": {"lines": ["You are jolly."]}}})
    status = await her.status()
    assert status["prompt_line"].endswith("You are jolly. Hers.")
    assert status["moods_file_error"].startswith("characters/nova.json: line 2")
    assert repairs()["moods_file_broken"].translation_placeholders["path"].endswith("nova.json")


async def test_her_own_file_follows_her_name(her, hass, write):
    path = write("characters/nova.json", {"line_rule": "Hers."})
    await her.status()
    hass.config_entries.async_update_entry(her.entry, title="Mrs Finch")
    await her.reload()
    assert (await her.status())["prompt_line"].endswith("Hers.")
    assert [file.name for file in path.parent.iterdir()] == ["mrs_finch.json"]


async def test_the_persona_stays_text_in_one_line(her_with_model, model_server):
    await her_with_model.configure(persona="You love {{ 1 + 1 }} teas.\n\nYou say {name}")
    await her_with_model.say("tell me about tea")
    line = model_server.requests[-1].system.splitlines()[-1]
    assert line.startswith("Your name is Nova. You love {{ 1 + 1 }} teas. You say {name}")


@pytest.mark.parametrize(("pronouns", "word"), [("she", "her"), ("he", "him"), ("they", "them")])
async def test_notices_follow_her_pronouns(her, pronouns, word):
    await her.configure(pronouns=pronouns, sulk_everywhere=True)
    await her.drive_away()
    notice = await her.say("flibber", None, context=Context(user_id="owner"))
    assert f" {word} back" in notice


@pytest.mark.parametrize(("preset", "word"), [("classic", "cheeky"), ("butler", "wry")])
async def test_the_logbook_shows_a_label_and_the_state_keeps_the_id(clock, add_her, preset, word):
    her = await add_her(character=preset)
    events, describers = async_capture_events(her.hass, "assist_moods_change"), []
    logbook.async_describe_events(her.hass, lambda *given: describers.append(given[-1]))
    await her.call("set_mood", mood="flirty")
    await her.hass.async_block_till_done()
    assert her.mood == events[0].data["mood"] == "flirty"
    assert describers[0](events[0])["message"].startswith(f"became {word}:")
