"""The satellite's corners, with the test in Home Assistant's place. The live tests do the rest."""

import asyncio
from contextlib import ExitStack
from unittest.mock import AsyncMock

from moods_voice.satellite import chimes, microphone
from moods_voice.satellite.listener import Listener
import psutil
import pytest
from wyoming.audio import AudioChunk
from wyoming.event import Event, write_event

from devtools.bench._voice_client import VoiceClient
from devtools.house.process import free_port, wait_for

from .room import Room

OLD, NEW = b"\1\1" * 441, b"\2\2" * 441  # 20 ms each


class Link(VoiceClient):
    def until(self, kind):
        while (event := self.read()).type != kind:
            pass
        return event

    def audio(self, pcm, timestamp):
        write_event(AudioChunk(22050, 2, 1, pcm, timestamp).event(), self.file)


@pytest.fixture
def room(tmp_path):
    return Room(tmp_path / "room")


@pytest.fixture
def connect(start, room):
    """Start a satellite, and return it with a connection that has told it to run."""
    with ExitStack() as stack:

        def connect(*flags):
            port = free_port()
            server = start(*room.flags, "--no-wake-sound", f"--satellite-port={port}", *flags)
            wait_for(lambda: "Ready" in server.log.read_text(), "the satellite")
            link = stack.enter_context(Link(port))
            link.send("run-satellite")
            link.until("run-pipeline")
            return server, link

        yield connect


def test_it_is_off_unless_asked_for(toy):
    sockets = psutil.Process(toy.process.pid).net_connections()
    assert [each.laddr.port for each in sockets if each.status == "LISTEN"] == [toy.port]


def test_the_rest_of_answers_that_were_cut_off_stays_out_of_the_next(connect, room):
    _, link = connect()
    for steps in (20, 10):
        link.send("audio-start")
        for step in range(steps):
            link.audio(OLD, 20 * step)
        link.send("detection")
    link.send("audio-start")
    for step in range(5):
        link.audio(OLD, 400 + 20 * step)
        link.audio(OLD, 200 + 20 * step)
        link.audio(NEW, 20 * step)
    link.send("audio-stop", timestamp=300)
    link.audio(NEW, 100)
    link.send("audio-stop", timestamp=120)
    link.until("played")
    assert room.finished() == [NEW * 6]


def test_an_answer_that_stalls_keeps_no_timer_from_ringing_and_can_go_on(connect, room):
    _, link = connect()
    link.send("audio-start")
    link.audio(OLD, 0)
    wait_for(room.played, "the answer")
    link.send("timer-finished", id="tea")
    wait_for(lambda: chimes.RING in room.finished(), "the ring", timeout=20)
    link.audio(NEW, 20)
    link.send("audio-stop", timestamp=40)
    link.until("played")
    assert [sound for sound in room.finished() if sound != chimes.RING] == [OLD, NEW]


def test_missing_commands_are_named_and_leave_nobody_waiting(connect):
    server, link = connect("--mic-command=no-recorder", "--snd-command=no-player")
    link.send("audio-start")
    link.audio(OLD, 0)
    link.send("audio-stop")
    link.until("played")
    log = server.log.read_text()
    assert "No sound from no-recorder" in log
    assert "Could not play through no-player" in log


def test_a_microphone_that_dies_is_started_again_and_none_outlives_the_server(connect):
    server, link = connect()
    link.until("audio-chunk")
    process = psutil.Process(server.process.pid)
    (first,) = process.children()
    first.kill()
    (second,) = wait_for(lambda: set(process.children()) - {first}, "a new microphone")
    server.process.terminate()
    assert server.process.wait(10) == 0
    assert not second.is_running()


async def test_a_microphone_that_stalls_is_ended_and_started_again(monkeypatch):
    monkeypatch.setattr(microphone, "_STALLED_SECONDS", 0.5)
    monkeypatch.setattr(microphone, "_RESTART_SECONDS", 0)
    heard = asyncio.Queue()
    says_its_id_and_hangs = ["sh", "-c", "printf %2048d $$; exec sleep 600"]
    recording = asyncio.create_task(microphone.stream(says_its_id_and_hangs, heard.put))
    async with asyncio.timeout(30):
        first, second = [int((await heard.get()).payload) for _ in range(2)]
    assert first != second
    assert not psutil.pid_exists(first)
    recording.cancel()
    await asyncio.wait([recording])


@pytest.mark.parametrize("run_begins", [True, False])
async def test_it_hangs_up_only_if_no_run_begins(monkeypatch, run_begins):
    monkeypatch.setattr("moods_voice.satellite.listener._START_SECONDS", 0.05)
    asked, hang_up = asyncio.Event(), AsyncMock()

    async def send(event):
        if event.type == "run-pipeline":
            asked.set()

    listener = Listener(["no-recorder"], send, hang_up)
    listener.start()
    await asked.wait()
    if run_begins:
        listener.handle(Event("detect"))
    await asyncio.sleep(0.2)
    await listener.close()
    assert hang_up.called != run_begins


def test_it_listens_again_after_an_error_and_logs_a_repeated_one_once(connect):
    server, link = connect()
    for _ in range(2):
        link.send("error", text="No wake word engine", code="wake-engine-missing")
        assert link.until("run-pipeline").data["start_stage"] == "wake"
    assert server.log.read_text().count("No wake word engine") == 1
