"""Ask a Wyoming voice for speech, and note when each piece of it comes."""

from collections.abc import Iterable
from dataclasses import dataclass, field
import socket
import time
from typing import BinaryIO, Self, cast

from wyoming.event import Event, read_event, write_event

from devtools.house.process import LOOPBACK
from devtools.tint_meter import Clip

_ENDS = {"synthesize": {"audio-stop", "error"}, "synthesize-start": {"synthesize-stopped"}}


@dataclass(slots=True)
class Heard:
    """The answer to one request: each event, with the seconds since the request."""

    events: list[tuple[float, Event]] = field(default_factory=list)

    @property
    def types(self) -> list[str]:
        """The events' types, with each run of one type given once."""
        types = [event.type for _, event in self.events]
        return [kind for kind, before in zip(types, [None, *types], strict=False) if kind != before]

    @property
    def errors(self) -> list[str]:
        """The codes of any errors."""
        return [event.data["code"] for _, event in self.events if event.type == "error"]

    @property
    def chunks(self) -> list[tuple[float, bytes]]:
        """The audio, and when it came."""
        return [(at, event.payload) for at, event in self.events if event.payload]

    @property
    def clip(self) -> Clip:
        """All the audio."""
        rate = next(event.data["rate"] for _, event in self.events if event.payload)
        return Clip(b"".join(audio for _, audio in self.chunks), rate)

    @property
    def wait(self) -> float:
        """Seconds to the first audio."""
        return self.chunks[0][0]

    @property
    def stutter(self) -> float:
        """Seconds for which a listener who played the audio as it came had none."""
        bytes_per_second, runs_dry_at, dry = 2 * self.clip.rate, self.wait, 0.0
        for at, audio in self.chunks:
            dry += max(0, at - runs_dry_at)
            runs_dry_at = max(at, runs_dry_at) + len(audio) / bytes_per_second
        return dry


class VoiceClient:
    """One connection to a server on loopback."""

    def __init__(self, port: int) -> None:
        """Connect."""
        self._socket = socket.create_connection((LOOPBACK, port), timeout=60)
        self._socket.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
        self.file = cast("BinaryIO", self._socket.makefile("rwb"))
        self._asked_at = time.monotonic()
        self._ends: set[str] = set()

    def send(self, kind: str, /, **data: object) -> None:
        """Send an event."""
        write_event(Event(kind, data), self.file)

    def read(self) -> Event:
        """Wait for the next event."""
        if event := read_event(self.file):
            return event
        raise ConnectionError("The server hung up")

    def ask(self, kind: str, /, **data: object) -> None:
        """Send the event that begins a request, and start the clock."""
        self._asked_at, self._ends = time.monotonic(), _ENDS[kind]
        self.send(kind, **data)

    def hear(self) -> Heard:
        """Read to the end of the answer."""
        heard = Heard()
        while not heard.events or heard.events[-1][1].type not in self._ends:
            event = self.read()
            heard.events.append((time.monotonic() - self._asked_at, event))
        return heard

    def __enter__(self) -> Self:
        """Return the open connection."""
        return self

    def __exit__(self, *_: object) -> None:
        """Hang up."""
        self.file.close()
        self._socket.close()


def say(port: int, text: object, **data: object) -> Heard:
    """Ask for a whole text. The data may be `voice` and `context`."""
    with VoiceClient(port) as client:
        client.ask("synthesize", text=text, **data)
        return client.hear()


def stream(port: int, chunks: Iterable[str], **data: object) -> Heard:
    """Ask as Home Assistant does, which repeats the whole text at the end."""
    with VoiceClient(port) as client:
        client.ask("synthesize-start", **data)
        text = ""
        for chunk in chunks:
            text += chunk
            client.send("synthesize-chunk", text=chunk)
        client.send("synthesize", text=text, **data)
        client.send("synthesize-stop")
        return client.hear()
