"""Sort Home Assistant's audio events into the sounds that they belong to."""

import asyncio

from wyoming.audio import AudioChunk, AudioChunkConverter
from wyoming.event import Event

from .speaker import RATE, Sound


class Inbox:
    """Fills one sound at a time.

    Home Assistant goes on sending an answer that was cut off, even in among the next one. The
    events name no stream, so those that carry on the old one's timestamps are taken to be its.
    """

    def __init__(self) -> None:
        """Start with nothing arriving."""
        self._converter = AudioChunkConverter(RATE, 2, 1)
        self._sound: Sound | None = None
        self._reached = 0
        self._abandoned_at: int | None = None

    def start(self) -> Sound:
        """Begin a sound. What has arrived of the last one can still be played."""
        self.abandon()
        self._sound, self._reached = asyncio.Queue(), 0
        return self._sound

    def add(self, event: Event) -> None:
        """Take an `audio-chunk`."""
        chunk = AudioChunk.from_event(event)
        reached = (chunk.timestamp or 0) + chunk.milliseconds
        if self._is_abandoned(chunk.timestamp):
            self._abandoned_at = reached
        elif self._sound:
            self._reached = reached
            self._sound.put_nowait(self._converter.convert(chunk).audio)

    def stop(self, event: Event) -> None:
        """Take an `audio-stop`."""
        if self._is_abandoned(event.data.get("timestamp")):
            self._abandoned_at = None
        elif self._sound:
            self._end()
        else:  # An announcement's end has no timestamp.
            self._abandoned_at = None

    def abandon(self) -> None:
        """End the sound here, and ignore whatever else comes for it."""
        if self._sound:
            self._abandoned_at = self._reached or None
            self._end()

    def _is_abandoned(self, timestamp: int | None) -> bool:
        # When the two streams are level, either will do, and the current one must not starve.
        level = self._sound is not None and timestamp == self._reached
        return timestamp is not None and timestamp == self._abandoned_at and not level

    def _end(self) -> None:
        if self._sound:
            self._sound.put_nowait(None)
            self._sound = None
