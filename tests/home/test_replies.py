import asyncio

import pytest

from devtools.house.fake_ollama import Hang
from homeassistant.components import conversation
from homeassistant.core import Context


async def causes(her):
    return [change["cause"] for change in (await her.status())["recent"]]


async def reply_then(her, speakers, *states):
    speakers.set("kitchen", "processing")
    await her.say("tell me a story")
    for state in states:
        speakers.set("kitchen", state)
        await her.hass.async_block_till_done()


async def test_she_minds_being_talked_over_from_the_second_time(her_with_model, speakers):
    await reply_then(her_with_model, speakers, "responding", "listening")
    assert "talked_over" not in await causes(her_with_model)
    await reply_then(her_with_model, speakers, "responding", "listening")
    assert (await causes(her_with_model))[0] == "talked_over"


@pytest.mark.parametrize(
    ("reply", "states"),
    [("Which one?", ["responding", "listening"]), ("Once.", ["responding", "idle", "listening"])],
)
async def test_a_follow_up_is_no_interruption(
    her_with_model, speakers, model_server, reply, states
):
    model_server.default = reply
    for _ in range(3):
        await reply_then(her_with_model, speakers, *states)
    assert "talked_over" not in await causes(her_with_model)


async def test_a_question_left_unanswered_costs_at_most_hourly(her_with_model, model_server, clock):
    model_server.script("Which one?", "Done.", "Which one?", "Which one?")
    await her_with_model.say("turn it on")
    await her_with_model.say("the lamp")
    await clock(minutes=2)
    assert "unanswered" not in await causes(her_with_model)
    for _ in range(2):
        await her_with_model.say("turn it on")
        await clock(minutes=2)
    assert (await causes(her_with_model)).count("unanswered") == 1


@pytest.mark.parametrize(
    ("room", "user", "counts"),
    [("kitchen", None, True), (None, "owner", True), ("hall", None, False), (None, None, False)],
)
async def test_turns_that_bypass_her_count_as_company(
    her, hass, speakers, rooms, room, user, counts
):
    await her.configure(guest_devices=[rooms["hall"]])
    if room:
        speakers.set(room, "processing")
    await conversation.async_converse(hass, "what time is it", None, Context(user_id=user))
    await hass.async_block_till_done()
    assert (her.sensor("last_talked").state != "unknown") is counts


async def test_a_turn_cut_short_by_the_wake_word_is_being_talked_over(
    her_with_model, hass, speakers, model_server
):
    model_server.default = Hang()
    for asked in range(2):
        speakers.set("kitchen", "processing")
        turn = asyncio.create_task(her_with_model.say("tell me a story"))
        while len(model_server.requests) == asked:
            await hass.async_add_executor_job(model_server.released.wait, 0.01)
        turn.cancel()
        await asyncio.wait([turn])
        speakers.set("kitchen", "listening")
        await hass.async_block_till_done()
    assert await causes(her_with_model) == ["talked_over"]
