"""A home's copy of the default of version 0.1 counts only for what was changed in it."""

from copy import deepcopy
import json
from pathlib import Path

import pytest

from custom_components import assist_moods
from custom_components.assist_moods.character.copies import own_changes
from custom_components.assist_moods.character.identity import Preset
from custom_components.assist_moods.character.layers import merge
from devtools.life import DEFAULTS

FIRST_FILE = Path(assist_moods.__file__).with_name("character") / "moods-0.1.json"
FIRST = json.loads(FIRST_FILE.read_bytes())
UPDATE = {
    "line_rule": "Newer.",
    "states": {"sad": {"lines": ["New a.", "New b."], "voice": {"pitch": -0.1}}},
    "flourishes": {"sleepy": ["Yawn. {answer}"], "curt": {"+en": ["Hmph. {answer}"]}},
    "walk_away": {"lines": {"+en": ["New parting."]}},
}
NEWER = merge(FIRST, UPDATE)


@pytest.fixture
def copy():
    return deepcopy(FIRST)


def updated(file):
    return merge(NEWER, own_changes(file, NEWER, first=FIRST, current=NEWER))


def test_an_untouched_copy_of_either_default_changes_nothing():
    for default in (FIRST, DEFAULTS):
        assert own_changes(default, DEFAULTS, first=FIRST, current=DEFAULTS) == {}


def test_edits_stay_and_their_neighbours_follow_the_update(copy):
    copy["states"]["sad"]["voice"]["speed"] = 0.99
    copy["rhythm"]["3"] = 0.9
    assert updated(copy) == merge(
        NEWER, {"states": {"sad": {"voice": {"speed": 0.99}}}, "+rhythm": {"3": 0.9}}
    )


def test_lines_added_to_and_deleted_from_a_list(copy):
    lines = copy["walk_away"]["lines"]["en"]
    lines[0] = "Mine."
    copy["states"]["sad"]["lines"].append("Mine too.")
    copy["flourishes"]["curt"]["en"] = ["Only mine. {answer}"]
    result = updated(copy)
    assert result["walk_away"]["lines"]["en"] == [*lines, "New parting."]
    assert result["states"]["sad"]["lines"] == ["Mine too.", "New a.", "New b."]
    assert result["flourishes"]["curt"]["en"] == ["Only mine. {answer}"]


def test_deleted_entries_mean_what_they_meant(copy):
    del copy["feelings"]["curious"], copy["states"]["sad"]["voice"], copy["away_notice"]["de"]
    del copy["line_rule"], copy["walk_away"]["lines"]
    copy["flourishes"] = {}
    gone = {
        "feelings": {"curious": None},
        "states": {"sad": {"voice": None}},
        "away_notice": {"de": None},
        "=flourishes": {},
    }
    assert updated(copy) == merge(NEWER, gone)


def test_one_copied_section_beside_a_partial_one(copy):
    file = {"states": copy["states"], "flourishes": {"plain": {"en": ["Mine. {answer}"]}}}
    assert updated(file) == merge(NEWER, {"flourishes": file["flourishes"]})


def test_a_file_that_is_no_copy_may_repeat_an_old_value():
    assert updated({"line_rule": FIRST["line_rule"]})["line_rule"] == FIRST["line_rule"]


async def test_four_characters_differ_beside_an_edited_copy(clock, add_her, write, copy, repairs):
    copy["line_rule"] = "Mine."
    path = write("moods.json", copy)
    before = path.read_bytes()
    lines = set()
    for preset in Preset:
        her = await add_her(name=preset.title(), character=preset.value)
        await her.call("set_mood", mood="happy")
        line = (await her.status())["prompt_line"]
        assert line.endswith(". Mine.")
        lines.add(line.split(". ")[-2])
    assert len(lines) == 4
    assert (path.read_bytes(), repairs()) == (before, {})


@pytest.mark.parametrize("in_a_copy", [False, True])
async def test_a_grid_of_two_moods(clock, add_her, write, copy, repairs, in_a_copy):
    two = {
        "energy": {"edges": [0], "words": ["low", "high"]},
        "warmth": {"edges": [], "words": ["any"]},
        "grid": [["dozy", "flirty"]],
        "states": {"dozy": {"lines": ["You are dozy."]}, "flirty": {"lines": ["You are perky."]}},
    }
    write("moods.json", (copy if in_a_copy else {}) | two)
    her = await add_her(character="ship")
    status = await her.status()
    assert her.sensor("mood").attributes["options"] == ["dozy", "flirty"]
    assert "You are perky." in status["prompt_line"]
    assert (status["tint"]["speed"], repairs()) == (1, {})
