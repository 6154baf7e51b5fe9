"""The same words in another mood sound like that mood, whatever is cached."""

import pytest

from devtools.house import assist, entries, servers
from devtools.tint_meter import Clip, measure

HER = "conversation.nova"
WORDS = (
    "The kitchen light is on, and the front door is locked. "
    "It will rain around four, so you may want to bring the washing in before you leave. "
    "Your next reminder is at nine in the evening."
)


@pytest.fixture
def stock_piper(client, voice_files, logs):
    with servers.piper_server(logs, *servers.STEADY) as server:
        entry = entries.add_wyoming(client, server.port)
        yield entry.entity("tts")
        entry.remove()


@pytest.mark.parametrize("engine", ["voice", "stock_piper"])
def test_sleepy_is_slower_and_lower_than_excited(request, client, agent, add_character, engine):
    her_voice = add_character(agent, voice=request.getfixturevalue(engine)).entity("tts")

    def speak(mood):
        client.call("assist_moods.set_mood", entity_id=HER, mood=mood)
        audio = assist.speak(client, her_voice, WORDS)
        return Clip(audio.pcm, audio.rate)

    calm, sleepy, excited = speak("calm"), speak("sleepy"), speak("excited")

    slow, quick = measure([calm], [sleepy]), measure([calm], [excited])
    assert slow.speed == pytest.approx(0.95, abs=0.01)
    assert slow.cents == pytest.approx(-30, abs=6)
    assert quick.speed == pytest.approx(1.05, abs=0.01)
    assert quick.cents == pytest.approx(35, abs=6)
    assert (speak("sleepy"), speak("excited")) == (sleepy, excited)
