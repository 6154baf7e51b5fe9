import json
from pathlib import Path

import jsonschema
import pytest

from custom_components.assist_moods.character.json_schema import json_schema
from devtools.life import DEFAULTS
from devtools.moods_schema import PATH as SCHEMA

EDITED = json.dumps(DEFAULTS | {"line_rule": "Très calme."}, indent=2, ensure_ascii=False)


def test_the_shipped_schema_is_current_and_accepts_the_default():
    assert json.loads(SCHEMA.read_bytes()) == json_schema()
    jsonschema.validate(DEFAULTS, json_schema())


async def test_a_new_home_gets_a_nearly_empty_file_and_a_fresh_reference(home, add_her):
    folder = Path(home.config.path("assist_moods"))
    folder.mkdir()
    (folder / "moods.reference.json").write_text("from before the update")
    await add_her()
    assert json.loads((folder / "moods.json").read_bytes()) == {"$schema": "./moods.schema.json"}
    assert json.loads((folder / "moods.reference.json").read_bytes()) == DEFAULTS


async def test_an_edit_applies_on_the_next_turn(her_with_model, edit_moods, model_server):
    edit_moods(lambda moods: moods["states"]["happy"].update(lines=["You are jolly."]))
    await her_with_model.say("hello")
    assert "You are jolly." in model_server.requests[-1].system


@pytest.mark.parametrize(
    "content",
    [
        EDITED.encode("utf-8-sig"),
        EDITED.encode("utf-16"),
        EDITED.replace("\n", "\r\n").encode(),
        EDITED.replace("\n", "\r").encode(),
        EDITED.replace("0.35", "3.5e-1").replace(": 1.0,", ": 1,").encode(),
        '{"line_rule": "Très calme."}'.encode(),
    ],
    ids=["bom", "utf-16", "crlf", "cr", "numbers", "one section"],
)
async def test_the_file_as_people_save_it_gives_the_same_character(her, edit_moods, content):
    edit_moods(content)
    status = await her.status()
    assert (status["moods_file_error"], status["moods_file_warnings"]) == (None, [])
    assert status["prompt_line"].endswith("Très calme.")


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        ('{\n"line_rule": "Très"}'.encode("cp1252"), "line 2: not UTF-8"),
        ('{\n“line_rule”: "x"}'.encode(), "line 2, column 1"),
        (b'{"cooldown": 1,\n\n}', "trailing comma"),
        (b'{"rhythm": {"0": 0,5}}', "0,5"),
        (b'{"rhythm": {"0": "0.5"}}', "rhythm"),
        (b'{"rhythm": {"0": NaN}}', "rhythm"),
        (b'{"chat": {"cooldown": "3"}}', "'chat.cooldown', which is the text \"3\""),
        (b'{"compliment": {"rating": Infinity}}', "compliment.rating"),
        (b'{"grid": [["calm"]]}', "'grid' needs 4 rows"),
        (b'{"version": 2}', "version"),
        (b'{"grid": [], "grid": []}', "'grid' appears twice"),
        (
            b'{"mannerisms": {"schedule": [{"period": "sleep", "start": "7pm", "end": "8:00"}]}}',
            "23:30",
        ),
        (b"", "line 1"),
        (b"[]", "one object"),
        (b'{"grid":' + b"[" * 400_000, "nested too deeply"),
        (b" " * 2_000_000, "larger than 1 MB"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
async def test_a_broken_file_names_its_cause(her, edit_moods, repairs, content, cause):
    edit_moods(content)
    assert cause in (await her.status())["moods_file_error"]
    assert cause in repairs()["moods_file_broken"].translation_placeholders["problem"]
    assert her.mood == "happy"


async def test_the_last_good_file_is_kept_across_a_restart(her, hass, edit_moods, clock, repairs):
    edit_moods(EDITED.encode())
    await her.status()
    await clock(seconds=1)
    edit_moods(b"{")
    del hass.data["assist_moods_character_source"]
    await her.reload()
    assert (await her.status())["prompt_line"].endswith("Très calme.")

    edit_moods(b"{}")
    assert (await her.status())["moods_file_error"] is None
    assert not repairs()


@pytest.mark.parametrize(("key", "nearest"), [("Line_Rule", "line_rule"), ("rythm", "rhythm")])
async def test_an_unknown_key_loads_with_a_hint(her, edit_moods, key, nearest):
    edit_moods(json.dumps({key: "x"}).encode())
    status = await her.status()
    assert status["moods_file_error"] is None
    assert f"'{nearest}'" in status["moods_file_warnings"][0]


async def test_a_new_mood_reaches_the_sensor(her, edit_moods):
    def rename(moods):
        moods["grid"][2][1], moods["states"]["merry"] = "merry", {}

    edit_moods(rename)
    await her.status()
    assert her.mood == "merry"


async def test_one_key_of_a_section_leaves_the_others_in_place(her, edit_moods):
    edit_moods(b'{"walk_away": {"lines": ["Bye."]}}')
    await her.set(walk_away_after=1)
    assert await her.say("you are a useless idiot") == "Bye."
