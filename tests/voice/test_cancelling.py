"""A cancelled turn leaves no connection, task or child behind, and is no error."""

import asyncio
from datetime import timedelta
import logging

import pytest
from pytest_homeassistant_custom_component.common import async_fire_time_changed

from homeassistant.components import tts
from homeassistant.util import dt as dt_util

from .conftest import LONG, VOICE, until
from .sound import convert


async def cancel_while_speaking(home, caplog, agent="conversation.nova"):
    before = asyncio.all_tasks()
    home.model.finish.clear()
    run = await home.start(LONG, agent=agent)
    await anext(run.stream.async_stream_result())
    caplog.clear()

    run.task.cancel()

    await until(lambda: asyncio.all_tasks() <= before)
    assert [record for record in caplog.records if record.levelno >= logging.ERROR] == []


@pytest.mark.parametrize("agent", ["conversation.nova", "conversation.model"])
@pytest.mark.parametrize("mood", ["calm", "sleepy"])
async def test_with_a_wyoming_voice(home, piper, caplog, mood, agent):
    await home.set_mood(mood)

    await cancel_while_speaking(home, caplog, agent)

    assert not piper.connections


async def test_with_the_add_on(home, add_on, caplog):
    await home.set_mood("sleepy")

    await cancel_while_speaking(home, caplog)

    assert not add_on.connections


async def test_with_a_decoder_and_a_converter_running(home, cloud, caplog, children):
    cloud.extension, cloud.audio = "mp3", convert(cloud.audio, "-ar", "24000", "-f", "mp3")
    await home.set_mood("sleepy")

    await cancel_while_speaking(home, caplog)

    assert cloud.speaking == 0
    assert len(children) == 2
    await until(lambda: all(child.returncode is not None for child in children))


async def test_words_that_never_end_are_given_up_on(home, piper):
    async def words():
        yield "Well"
        await asyncio.Event().wait()

    stream = tts.async_create_stream(
        home.hass, VOICE, "en", {"preferred_format": "wav", "tint": "off"}
    )
    stream.async_set_message_stream(words())
    await anext(stream.async_stream_result())

    async_fire_time_changed(home.hass, dt_util.utcnow() + timedelta(minutes=11))

    await until(lambda: not piper.connections)
