"""Keep Home Assistant listening for the wake word, unless the satellite is muted."""

import asyncio
from collections.abc import Awaitable, Callable
import logging
from uuid import uuid4

from wyoming.audio import AudioStop
from wyoming.event import Event
from wyoming.ping import Ping
from wyoming.pipeline import PipelineStage, RunPipeline

from . import microphone
from .jobs import Jobs

_LOGGER = logging.getLogger(__name__)

_SETTLE_SECONDS = 0.5
_START_SECONDS = 10
_LONGEST_RETRY = 30

# With the microphone always open and the pipeline always restarting, Home Assistant listens for
# the wake word while she speaks.
_LISTEN = RunPipeline(PipelineStage.WAKE, PipelineStage.TTS, restart_on_end=True)


class Listener:
    """The microphone, and the pipeline runs that it feeds."""

    def __init__(
        self,
        command: list[str],
        send: Callable[[Event], Awaitable[None]],
        hang_up: Callable[[], Awaitable[None]],
    ) -> None:
        """Leave the microphone closed until Home Assistant asks for it."""
        self._command, self._send, self._hang_up = command, send, hang_up
        self._recording, self._asking = Jobs(), Jobs()
        self._open = False
        self._ping = ""
        self._answered = asyncio.Event()
        self._complaint: object = None
        self._retry_delay = 0

    def start(self) -> None:
        """Open the microphone and ask for a run."""
        self._open = True
        self._recording.replace(microphone.stream(self._command, self._send))
        self._asking.replace(self._ask_for_run(0))

    def stop(self) -> None:
        """Close the microphone."""
        self._open = False
        self._recording.stop()
        self._asking.stop()

    async def close(self) -> None:
        """Wait until the record command has ended."""
        await self._asking.close()
        await self._recording.close()

    def handle(self, event: Event) -> None:
        """React to those of Home Assistant's events that are about listening."""
        match event.type:
            case "detect" if self._open:
                self._asking.stop()
            case "detection":
                self._complaint = None
            case "error" if self._open:
                self._retry(event.data.get("text"))
            case "pause-satellite":
                self.stop()
                self._asking.start(self._start_if_unmuted())
            case "pong" if event.data.get("text") == self._ping:
                self._answered.set()

    def _retry(self, complaint: object) -> None:
        """After an error before the wake word, Home Assistant starts no run of its own."""
        if complaint == self._complaint:
            self._retry_delay = min(2 * self._retry_delay + 1, _LONGEST_RETRY)
        else:
            _LOGGER.warning("Home Assistant says: %s", complaint)
            self._complaint, self._retry_delay = complaint, 1
        self._asking.replace(self._ask_for_run(self._retry_delay))

    async def _ask_for_run(self, delay: float) -> None:
        """Go on until cancelled by the news that a run has begun, or has failed."""
        await asyncio.sleep(delay)
        # A mute leaves a run waiting for audio, and a new run would wait for that one for ever.
        await self._send(AudioStop().event())
        await asyncio.sleep(_SETTLE_SECONDS)
        await self._send(_LISTEN.event())
        await asyncio.sleep(_START_SECONDS)
        _LOGGER.warning(
            "Home Assistant did not start listening. Hanging up, so that it calls again"
        )
        await self._hang_up()

    async def _start_if_unmuted(self) -> None:
        """Notice an unmute so quick that Home Assistant does not announce it.

        Once muted, it handles one more event at most. So a second answer means that it is not.
        """
        for _ in range(2):
            self._ping = uuid4().hex
            self._answered.clear()
            await self._send(Ping(self._ping).event())
            await self._answered.wait()
            await asyncio.sleep(_SETTLE_SECONDS)
        self.start()
