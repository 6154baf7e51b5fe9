"""Nothing faked but the microphone: Whisper hears, a model in Ollama answers, Piper speaks."""

from difflib import SequenceMatcher
import re

import pytest

from devtools.house import assist, entries, servers
from devtools.house.process import wait_for

HER = "conversation.nova"


@pytest.fixture
def real_agent(client, ollama):
    prompt = "You are a voice assistant. Answer in one short sentence."
    entry = entries.add_ollama(
        client, ollama.url, servers.MODEL, name="Small", prompt=prompt, num_ctx=2048
    )
    yield entry.entity("conversation")
    entry.remove()


def words(text):
    return re.findall(r"[a-z]+", text.lower())


def test_a_spoken_question_gets_a_spoken_answer_in_her_mood(
    client, voice, whisper, ollama, real_agent, add_character, satellite
):
    add_character(real_agent, voice=voice).entity("tts")
    assist.update_pipeline(client, HER, stt_engine=whisper, stt_language="en")
    picker = satellite.entry.entity("select")
    wait_for(lambda: "Nova" in client.states()[picker]["attributes"]["options"], "her pipeline")
    client.call("select.select_option", entity_id=picker, option="Nova")
    client.call("assist_moods.set_mood", entity_id=HER, mood="sleepy")
    line = client.ask("assist_moods.status", entity_id=HER)[HER]["prompt_line"]

    answer = satellite.ask(assist.speak(client, voice, "What is the capital of France?"))

    assert words(answer.transcript) == words("What is the capital of France?")
    # What so small a model says changes with the time in its prompt, but it must be the model's.
    recent = client.ask("assist_moods.status", entity_id=HER)[HER]["recent"]
    assert words(answer.text)
    assert "failure" not in [change["cause"] for change in recent]
    # Ollama's own record of the prompt that it built for the model.
    assert " ".join(words(line)) in " ".join(words(ollama.log.read_text()))
    assert answer.audio.seconds > assist.speak(client, voice, answer.text).seconds * 1.02

    # What came out of the speaker is speech: played back to her, Whisper hears the same answer.
    heard = satellite.ask(answer.audio).transcript
    openings = (" ".join(words(text)[:5]) for text in (heard, answer.text))
    assert SequenceMatcher(None, *openings).ratio() > 0.8
