"""What released versions stored opens whole. Never edit a sample: add one for each new format."""

import errno
import json
from pathlib import Path
from unittest.mock import patch

import pytest
from pytest_homeassistant_custom_component.common import MockConfigEntry

from homeassistant.helpers.storage import Store
from tests.fixtures import Her

SAMPLES = Path(__file__).parents[1] / "samples"
READER_REGISTRY_ID = 0x0123456789ABCDEF0123456789ABCDEF


@pytest.fixture
async def restored(clock, home, rooms, speakers, hass_storage, add_model):
    """Nova as version 0.1 left her, five minutes after noon."""
    await clock(minutes=5)
    with patch("homeassistant.util.uuid.getrandbits", return_value=READER_REGISTRY_ID):
        await add_model(control=False)
    stores = {path.name: json.loads(path.read_bytes()) for path in (SAMPLES / "0.1").iterdir()}
    entry = MockConfigEntry(**stores.pop("entry.json"))
    hass_storage.update({store["key"]: store for store in stores.values()})
    folder = Path(home.config.path("assist_moods"))
    folder.mkdir()
    (folder / "moods.json").write_text("{ broken, so that the last good one is used")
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


async def test_a_full_disk_is_one_line_in_the_log_and_saved_later(
    her, clock, caplog, repairs, hass_storage
):
    write = Store._async_write_data  # noqa: SLF001

    async def write_all_but_ours(store, data):
        if store.key.startswith("assist_moods"):
            raise OSError(errno.ENOSPC, "disk full")
        await write(store, data)

    with patch.object(Store, "_async_write_data", write_all_but_ours):
        for number in range(5):
            await her.call("set_reminder", message=f"Number {number}", at="18:00")
            await clock(minutes=2)
        assert [record.levelname for record in caplog.records if "disk full" in record.message] == [
            "ERROR"
        ]
        assert list(repairs()) == ["store_unwritable"]
    await clock(minutes=1)
    assert "Number 4" in str(hass_storage)
    assert not repairs()


@pytest.mark.parametrize("change", [{"version": 2}, {"minor_version": 2}])
@pytest.mark.parametrize("store", ["state", "reminders", "history_fresh"])
async def test_a_store_from_a_newer_version_is_never_overwritten(
    her, hass, hass_storage, clock, repairs, store, change
):
    async def use_everything():
        await her.say("remind me to eat at six")
        await her.call("nudge", energy=0.2)
        await clock(days=1)

    await use_everything()
    await hass.config_entries.async_unload(her.entry.entry_id)
    key = f"assist_moods.{store}.{her.entry.entry_id}"
    newer = hass_storage[key] = hass_storage[key] | change
    await hass.config_entries.async_setup(her.entry.entry_id)
    await use_everything()
    assert (hass_storage[key], list(repairs())) == (newer, ["store_too_new"])
