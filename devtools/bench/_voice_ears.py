"""A wake word and a speech-to-text service that answer at once, over Wyoming."""

from contextlib import suppress
from socketserver import StreamRequestHandler, ThreadingTCPServer
import threading
from typing import BinaryIO, Self, cast, override

import numpy as np
from wyoming.asr import Transcript
from wyoming.event import Event, Eventable, read_event, write_event
from wyoming.info import Info
from wyoming.wake import Detection

from devtools.house.process import LOOPBACK

_LOUD = 8000
_ABOUT = {"name": "ears", "attribution": {"name": "", "url": ""}, "installed": True}
_PROGRAMS = [{**_ABOUT, "models": [{**_ABOUT, "languages": ["en"]}]}]


class Ears(ThreadingTCPServer):
    """Takes any loud sound for the wake word, and any speech for `words`."""

    daemon_threads = True

    def __init__(self) -> None:
        """Take a free port."""
        super().__init__((LOOPBACK, 0), _Connection)
        self.port = self.server_address[1]
        self.words = "Tell me something."

    @override
    def __enter__(self) -> Self:
        """Start serving."""
        threading.Thread(target=self.serve_forever, args=(0.05,), daemon=True).start()
        return self

    @override
    def __exit__(self, *_: object) -> None:
        """Stop."""
        self.shutdown()
        self.server_close()


class _Connection(StreamRequestHandler):
    server: Ears
    disable_nagle_algorithm = True
    _waking = False

    @override
    def handle(self) -> None:
        with suppress(ConnectionError):
            while event := read_event(cast("BinaryIO", self.rfile)):
                if answer := self._answer(event):
                    write_event(answer.event(), cast("BinaryIO", self.wfile))

    def _answer(self, event: Event) -> Eventable | None:
        match event.type:
            case "describe":
                return Info.from_event(Event("info", {"asr": _PROGRAMS, "wake": _PROGRAMS}))
            case "detect":
                self._waking = True
            case "audio-chunk" if self._waking:
                if np.frombuffer(event.payload or b"", "<i2").max(initial=0) > _LOUD:
                    self._waking = False
                    return Detection("ears")
            case "audio-stop":
                return Transcript(self.server.words)
        return None
