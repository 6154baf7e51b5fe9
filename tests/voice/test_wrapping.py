"""She offers whatever the inner voice offers."""

import pytest

from homeassistant.components import tts

from .conftest import LONG, SHORT, VOICE
from .fakes import CloudVoice
from .sound import RATE, Sound, as_wav, vowel


async def test_without_a_voice_there_is_no_entity(home):
    await home.add_nova(None)

    assert home.hass.states.async_entity_ids("tts") == []


async def test_languages_and_voices_are_the_inner_ones(home, piper, hass_ws_client):
    client = await hass_ws_client(home.hass)

    await client.send_json_auto_id({"type": "tts/engine/get", "engine_id": VOICE})
    assert (await client.receive_json())["result"]["provider"]["supported_languages"] == [
        "de",
        "en",
    ]
    await client.send_json_auto_id(
        {"type": "tts/engine/voices", "engine_id": VOICE, "language": "de"}
    )
    assert (await client.receive_json())["result"]["voices"] == [
        {"voice_id": "kerstin", "name": "kerstin"}
    ]


async def test_the_inner_voice_gets_its_own_options_and_none_of_ours(home, cloud):
    await home.set_mood("sleepy")

    await home.speak()
    await home.speak(style="sport", tint="off")

    assert cloud.options_asked == [{"style": "news"}, {"style": "sport"}]


@pytest.mark.parametrize("streams", [True, False])
async def test_she_streams_if_the_inner_voice_does(home, server, streams):
    server.streams = streams
    await home.add_wyoming(server)
    await home.add_nova("tts.piper")
    await home.set_mood("excited")

    run = await home.start(LONG)

    assert run.stream.supports_streaming_input is streams
    (await run.sound()).assert_tint(1.05, 0.35)


async def test_audio_made_in_one_piece_states_its_length(home, server):
    server.streams = False
    await home.add_wyoming(server)
    await home.add_nova("tts.piper")
    await home.set_mood("excited")

    audio = await home.speak()

    assert audio == as_wav(Sound.of(audio).pcm)


@pytest.mark.parametrize("program", ["piper", "moods-voice"])
async def test_she_speaks_before_the_reply_is_complete(home, server, program, children):
    server.program = program
    await home.add_wyoming(server)
    await home.add_nova(home.hass.states.async_entity_ids("tts")[0])
    await home.set_mood("sleepy")
    home.model.finish.clear()

    run = await home.start(LONG)
    heard = 0
    async for chunk in run.stream.async_stream_result():
        heard += len(chunk)
        if heard > 2 * RATE * 2.9:
            break

    assert not run.task.done()
    home.model.finish.set()
    await run.sound()
    assert children == []


@pytest.mark.parametrize("extension", ["wav", "mp3"])
async def test_an_untinted_mood_leaves_the_bytes_alone(home, cloud, children, extension):
    cloud.extension, cloud.audio = extension, b"whatever the voice sends, " * 10
    await home.set_mood("calm")

    assert await home.speak(preferred_format=extension) == cloud.audio
    assert children == []


async def test_another_inner_voice_does_not_play_the_old_one_s_recordings(home, cloud):
    await home.set_mood("calm")
    await home.speak(SHORT)
    other = CloudVoice()
    other.entity_id, other.audio = "tts.other", as_wav(vowel(hertz=100))
    await home.hass.data[tts.DATA_COMPONENT].async_add_entities([other])

    home.hass.config_entries.async_update_entry(
        home.entry, data={**home.entry.data, "voice": "tts.other"}
    )
    await home.hass.async_block_till_done()

    assert await home.speak(SHORT) == other.audio
