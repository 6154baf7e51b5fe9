"""First audio at the far side of a real Home Assistant."""

from collections.abc import Iterator
from pathlib import Path
import time

from devtools.house import assist, entries
from devtools.house.audio import Audio
from devtools.house.client import Client
from devtools.house.fake_ollama import MODEL, FakeOllama
from devtools.house.home_assistant import HomeAssistant
from devtools.house.process import Server, wait_for
from devtools.house.satellite import Satellite

from ._voice_ears import Ears
from ._voice_rows import SENTENCES, Row, in_turns, sooner

HER = "conversation.nova"
QUESTION = Audio(bytes(3200), 16000)
# What a Voice Preview Edition asks for. Home Assistant makes it with an ffmpeg child.
FLAC = {"preferred_format": "flac", "preferred_sample_rate": 48000, "preferred_sample_channels": 1}
FLAC_HEADER_BYTES = 9000
"""A little more than ffmpeg writes before any audio."""


def through_the_house(piper: Server, ours: Server, folder: Path, rounds: int) -> Iterator[Row]:
    """Compare wyoming-piper, unwrapped, with her tinted voice on the add-on."""
    with (
        HomeAssistant(folder / "house") as house,
        FakeOllama() as model,
        Ears() as ears,
        Satellite() as satellite,
    ):
        client = house.client
        model.default = SENTENCES[4]
        agent = entries.add_ollama(client, model.url, MODEL).entity("conversation")
        stock, inner = (entries.add_wyoming(client, s.port).entity("tts") for s in (piper, ours))
        voices = stock, entries.add_character(client, agent, voice=inner).entity("tts")
        stt = entries.add_wyoming(client, ears.port).entity("stt")
        assist.update_pipeline(client, HER, stt_engine=stt, stt_language="en")
        picker = entries.add_wyoming(client, satellite.port).entity("select")
        wait_for(lambda: "Nova" in client.states()[picker]["attributes"]["options"], "her pipeline")
        client.call("select.select_option", entity_id=picker, option="Nova")

        def afresh() -> None:
            client.call("assist_moods.set_mood", entity_id=HER, mood="sleepy")
            client.call("tts.clear_cache")

        def at_satellite(voice: str) -> float:
            speech = {"tts_engine": voice, "tts_language": "en_US", "tts_voice": None}
            assist.update_pipeline(client, HER, **speech)
            afresh()
            return satellite.ask(QUESTION).wait

        def as_flac(voice: str) -> float:
            afresh()
            return _first_flac(client, voice)

        waits = in_turns(voices, at_satellite, rounds)
        yield sooner("First audio at a satellite, through Home Assistant, 4 s", waits, 2)
        yield sooner("The same as 48 kHz FLAC, over HTTP", in_turns(voices, as_flac, rounds), None)


def _first_flac(client: Client, voice: str) -> float:
    began = time.monotonic()
    order = {"engine_id": voice, "message": SENTENCES[4], "language": "en_US", "options": FLAC}
    path = client.post("/api/tts_get_url", order)["path"]
    with client.request("GET", path, stream=True) as response:
        response.raw.read(FLAC_HEADER_BYTES)
        wait = time.monotonic() - began
        response.raw.read()
    return wait
