import pytest

from homeassistant.core import Context
from homeassistant.exceptions import Unauthorized
from homeassistant.helpers.json import json_dumps


async def changes(her, cause=None):
    found = (await her.ask("history", start="2026-01-01 00:00"))["changes"]
    return [change for change in found if cause in (None, change["cause"])]


async def test_changes_are_logged_with_their_area_but_no_words(
    her, area_registry, device_registry, rooms, clock
):
    area = area_registry.async_create("Kitchen")
    device_registry.async_update_device(rooms["kitchen"], area_id=area.id)
    await her.say("you are wonderful")
    await clock(minutes=6)
    for text in ("what time is it", "you are a useless idiot", "what time is it"):
        await her.say(text)
    await her.reload()
    [kind], [hostile] = await changes(her, "kindness"), await changes(her, "hostility")
    assert (kind["area"], kind["reason"], kind["score"] > 70) == ("Kitchen", "kind words", True)
    assert {change["area"] for change in [hostile, *await changes(her, "tempo")]} == {None}
    assert "wonderful" not in json_dumps(await changes(her))


async def test_a_period_can_be_asked_for(her, clock):
    for reason in ("first", "second", "third"):
        await her.call("nudge", energy=0.1, reason=reason)
        await clock(hours=1)
    found = await her.ask("history", start="2027-03-03 12:30", end="2027-03-03 13:30")
    assert [c["reason"] for c in found["changes"] if c["cause"] == "nudge"] == ["second"]


async def test_the_trend_and_the_last_shift_are_shown(her):
    await her.call("nudge", warmth=-0.3, reason="rain")
    await her.call("nudge", warmth=0.02, reason="a bird")
    for shown in (await her.status(), her.sensor("score").attributes):
        assert (shown["trend"], shown["last_shift"]["reason"]) == ("falling", "rain")


async def test_turns_write_only_the_small_file(her, clock, hass_storage):
    large = f"assist_moods.history.{her.entry.entry_id}"
    for _ in range(20):
        await her.call("nudge", energy=0.1)
        await clock(minutes=6)
    assert large not in hass_storage
    await clock(days=1)
    assert len(hass_storage[large]["data"]["rows"]) > 20
    assert len(hass_storage[large.replace("history", "history_fresh")]["data"]["rows"]) < 3


async def test_a_crash_between_the_two_writes_doubles_nothing(her, hass, clock, hass_storage):
    small = f"assist_moods.history_fresh.{her.entry.entry_id}"
    await her.call("nudge", energy=0.1)
    await clock(minutes=6)
    stale = hass_storage[small]
    await clock(days=1)
    await hass.config_entries.async_unload(her.entry.entry_id)
    hass_storage[small] = stale
    await hass.config_entries.async_setup(her.entry.entry_id)
    assert len(await changes(her, "nudge")) == 1


@pytest.mark.parametrize(("days", "kept"), [(89, 1), (91, 0)])
async def test_it_is_kept_for_ninety_days(her, clock, days, kept):
    await her.call("nudge", energy=0.1)
    await clock(days=days)
    assert len(await changes(her, "nudge")) == kept
    assert await her.ask("patterns") == {"patterns": []}


async def test_guest_users_cannot_read_it(her, hass, hass_admin_user):
    await her.configure(guest_users=[hass_admin_user.id])
    with pytest.raises(Unauthorized):
        await hass.services.async_call(
            "assist_moods",
            "history",
            {"entity_id": her.entity_id},
            blocking=True,
            context=Context(user_id=hass_admin_user.id),
            return_response=True,
        )
