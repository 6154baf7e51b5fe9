"""What the satellite does about each of Home Assistant's events."""

import asyncio
from collections.abc import Coroutine
from contextlib import suppress
import logging
import time
from typing import Any

from wyoming.event import Event
from wyoming.pipeline import PipelineStage, RunPipeline
from wyoming.server import AsyncEventHandler
from wyoming.snd import Played

from ..options import Options
from . import chimes, microphone
from .inbox import Inbox
from .speaker import Sound, Speaker

_LOGGER = logging.getLogger(__name__)

_RINGS = 20
_BETWEEN_RINGS = 0.5
_LONGEST_RETRY = 30

# With the microphone always open and the pipeline always restarting, Home Assistant listens for
# the wake word while she speaks.
_LISTEN = RunPipeline(PipelineStage.WAKE, PipelineStage.TTS, restart_on_end=True)


class _Jobs:
    """Tasks of one kind, which are stopped together."""

    def __init__(self) -> None:
        self.tasks: set[asyncio.Task[None]] = set()

    def start(self, work: Coroutine[Any, Any, None]) -> None:
        task = asyncio.create_task(work)
        self.tasks.add(task)
        task.add_done_callback(self.tasks.discard)

    def stop(self) -> None:
        for task in self.tasks:
            if not task.cancelling():
                task.cancel()


class Satellite:
    """Serves the connection that last asked it to run. No event ever waits for the speaker."""

    def __init__(self, options: Options) -> None:
        """Leave the microphone closed until Home Assistant asks for it."""
        self.options = options
        self._speaker = Speaker(options.snd_command)
        self._inbox = Inbox()
        self._link: AsyncEventHandler | None = None
        self._listening, self._speaking = _Jobs(), _Jobs()
        self._ringing, self._retrying = _Jobs(), _Jobs()
        self._complaint: object = None
        self._retry_delay = 1
        self._last_error = -float("inf")

    async def handle(self, link: AsyncEventHandler, event: Event) -> None:
        """React to an event from any connection."""
        if event.type == "run-satellite":
            await self._run(link)
        elif link is self._link and event.type.startswith("audio-"):
            self._handle_audio(event)
        elif link is self._link:
            self._handle_turn(event)

    def disconnected(self, link: AsyncEventHandler) -> None:
        """Close the microphone, and let what has arrived play out."""
        if link is self._link:
            self._link = None
            self._listening.stop()
            self._retrying.stop()
            self._inbox.abandon()

    async def close(self) -> None:
        """End every command."""
        for jobs in (self._listening, self._retrying, self._ringing, self._speaking):
            jobs.stop()
            await asyncio.gather(*jobs.tasks, return_exceptions=True)

    async def _run(self, link: AsyncEventHandler) -> None:
        # Home Assistant may be back before its old connection is known to be dead.
        if old := self._link:
            self.disconnected(old)
            if old is not link:
                await old.stop()
        self._link = link
        await self._send(_LISTEN.event())
        self._listening.start(microphone.stream(self.options.mic_command, self._send))

    def _handle_audio(self, event: Event) -> None:
        match event.type:
            case "audio-start":
                self._speaking.start(self._speak(self._inbox.start()))
            case "audio-chunk":
                self._inbox.add(event)
            case "audio-stop":
                self._inbox.stop(event)

    def _handle_turn(self, event: Event) -> None:
        match event.type:
            case "detect":
                self._retrying.stop()
            case "detection":
                # No `played` follows, so Home Assistant goes straight from responding to
                # listening. That is how the integration knows that she was talked over.
                self._inbox.abandon()
                self._speaking.stop()
                self._ringing.stop()
                if not self.options.no_wake_sound:
                    self._speaking.start(self._speaker.play_whole(chimes.WAKE))
            case "timer-finished":
                self._ringing.stop()
                self._ringing.start(self._ring())
            case "pause-satellite":
                self._listening.stop()
                self._retrying.stop()
                self._ringing.stop()
            case "error":
                # A pipeline that is set up wrongly fails in the same way at every try.
                if (complaint := event.data.get("text")) != self._complaint:
                    _LOGGER.warning("Home Assistant says: %s", complaint)
                self._complaint = complaint
                self._retrying.stop()
                self._retrying.start(self._listen_again())

    async def _speak(self, sound: Sound) -> None:
        await self._speaker.play(sound)
        await self._send(Played().event())

    async def _ring(self) -> None:
        # One ring at a time, so that what she has to say about the timer can come in between.
        for _ in range(_RINGS):
            await self._speaker.play_whole(chimes.RING)
            await asyncio.sleep(_BETWEEN_RINGS)

    async def _listen_again(self) -> None:
        """Ask for a new run: after an error before the wake word, Home Assistant starts none."""
        again = time.monotonic() - self._last_error < 2 * _LONGEST_RETRY
        self._retry_delay = min(2 * self._retry_delay, _LONGEST_RETRY) if again else 1
        self._last_error = time.monotonic()
        await asyncio.sleep(self._retry_delay)
        await self._send(_LISTEN.event())

    async def _send(self, event: Event) -> None:
        if self._link:
            with suppress(ConnectionError):  # Its reader will notice, and tell us.
                await self._link.write_event(event)
