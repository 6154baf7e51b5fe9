"""Presence and absence through the integration."""

import pytest

from homeassistant.setup import async_setup_component


async def be(her, state, who="person.resident"):
    her.hass.states.async_set(who, state)
    await her.hass.async_block_till_done()


async def greetings(her):
    changes = (await her.ask("history", start="2027-01-01"))["changes"]
    kinds = ("fresh_start", "homecoming", "reunion", "gaming")
    return [change for change in changes if change["cause"] in kinds]


async def test_a_week_at_home(her, clock):
    await her.configure(gpu_sensors=["sensor.pc"])
    await be(her, "home")
    moods = []

    async def talk_after(**duration):
        await clock(**duration)
        await her.say("what time is it")
        moods.append(her.mood)

    await talk_after(minutes=1)  # Wednesday noon
    await talk_after(hours=11)
    await talk_after(hours=8, minutes=30)  # Thursday, after a night's sleep
    await be(her, "not_home")
    await clock(hours=10)
    await be(her, "home")
    assert her.mood == "excited"
    await talk_after(minutes=5)
    await be(her, "88", "sensor.pc")
    await talk_after(hours=6)  # A long game
    await be(her, "unavailable", "sensor.pc")
    await talk_after(hours=8)  # Friday morning
    await be(her, "not_home")
    await clock(hours=59)
    await be(her, "home")  # Sunday evening

    found = await greetings(her)
    causes = ["fresh_start", "fresh_start", "homecoming", "gaming", "fresh_start", "reunion"]
    assert [change["cause"] for change in found] == causes
    assert found[1]["warmth"] < 0.5 < found[2]["warmth"]
    assert found[3]["warmth"] < 0.45
    assert moods[:4] == ["happy", "happy", "happy", "excited"]
    assert found[5]["warmth"] > found[4]["warmth"]
    assert her.mood == "excited"


async def test_the_greeting_colours_the_turn_that_ends_the_absence(
    her_with_model, clock, model_server
):
    await be(her_with_model, "not_home")
    await her_with_model.say("bye")
    await clock(days=3)
    before = (await her_with_model.status())["prompt_line"]
    await her_with_model.say("hello")
    assert before not in model_server.requests[-1].system


@pytest.mark.parametrize(
    ("states", "greeted"),
    [(["not_home", "Work"], True), (["not_home", "unknown"], False), (["not_home", "home"], False)],
)
async def test_only_everyone_known_to_be_out_is_an_empty_house(her, hass, clock, states, greeted):
    trackers = ["device_tracker.one", "device_tracker.two"]
    assert await async_setup_component(hass, "group", {"group": {"us": trackers}})
    await her.configure(presence=["group.us"])
    for tracker, state in zip(trackers, states, strict=True):
        await be(her, state, tracker)
    await her.say("hello")
    await clock(hours=5)
    await be(her, "home", trackers[0])
    assert bool(await greetings(her)) is greeted


async def test_a_trip_while_home_assistant_is_down_is_a_plain_fresh_start(her, hass, clock):
    await be(her, "home")
    await her.say("hello")
    await hass.config_entries.async_unload(her.entry.entry_id)
    await be(her, "not_home")
    await clock(hours=8)
    await be(her, "home")
    await hass.config_entries.async_setup(her.entry.entry_id)
    assert await greetings(her) == []
    await her.say("hello")
    assert [change["cause"] for change in await greetings(her)] == ["fresh_start"]
