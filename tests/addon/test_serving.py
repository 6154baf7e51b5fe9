"""It answers as wyoming-piper does, and takes the same flags."""

import io
import json
import re
import subprocess
import sys

from moods_voice.options import parse
import pytest
from wyoming.event import Event, read_event, write_event
from wyoming.info import Info

from devtools.bench._voice_client import VoiceClient, say, stream
from devtools.house import servers
from devtools.house.process import wait_for

from .toys import HERTZ, RATE, hertz, write_voice

AUDIO = ["audio-start", "audio-chunk", "audio-stop"]
REQUIRED = ["--voice=choir", "--data-dir=data"]


def describe(server):
    with VoiceClient(server.port) as client:
        client.send("describe")
        return Info.from_event(client.read()).tts[0]


def test_it_has_all_of_wyoming_pipers_flags_for_piper():
    def flags(module):
        usage = subprocess.check_output([sys.executable, "-m", module, "--help"], text=True)
        return set(re.findall(r"--[a-z][a-z-]+[a-z]", usage.partition("\n\n")[0]))

    missing = flags("wyoming_piper") - flags("moods_voice")
    assert missing
    assert all(flag.startswith(("--web-server", "--omnivoice")) for flag in missing), missing


def test_it_lists_the_same_voices(steady, tmp_path):
    with servers.piper_server(tmp_path) as piper:
        theirs, ours = describe(piper), describe(steady)
    assert ours.name == "moods-voice"
    assert ours.supports_synthesize_streaming
    assert ours.voices == sorted(theirs.voices, key=lambda voice: voice.name)


def test_a_stream_says_the_same_as_a_whole_text_and_says_it_once(toy):
    whole = say(toy.port, "Hello there. It is late.")
    streamed = stream(toy.port, ["**Hel", "lo** there. *ya", "wns* It is", " late. 😴"])
    assert whole.types == AUDIO
    assert streamed.types == [*AUDIO, "synthesize-stopped"]
    assert streamed.clip == whole.clip


def test_a_clause_is_heard_before_its_sentence_has_come(toy):
    with VoiceClient(toy.port) as client:
        client.ask("synthesize-start")
        client.send("synthesize-chunk", text="When you get home,")
        assert [client.read().type, client.read().type] == AUDIO[:2]


def test_one_connection_serves_request_after_request(toy):
    with VoiceClient(toy.port) as client:
        for _ in range(2):
            client.ask("synthesize-start")
            client.send("synthesize-chunk", text="One.")
            client.send("synthesize-stop")
            first = client.hear().clip
            client.ask("synthesize", text="One.")
            assert client.hear().clip == first


@pytest.mark.parametrize("text", ["", "  \n", "...", "😀", "*sighs*", "<think>Hm.</think>"])
def test_unspeakable_text_ends_cleanly(toy, text):
    for heard in (say(toy.port, text), stream(toy.port, [text])):
        assert heard.types[:3] == AUDIO
        assert not heard.clip.samples.any()


def test_raw_phonemes_are_spoken_as_they_are(toy):
    short, long = (say(toy.port, f"[[{'a' * count}]]").clip for count in (5, 6))
    assert len(long.samples) - len(short.samples) == 400


def test_the_flags_keep_their_meanings(toy, start):
    server = start(
        "--speaker=high",
        "--length-scale=2",
        "--sentence-silence=0.5",
        "--samples-per-chunk=100",
        "--sample-rate=48000",
        WYOMING_PIPER_ARGS="--no-streaming",
    )
    usual, heard = (say(each.port, "One. Two.") for each in (toy, server))
    assert heard.clip.seconds == pytest.approx(2 * usual.clip.seconds + 0.5, abs=0.001)
    assert heard.clip.rate == 48000
    assert max(len(audio) for _, audio in heard.chunks) == 200
    assert not describe(server).supports_synthesize_streaming

    for speaker, expected in {"low": "low", "0": "low", "tint=1,0": "high", "7": "high"}.items():
        clip = say(server.port, "Hello.", voice={"name": "choir", "speaker": speaker}).clip
        assert hertz(clip) == pytest.approx(HERTZ[expected], abs=1)


def test_a_voice_dropped_into_a_data_folder_is_offered_and_spoken(start, data, tmp_path):
    server = start("--data-dir", tmp_path / "more", "--local-files-only")
    write_voice(tmp_path / "more", "solo", choir=False, dataset="mine")
    (data / "unfinished.onnx").write_bytes(b"x")

    assert [voice.name for voice in describe(server).voices] == ["choir", "solo"]
    plain = say(server.port, "Hello there.", voice={"name": "solo"}).clip
    quick = say(server.port, "Hello there.", voice={"name": "mine"}, context={"speed": 1.05}).clip
    assert plain.seconds / quick.seconds == pytest.approx(1.05, rel=0.005)
    assert "solo will speak in whole sentences" in server.log.read_text()


def test_a_published_voice_is_downloaded_once_even_by_its_old_name(start, hub, data):
    hub.publish("en_US-amy-low")
    server = start()
    for name in ("en-us-amy-low", "en_US-amy-low"):
        assert say(server.port, "Hello.", voice={"name": name}).types == AUDIO
    path = "/rhasspy/piper-voices/resolve/main/en/en_US/amy/low/en_US-amy-low.onnx"
    assert sorted(hub.asked) == [path, f"{path}.json"]
    assert (data / "en_US-amy-low.onnx").exists()


def test_the_list_of_voices_can_be_updated(start, hub):
    new = {"name": "new", "quality": "low", "language": {"code": "xx_XX"}, "files": {}}
    hub.files["voices.json"] = json.dumps({"xx_XX-new-low": new}).encode()
    assert "xx_XX-new-low" in [voice.name for voice in describe(start("--update-voices")).voices]


def test_it_speaks_over_standard_input_and_output(data):
    request = io.BytesIO()
    write_event(Event("synthesize", {"text": "Hello there, how are you today?" * 9}), request)
    command = [sys.executable, "-m", "moods_voice", *REQUIRED]
    answer = io.BytesIO(subprocess.check_output(command, input=request.getvalue(), cwd=data.parent))
    types = [event.type for event in iter(lambda: read_event(answer), None)]
    assert (types[0], set(types[1:-1]), types[-1]) == (AUDIO[0], {AUDIO[1]}, AUDIO[2])


def test_it_answers_on_a_unix_socket(data):
    command = [sys.executable, "-m", "moods_voice", *REQUIRED, "--uri=unix:voice.sock"]
    check = [sys.executable, "-m", "wyoming_piper.health_check", "--uri=unix:voice.sock"]
    with subprocess.Popen(command, cwd=data.parent) as server:
        try:
            wait_for((data.parent / "voice.sock").exists, "the socket")
            assert subprocess.run(check, check=False, cwd=data.parent).returncode == 0
        finally:
            server.terminate()
    assert not (data.parent / "voice.sock").exists()


@pytest.mark.parametrize(
    ("flag", "message"),
    [
        ("--speed=nan", "nan is not between 0.5 and 1.5"),
        ("--pitch=1,5", "--pitch: invalid number value: '1,5'"),
        ("--uri=tcp://0.0.0.0", "is not tcp://HOST:PORT"),
        ("--satellite", "need a tcp:// --uri"),
        ("--mic-command='arecord", "No closing quotation"),
    ],
)
def test_a_bad_flag_is_named(capsys, flag, message):
    with pytest.raises(SystemExit):
        parse([*REQUIRED, flag])
    assert message in capsys.readouterr().err


def test_a_request_that_names_only_a_language_gets_a_voice_of_it(start, hub, data):
    write_voice(data, "de_DE-karlsson-low", audio={"sample_rate": 8000})
    hub.publish("fr_FR-siwis-medium")
    server = start()

    def rate(**voice):
        return say(server.port, "Hallo.", voice=voice).clip.rate

    assert rate(language="de") == rate(language="de-AT") == 8000
    assert (
        rate(language="en_GB") == rate(language="xx") == rate(language="de", name="choir") == RATE
    )
    assert hub.asked == []
    assert rate(language="fr") == RATE
    assert (data / "fr_FR-siwis-medium.onnx").exists()


def test_a_voice_whose_trainer_wrote_out_the_phoneme_type_speaks(start, data):
    write_voice(data, "odd", phoneme_type="PhonemeType.ESPEAK")
    server = start()
    assert say(server.port, "Hello.", voice={"name": "odd"}).clip == say(server.port, "Hello.").clip
