"""What released versions stored opens whole. Never edit a sample: add one for each new format."""

import json
from pathlib import Path
from unittest.mock import patch

import pytest
from pytest_homeassistant_custom_component.common import MockConfigEntry

from homeassistant.core import Context
from tests.fixtures import Her

SAMPLES = Path(__file__).parents[1] / "samples"
READER_REGISTRY_ID = 0x0123456789ABCDEF0123456789ABCDEF
EDITED = (SAMPLES / "0.1/assist_moods/moods.json").read_text()
with_edited_moods = pytest.mark.parametrize("moods_file", [EDITED], ids=["edited"])


@pytest.fixture
def moods_file():
    return "{ broken, so that the last good one is used"


@pytest.fixture
async def restored(clock, home, rooms, speakers, hass_storage, add_model, moods_file):
    """Nova as version 0.1 left her, five minutes after noon."""
    await clock(minutes=5)
    with patch("homeassistant.util.uuid.getrandbits", return_value=READER_REGISTRY_ID):
        await add_model(control=False)
    stores = {path.name: json.loads(path.read_bytes()) for path in SAMPLES.glob("0.1/*.json")}
    entry = MockConfigEntry(**stores.pop("entry.json"))
    hass_storage.update({store["key"]: store for store in stores.values()})
    folder = Path(home.config.path("assist_moods"))
    folder.mkdir()
    (folder / "moods.json").write_text(moods_file)
    entry.add_to_hass(home)
    assert await home.config_entries.async_setup(entry.entry_id)
    await home.async_block_till_done()
    return Her(home, entry, rooms)


async def test_state_settings_and_the_moods_file(restored, hass, repairs):
    assert set(repairs()) == {"moods_file_broken", "reader_failed"}
    assert (restored.away, restored.warmth) == (True, -0.5)
    assert hass.states.is_state("number.nova_walk_away_minutes", "20.0")
    await restored.call("reset")
    assert (await restored.status())["prompt_line"].endswith("Keep it light.")


async def test_history_and_memories(restored):
    changes = (await restored.ask("history", start="2027-03-01"))["changes"]
    assert [c["reason"] for c in changes if c["cause"] == "nudge"] == ["settled", "fresh"]
    memories = (await restored.ask("recall", latest=True, limit=100))["memories"]
    assert (memories[0]["emotion"], memories[-1]["said"]) == ("anger", "you are wonderful")


async def test_reminders_and_a_ring_in_progress(restored, speakers, wait):
    await wait(5)
    assert "Get up" in speakers.said[0][1]
    assert await restored.say("what are my reminders") == (
        "Reminder, every weekday, starting today at 9 PM: take my meds."
    )


async def test_a_readers_verdict(restored, model_server, repairs):
    assert "reader_failed" in repairs()
    assert model_server.requests == []


@with_edited_moods
async def test_every_edit_of_a_moods_file(restored, repairs):
    assert set(repairs()) == {"reader_failed"}
    await restored.configure(sulk_everywhere=True)
    typed = await restored.say("flibber", None, context=Context(user_id="owner"))
    assert typed == "[Nova is counting spoons.]"
    assert (await restored.ask("analyze_message", text="good kitty"))["rating"] == 2

    await restored.call("reset")
    lines = ""
    for mood in ("happy", "sad") * 4:
        await restored.call("set_mood", mood=mood)
        lines += (await restored.status())["prompt_line"]
    assert "You are as merry as a kettle." in lines


@with_edited_moods
async def test_all_else_beside_an_edited_moods_file(restored, hass):
    assert (restored.away, restored.warmth) == (True, -0.5)
    assert hass.states.is_state("number.nova_walk_away_minutes", "20.0")
    assert "settled" in str(await restored.ask("history", start="2027-03-01"))
    assert "you are wonderful" in str(await restored.ask("recall", latest=True, limit=100))
    assert "take my meds" in await restored.say("what are my reminders")
