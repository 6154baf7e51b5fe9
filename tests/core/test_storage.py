"""Stores survive a full disk, and are never overwritten by an older version."""

import errno
from unittest.mock import patch

import pytest

from homeassistant.helpers.storage import Store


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
            await her.call("nudge", energy=0.1, reason=f"Number {number}")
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
