"""A fault of ours gives the plain voice; one of the inner voice gives a clear error."""

import asyncio
from datetime import timedelta
import logging
from unittest.mock import patch

import pytest
from pytest_homeassistant_custom_component.common import async_fire_time_changed

from custom_components.assist_moods.voice.filter import TintFilter
from homeassistant.components import ffmpeg, tts
from homeassistant.const import STATE_UNAVAILABLE
from homeassistant.exceptions import HomeAssistantError
from homeassistant.util import dt as dt_util

from .conftest import LONG, SHORT, VOICE, until
from .sound import convert, vowel


def complaints(caplog):
    return [
        record.getMessage()
        for record in caplog.records
        if record.name.startswith("custom_components") and record.levelno >= logging.WARNING
    ]


def wait(home, seconds):
    async_fire_time_changed(home.hass, dt_util.utcnow() + timedelta(seconds=seconds))


@pytest.mark.parametrize("method", ["__init__", "feed"])
async def test_a_broken_filter_gives_the_plain_voice(home, piper, caplog, method):
    await home.set_mood("sleepy")
    caplog.set_level(logging.DEBUG, "custom_components.assist_moods")

    with patch.object(TintFilter, method, side_effect=MemoryError):
        assert (await home.sound()).pcm == vowel()
    assert "while tinting her voice" in caplog.text


async def test_an_unreadable_mood_gives_the_plain_voice(home, piper):
    await home.set_mood("sleepy")

    with patch.object(home.entry.runtime_data.coordinator, "style", side_effect=KeyError):
        assert (await home.sound()).pcm == vowel()


@pytest.mark.parametrize("extension", ["wav", "flac", "pcm"])
async def test_audio_that_cannot_be_unpacked_is_passed_on_whole(home, cloud, caplog, extension):
    cloud.extension, cloud.audio = extension, bytes(range(100)) * 3000
    await home.set_mood("sleepy")

    assert await home.speak(preferred_format=extension) == cloud.audio
    assert "could not be unpacked" in complaints(caplog)[0]


async def test_without_ffmpeg_mp3_is_passed_on_whole(home, cloud, tmp_path):
    cloud.extension, cloud.audio = "mp3", convert(cloud.audio, "-f", "mp3")
    await home.set_mood("sleepy")

    with patch.object(ffmpeg.FFmpegManager, "binary", str(tmp_path / "ffmpeg")):
        assert await home.speak(preferred_format="mp3") == cloud.audio


async def test_a_late_voice_is_named_once_and_used_when_it_arrives(home, server, caplog):
    await home.add_nova("tts.piper")
    await home.set_mood("sleepy")

    for _ in range(2):
        with pytest.raises(HomeAssistantError, match=r"tts\.piper is missing or has not started"):
            await home.speak()
    assert len(complaints(caplog)) == 1
    assert home.hass.states.get(VOICE).state != STATE_UNAVAILABLE

    await home.add_wyoming(server)
    (await home.sound()).assert_tint(0.95, -0.3)


async def test_without_her_voice_the_turn_still_reaches_the_agent(home):
    home.hass.config.language = "sv"
    await home.add_nova("tts.piper")

    run = await home.start(SHORT)

    with pytest.raises(HomeAssistantError, match="is missing"):
        await run.sound()
    assert home.model.heard == [SHORT]


async def test_what_is_cached_still_plays_while_the_voice_is_gone(home, cloud):
    await home.set_mood("sleepy")
    audio = await home.speak()

    await cloud.async_remove()

    assert await home.speak() == audio


@pytest.mark.parametrize("mood", ["calm", "sleepy"])
@pytest.mark.parametrize(
    ("fault", "message"),
    [("dies", r"tts\.piper (stopped before|failed)"), ("complains", "failed: .*no such voice")],
)
async def test_a_failing_voice_is_named_and_nothing_is_cached(home, piper, mood, fault, message):
    await home.set_mood(mood)
    piper.fault = fault

    with pytest.raises(HomeAssistantError, match=message):
        await home.speak()

    piper.fault = None
    assert (await home.sound()).seconds > 2.9


async def test_a_stopped_server_is_named_and_used_again(home, piper, caplog):
    await piper.stop()
    with pytest.raises(HomeAssistantError, match=r"tts\.piper failed: .*Connect call failed"):
        await home.speak()

    await piper.start()
    assert (await home.sound()).seconds > 2.8
    assert len(complaints(caplog)) == 1
    assert "The voice tts.piper is back" in caplog.text


async def test_a_voice_that_dies_while_the_reply_is_being_written(home, piper, caplog):
    home.model.finish.clear()
    run = await home.start(LONG)
    await anext(run.stream.async_stream_result())

    await piper.stop()
    await until(lambda: complaints(caplog))
    home.model.finish.set()

    with pytest.raises(HomeAssistantError, match=r"tts\.piper"):
        await run.sound()
    await home.hass.async_block_till_done(wait_background_tasks=True)
    assert "AssertionError" not in caplog.text


async def test_a_failure_behind_the_decoder_is_still_the_voice_s(home, cloud, children):
    cloud.extension, cloud.audio = "mp3", convert(cloud.audio, "-f", "mp3")
    cloud.error = OSError("quota")
    await home.set_mood("sleepy")

    with pytest.raises(HomeAssistantError, match=r"tts\.cloud failed: quota"):
        await home.speak()
    assert [child.returncode for child in children] == [0]


@pytest.mark.parametrize("streams", [True, False])
async def test_a_hung_voice_is_given_up_on(home, server, streams):
    server.streams = streams
    await home.add_wyoming(server)
    await home.add_nova("tts.piper")
    server.fault = "hangs"

    speaking = asyncio.create_task(home.speak())
    await until(lambda: server.voices_asked)
    await asyncio.sleep(0.05)
    wait(home, 35)

    with pytest.raises(HomeAssistantError, match=r"tts\.piper has stopped answering"):
        await speaking
    await until(lambda: not server.connections)


async def test_a_slow_model_is_not_taken_for_a_hung_voice(home, piper):
    await home.set_mood("calm")
    home.model.finish.clear()
    run = await home.start(LONG)
    await anext(run.stream.async_stream_result())

    wait(home, 200)
    await asyncio.sleep(0.05)
    home.model.finish.set()

    assert (await run.sound()).pcm == vowel()


async def test_an_add_on_that_cannot_be_recognised_is_tinted_here(home, add_on, issue_registry):
    await home.set_mood("sleepy")

    with patch.object(tts.get_engine_instance(home.hass, "tts.moods_voice"), "coordinator", None):
        (await home.sound()).assert_tint(0.95, -0.3)

    assert [issue.translation_key for issue in issue_registry.issues.values()] == ["voice_outdated"]
