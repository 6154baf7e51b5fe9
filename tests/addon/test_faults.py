"""Nothing that one client does, or one download, stops the server or disturbs another client."""

from concurrent.futures import ThreadPoolExecutor
import time

from moods_voice.text.script import MAX_TEXT
import psutil
import pytest

from devtools.bench._voice_client import VoiceClient, say, stream
from devtools.house.process import HouseError, wait_for

AMY = {"name": "en_US-amy-low"}
HALF_AN_HOUR = "The washing machine has finished its cycle. " * 650


def speaks(server, **data):
    return say(server.port, "Hello.", **data).clip.samples.any()


@pytest.mark.parametrize("name", ["nobody", "../outside", "{}/outside", "{}/outside.onnx", "a\0b"])
def test_a_voice_must_be_one_of_the_data_folders(toy, name):
    voice = {"name": name.format(toy.log.parent)}
    assert say(toy.port, "Hello.", voice=voice).errors == ["VoiceNotFoundError"]
    assert stream(toy.port, ["Hello."], voice=voice).errors == ["VoiceNotFoundError"]
    assert speaks(toy)


def test_a_bad_tint_is_no_tint(toy):
    heard = say(toy.port, "Hello.", voice={"name": "", "speaker": "tint=fast"})
    assert heard.clip == say(toy.port, "Hello.").clip


def test_too_much_text_gets_one_error_and_no_work(toy):
    assert say(toy.port, "a" * (MAX_TEXT + 1)).types == ["error"]
    assert stream(toy.port, ["a" * (MAX_TEXT + 1), "b", "c"]).errors == ["TextTooLongError"]


@pytest.mark.parametrize("part", ["data_length", "payload_length"])
def test_a_huge_event_is_refused_before_it_is_sent(toy, part):
    with VoiceClient(toy.port) as client:
        client.file.write(b'{"type": "synthesize", "%s": 200000000}\n' % part.encode())
        client.file.flush()
        assert client.read().data["code"] == "TextTooLongError"
    assert speaks(toy)


def test_a_client_that_sends_a_few_megabytes_in_one_go_gets_to_read_its_error(toy):
    assert say(toy.port, "a" * 3_000_000).errors == ["TextTooLongError"]


@pytest.mark.parametrize("data", [{"text": None}, {"text": ["a"]}, {"text": "a", "voice": "amy"}])
def test_a_field_of_the_wrong_type_gets_an_error(toy, data):
    assert say(toy.port, **data).errors == ["BadRequestError"]


@pytest.mark.parametrize("line", [b"GET / HTTP/1.1\r\n", b"[]\n", b"{}\n", b"\xff\n"])
def test_a_client_that_does_not_speak_wyoming_is_hung_up_on(toy, line):
    with VoiceClient(toy.port) as client:
        client.file.write(line)
        client.file.flush()
        assert client.file.read() == b""
    assert speaks(toy)
    assert "Traceback" not in toy.log.read_text()


def test_a_failed_download_leaves_nothing_and_is_tried_again(start, hub, data):
    server = start()
    assert say(server.port, "Hello.", voice=AMY).errors == ["DownloadError"]
    hub.publish(AMY["name"])
    hub.cut_short = True
    assert say(server.port, "Hello.", voice=AMY).errors == ["DownloadError"]
    assert not list(data.glob("*amy*"))
    hub.cut_short = False
    assert speaks(server, voice=AMY)


def test_a_stalled_download_keeps_nobody_else_waiting(start, hub):
    server = start()
    hub.publish(AMY["name"])
    hub.answering.clear()
    with ThreadPoolExecutor() as others:
        waiting = [others.submit(speaks, server, voice=AMY) for _ in range(3)]
        wait_for(lambda: hub.asked, "the download")
        assert speaks(server)
        hub.answering.set()
        assert all(client.result() for client in waiting)
    assert len(hub.asked) == 2


def test_it_starts_before_the_network_does(start, hub):
    server = start("--voice", AMY["name"], "--update-voices")
    hub.publish(AMY["name"])
    assert speaks(server)


def test_a_broken_voice_is_named(start, data):
    (data / "broken.onnx").write_bytes(b"<html>Sign in</html>")
    (data / "broken.onnx.json").write_bytes((data / "choir.onnx.json").read_bytes())
    server = start()
    assert say(server.port, "Hello.", voice={"name": "broken"}).errors == ["BrokenVoiceError"]
    assert speaks(server)
    with pytest.raises(HouseError, match=r"moods-voice: Cannot use the voice in .*broken\.onnx"):
        start("--voice=broken")


@pytest.mark.parametrize("kind", ["synthesize", "synthesize-start"])
def test_a_dropped_clients_work_stops_and_another_is_served_meanwhile(steady, kind):
    alone = say(steady.port, "Hello.").clip
    with VoiceClient(steady.port) as client:
        client.ask(kind, text=HALF_AN_HOUR)
        if kind == "synthesize-start":
            client.send("synthesize-chunk", text=HALF_AN_HOUR)
        while not client.read().payload:
            pass
        assert say(steady.port, "Hello.").clip == alone

    process = psutil.Process(steady.process.pid)

    def rests():
        before = process.cpu_times().user
        time.sleep(0.3)
        return process.cpu_times().user == before

    assert wait_for(rests, "the work to stop", timeout=10)
    assert "Traceback" not in steady.log.read_text()


def test_it_stops_cleanly_with_a_client_connected(start):
    server = start()
    with VoiceClient(server.port) as client:
        client.ask("synthesize-start")
        assert client.read().type == "audio-start"
        server.process.terminate()
        assert server.process.wait(10) == 0
    assert "Traceback" not in server.log.read_text()
