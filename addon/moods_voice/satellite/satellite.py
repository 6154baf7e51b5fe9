"""What the satellite does about each of Home Assistant's events."""

import asyncio
from contextlib import suppress

from wyoming.event import Event
from wyoming.server import AsyncEventHandler
from wyoming.snd import Played

from ..options import Options
from . import chimes
from .inbox import Inbox
from .jobs import Jobs
from .listener import Listener
from .speaker import Sound, Speaker

_RINGS = 20
_BETWEEN_RINGS = 0.5


class Satellite:
    """Serves the connection that last asked it to run. No event ever waits for the speaker."""

    def __init__(self, options: Options) -> None:
        """Start no command yet."""
        self.options = options
        self._listener = Listener(options.mic_command, self._send, self._hang_up)
        self._speaker = Speaker(options.snd_command)
        self._inbox = Inbox()
        self._link: AsyncEventHandler | None = None
        self._speaking, self._ringing = Jobs(), Jobs()

    async def handle(self, link: AsyncEventHandler, event: Event) -> None:
        """React to an event from any connection."""
        if event.type == "run-satellite":
            # Home Assistant may be back before its old connection is known to be dead.
            if link is not self._link:
                await self._hang_up()
            self._link = link
            self._listener.start()
        elif link is self._link:
            self._listener.handle(event)
            self._handle_sound(event)

    def disconnected(self, link: AsyncEventHandler) -> None:
        """Close the microphone, and let what has arrived play out."""
        if link is self._link:
            self._link = None
            self._listener.stop()
            self._inbox.end()

    async def close(self) -> None:
        """End every command."""
        for part in (self._listener, self._ringing, self._speaking):
            await part.close()

    def _handle_sound(self, event: Event) -> None:
        match event.type:
            case "audio-start":
                self._speaking.start(self._speak(self._inbox.start()))
            case "audio-chunk":
                self._inbox.add(event)
            case "audio-stop":
                self._inbox.stop(event)
            case "detection":
                # No `played` follows, so Home Assistant goes straight from responding to
                # listening. That is how the integration knows that she was talked over.
                self._inbox.end()
                self._speaking.stop()
                self._ringing.stop()
                if not self.options.no_wake_sound:
                    self._speaking.start(self._speaker.play_whole(chimes.WAKE))
            case "timer-finished":
                self._ringing.replace(self._ring())
            case "pause-satellite":
                self._ringing.stop()

    async def _speak(self, sound: Sound) -> None:
        await self._speaker.play(sound)
        await self._send(Played().event())

    async def _ring(self) -> None:
        # One ring at a time, so that what she has to say about the timer can come in between.
        for _ in range(_RINGS):
            await self._speaker.play_whole(chimes.RING)
            await asyncio.sleep(_BETWEEN_RINGS)

    async def _send(self, event: Event) -> None:
        if self._link:
            with suppress(ConnectionError):  # Its reader will notice, and tell us.
                await self._link.write_event(event)

    async def _hang_up(self) -> None:
        if link := self._link:
            self.disconnected(link)
            await link.stop()
