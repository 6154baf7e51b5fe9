"""Sort Home Assistant's audio events into the sounds that they belong to."""

import asyncio

from wyoming.audio import AudioChunk, AudioChunkConverter
from wyoming.event import Event

from .speaker import RATE, Sound

_ROUNDING_MS = 1


class Inbox:
    """Fills one sound at a time.

    Home Assistant goes on sending answers that were cut off, even in among the next one. The
    events name no stream, so only those that carry on the newest one's timestamps are taken.
    """

    def __init__(self) -> None:
        """Start with nothing arriving."""
        self._converter = AudioChunkConverter(RATE, 2, 1)
        self._sound: Sound | None = None
        self._reached = 0

    def start(self) -> Sound:
        """Begin a sound. What has arrived of the last one can still be played."""
        self.end()
        self._sound, self._reached = asyncio.Queue(), 0
        return self._sound

    def add(self, event: Event) -> None:
        """Take an `audio-chunk`."""
        if self._sound and self._carries_on(event):
            chunk = AudioChunk.from_event(event)
            self._reached = (chunk.timestamp or 0) + chunk.milliseconds
            self._sound.put_nowait(self._converter.convert(chunk).audio)

    def stop(self, event: Event) -> None:
        """Take an `audio-stop`."""
        if self._carries_on(event):
            self.end()

    def end(self) -> None:
        """End the sound here, and ignore whatever else comes for it."""
        if self._sound:
            self._sound.put_nowait(None)
            self._sound = None

    def _carries_on(self, event: Event) -> bool:
        timestamp = event.data.get("timestamp")
        return timestamp is None or abs(timestamp - self._reached) <= _ROUNDING_MS
