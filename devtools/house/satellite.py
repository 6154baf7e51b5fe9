"""A Wyoming satellite with a recording for a microphone and a list for a speaker."""

from contextlib import suppress
from dataclasses import dataclass, field
from queue import Empty, SimpleQueue
import socket
from socketserver import StreamRequestHandler, ThreadingTCPServer
import threading
import time
from typing import BinaryIO, Self, cast, override

from wyoming.audio import AudioChunk, AudioStart, AudioStop
from wyoming.event import Event, Eventable, read_event, write_event
from wyoming.info import Attribution, Info, Satellite as SatelliteInfo
from wyoming.ping import Pong
from wyoming.pipeline import PipelineStage, RunPipeline
from wyoming.snd import Played

from .audio import WIDTH, Audio
from .process import LOOPBACK, HouseError

CHUNK_BYTES = 2048


@dataclass(slots=True)
class Playback:
    """One answer or announcement. Times are `time.monotonic()`."""

    transcript: str = ""
    text: str = ""
    rate: int = 22050
    asked_at: float = 0
    chunks: list[tuple[float, bytes]] = field(default_factory=list)
    """Each piece of audio, and when it arrived."""

    @property
    def audio(self) -> Audio:
        """All that was played."""
        return Audio(b"".join(chunk for _, chunk in self.chunks), self.rate)

    @property
    def wait(self) -> float:
        """Seconds from the end of the question to the first audio."""
        return self.chunks[0][0] - self.asked_at


class Satellite(ThreadingTCPServer):
    """Add it with `add_wyoming(client, satellite.port)`, then `ask` or `listen`."""

    daemon_threads = True

    def __init__(self, name: str = "Kitchen") -> None:
        """Take a free port."""
        super().__init__((LOOPBACK, 0), _Connection)
        self.name = name
        self.port = self.server_address[1]
        self.current = Playback()
        self.finished: SimpleQueue[Playback | HouseError] = SimpleQueue()
        self.connected = threading.Event()
        self.link: _Connection | None = None

    def send_speech(self, speech: Audio) -> None:
        """Start a turn, as after a wake word, and speak."""
        if not self.connected.wait(60) or self.link is None:
            raise HouseError(f"Home Assistant did not connect to the satellite {self.name}.")
        self.current = Playback()
        self.link.send(RunPipeline(start_stage=PipelineStage.ASR, end_stage=PipelineStage.TTS))
        for start in range(0, len(speech.pcm), CHUNK_BYTES):
            piece = speech.pcm[start : start + CHUNK_BYTES]
            self.link.send(AudioChunk(speech.rate, WIDTH, 1, piece))
        self.current.asked_at = time.monotonic()
        self.link.send(AudioStop())

    def listen(self, timeout: float = 120) -> Playback:
        """Wait until the next answer or announcement has been played."""
        try:
            outcome = self.finished.get(timeout=timeout)
        except Empty:
            raise HouseError(f"The satellite played nothing for {timeout:.0f} s.") from None
        if isinstance(outcome, HouseError):
            raise outcome
        return outcome

    def ask(self, speech: Audio, timeout: float = 120) -> Playback:
        """Speak, and wait for the answer."""
        self.send_speech(speech)
        return self.listen(timeout)

    @override
    def __enter__(self) -> Self:
        """Start serving."""
        threading.Thread(target=self.serve_forever, args=(0.05,), daemon=True).start()
        return self

    @override
    def __exit__(self, *_: object) -> None:
        """Hang up and stop."""
        self.shutdown()
        self.server_close()
        if self.link is not None:
            with suppress(OSError):
                self.link.connection.shutdown(socket.SHUT_RDWR)


class _Connection(StreamRequestHandler):
    server: Satellite

    @override
    def handle(self) -> None:
        self._writing = threading.Lock()
        with suppress(ConnectionError):
            while event := read_event(cast("BinaryIO", self.rfile)):
                self._receive(event)
        if self.server.link is self:
            self.server.connected.clear()

    def send(self, message: Eventable) -> None:
        with self._writing:
            write_event(message.event(), cast("BinaryIO", self.wfile))

    def _receive(self, event: Event) -> None:
        satellite = self.server
        match event.type:
            case "describe":
                about = SatelliteInfo(
                    name=satellite.name,
                    attribution=Attribution("Assist Moods", ""),
                    installed=True,
                    description=None,
                    version=None,
                )
                self.send(Info(satellite=about))
            case "run-satellite":
                satellite.link = self
                satellite.connected.set()
            case "ping":
                self.send(Pong())
            case "transcript":
                satellite.current.transcript = event.data["text"]
            case "synthesize":
                satellite.current.text = event.data["text"]
            case "audio-start":
                satellite.current.rate = AudioStart.from_event(event).rate
            case "audio-chunk":
                satellite.current.chunks.append((time.monotonic(), event.payload or b""))
            case "audio-stop":
                self.send(Played())
                satellite.finished.put(satellite.current)
                satellite.current = Playback()
            case "error":
                satellite.finished.put(HouseError(f"The turn failed: {event.data['text']}"))
