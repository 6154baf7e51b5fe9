"""Talking to her on an ESPHome satellite."""

import pytest


@pytest.fixture
async def her(with_a_voice, add_her, add_model):
    return await add_her(await add_model(), voice="tts.cloud")


async def test_her_mood_reaches_the_model_and_the_voice(her, room, model_server):
    model_server.default = "Once upon a time."
    lengths = {}
    for mood in ("sleepy", "excited"):
        await her.call("set_mood", mood=mood)
        line = (await her.status())["prompt_line"]
        assert await room.ask("tell me a story") == "Once upon a time."
        assert line in model_server.requests[-1].body["messages"][0]["content"]
        lengths[mood] = room.device.played[-1].seconds
    assert lengths["sleepy"] / lengths["excited"] == pytest.approx(1.05 / 0.95, abs=0.03)


async def test_the_sulk_is_silent_but_the_house_works(her, room, model_server, lamp):
    await her.set(walk_away_after=1)
    assert await room.ask("you are a useless idiot")
    await room.until(lambda: her.away)
    asked = len(model_server.requests)
    for text in ("tell me a story", "turn on the lamp"):
        await room.until(lambda: room.is_idle)
        room.device.wake()
        await room.answer(text)
        await room.until(lambda: room.is_idle)
    assert (len(room.device.played), len(model_server.requests), len(lamp)) == (1, asked, 1)

    await room.ask("I'm sorry, I didn't mean it")
    assert not her.away
