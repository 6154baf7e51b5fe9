"""Whatever the interface can show has words in every language."""

import ast
from pathlib import Path
import re
from string import Formatter

import probatio
import pytest

from custom_components.assist_moods import const
from custom_components.assist_moods.actions import ACTIONS
from custom_components.assist_moods.condition import CONDITIONS
from custom_components.assist_moods.trigger import TRIGGERS
from homeassistant.exceptions import ServiceValidationError
from homeassistant.helpers import condition, entity_registry as er, translation, trigger
from homeassistant.util.json import load_json_object
from homeassistant.util.yaml import load_yaml_dict

DOMAIN = const.DOMAIN
FOLDER = Path(const.__file__).parent
LANGUAGES = ["de", "es", "fr", "nl"]
STRINGS = load_json_object(FOLDER / "strings.json")
ICONS = load_json_object(FOLDER / "icons.json")
DESCRIBED = {
    kind: load_yaml_dict(FOLDER / f"{kind}.yaml") for kind in ("services", "triggers", "conditions")
}
ENGLISH = translation.recursive_flatten("", STRINGS)
NODES = [node for path in FOLDER.rglob("*.py") for node in ast.walk(ast.parse(path.read_bytes()))]


def texts(language):
    strings = load_json_object(FOLDER / f"translations/{language}.json")
    return translation.recursive_flatten("", strings)


def placeholders(text):
    return {name for _, name, _, _ in Formatter().parse(text) if name}


def keys_given_to(**positions):
    """Return the literal keys that the code passes to some functions, at an argument's position."""
    return {
        argument.value
        for call in NODES
        if isinstance(call, ast.Call)
        for name, position in positions.items()
        if re.search(rf"(^|\.){name}$", ast.unparse(call.func))
        for argument in call.args[position : position + 1]
        if isinstance(argument, ast.Constant) and str(argument.value).isidentifier()
    }


def test_english_is_a_copy_of_the_strings():
    assert (FOLDER / "translations/en.json").read_bytes() == (FOLDER / "strings.json").read_bytes()


@pytest.mark.parametrize("language", LANGUAGES)
def test_a_language_has_the_same_keys_placeholders_and_code(language):
    def shape(flat):
        return {
            key: (placeholders(text), set(re.findall("`.*?`", text))) for key, text in flat.items()
        }

    translated = texts(language)
    assert shape(translated) == shape(ENGLISH)
    assert [key for key, text in ENGLISH.items() if " " in text and translated[key] == text] == []


def test_no_text_presumes_her_pronouns():
    gendered = re.compile(r"\b(she|her|hers|herself|he|him|his)\b", re.IGNORECASE)
    found = [key for key, text in ENGLISH.items() if gendered.search(text)]
    assert found == ["selector.pronouns.options.she", "selector.pronouns.options.he"]


@pytest.mark.parametrize("language", ["en", *LANGUAGES])
def test_no_text_trips_the_frontend(language):
    # Its message format takes an apostrophe before a brace for an escape, and <b> for a tag.
    faulty = re.compile(r"'[{}]|<\w|https?://|^\s|\s$|^$")
    assert [key for key, text in texts(language).items() if faulty.search(text)] == []


@pytest.mark.parametrize("language", LANGUAGES)
def test_moods_and_feelings_have_the_cards_words(language):
    source = (FOLDER.parents[1] / f"frontend/src/text/{language}.ts").read_text(encoding="utf-8")
    cards = dict(re.findall(r'(\w+): "(.*)"', source.partition("words: {")[2].partition("}")[0]))
    named = re.compile(r"(?:(?:mood|event_type|band)\.state|(?:mood|feeling)\.options)\.(\w+)$")
    words = [(m[1], text) for key, text in texts(language).items() if (m := named.search(key))]
    assert {"happy", "touched", "wired", "withdrawn"} <= dict(words).keys()
    assert [(key, text) for key, text in words if text.lower() != cards[key]] == []


@pytest.mark.parametrize(
    ("kind", "names"),
    [("services", [a.name for a in ACTIONS]), ("triggers", TRIGGERS), ("conditions", CONDITIONS)],
)
def test_each_action_trigger_and_condition_is_explained(kind, names):
    assert set(names) == DESCRIBED[kind].keys() == STRINGS[kind].keys() == ICONS[kind].keys()
    for name in names:
        fields, strings = DESCRIBED[kind][name].get("fields", {}), STRINGS[kind][name]
        assert fields.keys() == strings.get("fields", {}).keys()
        for explained in (strings, *strings.get("fields", {}).values()):
            assert {"name", "description"} <= explained.keys()
        for field in fields.values():
            if select := field["selector"].get("select"):
                labels = STRINGS["selector"][select["translation_key"]]["options"]
                assert set(select["options"]) <= labels.keys()


@pytest.mark.parametrize("action", ACTIONS, ids=lambda action: action.name)
def test_an_actions_form_matches_its_schema(action):
    fields = DESCRIBED["services"][action.name].get("fields", {})
    assert fields.keys() == {key.schema for key in action.schema}
    for key, validator in action.schema.items():
        field, validate = fields[key.schema], probatio.Schema(validator)
        assert field.get("required", False) == isinstance(key, probatio.Required)
        if "default" in field:
            assert validate(field["default"]) == validate(key.default())
        for option in field["selector"].get("select", {}).get("options", ()):
            validate(option)
        if number := field["selector"].get("number"):
            for bound, outwards in ((number["min"], -1), (number["max"], 1)):
                assert validate(bound) == bound
                with pytest.raises(probatio.Invalid):
                    validate(bound + outwards)


async def test_the_editor_gets_the_triggers_and_conditions(her):
    hass, target = her.hass, {"entity_id": "sensor.nova_mood"}
    for kind, helper, validate in (
        ("trigger", trigger, trigger.async_validate_trigger_config),
        ("condition", condition, condition.async_validate_conditions_config),
    ):
        offered = await helper.async_get_all_descriptions(hass)
        for name, described in DESCRIBED[f"{kind}s"].items():
            fields = offered[f"{DOMAIN}.{name}"]["fields"]
            assert fields.keys() == described.get("fields", {}).keys()
            key = "platform" if kind == "trigger" else kind
            samples = {"kind": ["fire"], "at_least": {"hours": 1}}
            options = {field: samples.get(field, ["happy"]) for field in fields}
            await validate(hass, [{key: f"{DOMAIN}.{name}", "target": target, "options": options}])


async def test_each_entity_has_a_name_an_icon_and_words_for_its_states(her, entity_registry):
    entities = er.async_entries_for_config_entry(entity_registry, her.entry.entry_id)
    keys = {(e.domain, e.translation_key) for e in entities if e.domain != "conversation"}

    def listed(file):
        return {(domain, key) for domain, group in file["entity"].items() for key in group}

    assert listed(ICONS) == keys
    assert listed(STRINGS) == keys | {("tts", "voice")}
    moods = set(her.sensor("mood").attributes["options"])
    feelings = set(her.hass.states.get("event.nova_feeling").attributes["event_types"])
    event_type = STRINGS["entity"]["event"]["feeling"]["state_attributes"]["event_type"]
    assert STRINGS["entity"]["sensor"]["mood"]["state"].keys() == moods
    assert ICONS["entity"]["sensor"]["mood"]["state"].keys() == moods
    assert event_type["state"].keys() == feelings
    assert STRINGS["selector"]["mood"]["options"].keys() == moods
    assert STRINGS["selector"]["feeling"]["options"].keys() == feelings


async def test_each_field_of_each_form_is_explained(her):
    entries, entry = her.hass.config_entries, her.entry
    again = {"source": "reconfigure", "entry_id": entry.entry_id}
    reply = (entry.entry_id, "own_reply")
    forms = [
        ("config", await entries.flow.async_init(DOMAIN, context={"source": "user"})),
        ("config", await entries.flow.async_init(DOMAIN, context=again)),
        ("options", await entries.options.async_init(entry.entry_id)),
        ("own_reply", await entries.subentries.async_init(reply, context={"source": "user"})),
    ]
    for kind, form in forms:
        step = (STRINGS | STRINGS["config_subentries"])[kind]["step"][form["step_id"]]
        schema = form["data_schema"].schema
        parts = [(step, schema)]
        if "sections" in step:
            assert "data" not in step
            parts = [(step["sections"][name], part.schema.schema) for name, part in schema.items()]
        for part, fields in parts:
            assert set(fields) == part["data"].keys() == part["data_description"].keys()
            given = set(form["description_placeholders"] or ())
            assert placeholders(step["description"] + part.get("description", "")) <= given


def test_each_error_has_a_message():
    raised = keys_given_to(invalid=0, one_of=2, _error=0, error=0, failure=0, async_say_error=0) | {
        node.value.value
        for node in NODES
        if isinstance(node, ast.keyword)
        and node.arg == "translation_key"
        and isinstance(node.value, ast.Constant)
    }
    assert STRINGS["exceptions"].keys() == raised


def test_each_repair_has_a_title_and_a_text():
    named = {
        node.value.value
        for node in NODES
        if isinstance(node, ast.AnnAssign)
        and "ISSUE" in ast.unparse(node.target)
        and isinstance(node.value, ast.Constant)
    }
    computed = {"agent_missing", "voice_missing", "stuck_low", "stuck_high"}
    raised = keys_given_to(async_raise=2, _async_raise=0, _async_report=0, guarded=2)
    assert STRINGS["issues"].keys() == raised | named | computed
    for issue in STRINGS["issues"].values():
        assert issue.keys() in ({"title", "description"}, {"title", "fix_flow"})


async def test_a_german_home_sets_her_up_and_uses_her(home, clock, add_her):
    await home.config.async_update(language="de", country="DE")
    her = await add_her()

    # Home Assistant makes entity ids in the home's language.
    mood = her.sensor("stimmung")
    assert (mood.name, mood.state) == ("Nova Stimmung", "happy")
    shown = translation.async_translate_state(home, mood.state, "sensor", DOMAIN, "mood", "enum")
    assert shown == "Fröhlich"
    assert "12:00" in await her.say("Wie spät ist es?", language="de")
    assert "Erinnerung" in await her.say("Erinnere mich in 10 Minuten an den Tee", language="de")
    assert home.states.get("todo.nova_erinnerungen").state == "1"

    await her.call("set_mood", mood="sleepy")
    is_sleepy = {
        "condition": f"{DOMAIN}.is_in_mood",
        "target": {"entity_id": mood.entity_id},
        "options": {"mood": "sleepy"},
    }
    is_sleepy = await condition.async_validate_condition_config(home, is_sleepy)
    assert (await condition.async_from_config(home, is_sleepy))(home, {})

    with pytest.raises(ServiceValidationError) as refusal:
        await her.call("set_mood", mood="grantig")
    message = texts("de")[f"exceptions.{refusal.value.translation_key}.message"]
    assert message.format(**refusal.value.translation_placeholders).startswith("„grantig“ ist")

    off = {"entity_id": "switch.nova_stimmungen"}
    await home.services.async_call("switch", "turn_off", off, blocking=True)
    assert her.sensor("stimmung").state == "unavailable"
