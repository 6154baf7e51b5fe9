"""Sound to the play command, one thing at a time."""

import asyncio
import logging

from .command import running

_LOGGER = logging.getLogger(__name__)

RATE = 22050
_STUCK_SECONDS = 15
"""Far longer than a pipe holds audio for."""

type Sound = asyncio.Queue[bytes | None]
"""16-bit mono audio that may still be arriving. None ends it."""


class Speaker:
    """Runs the command afresh for each sound: its exit is the only sign that the sound is over."""

    def __init__(self, command: list[str]) -> None:
        """Start nothing yet."""
        self._command = command
        self._turn = asyncio.Lock()

    async def play(self, sound: Sound) -> None:
        """Return when the sound has been heard, or cannot be. Cancelling cuts it off at once."""
        try:
            async with self._turn, running(self._command, records=False) as process:
                while process.stdin and (audio := await sound.get()) is not None:
                    process.stdin.write(audio)
                    await asyncio.wait_for(process.stdin.drain(), _STUCK_SECONDS)
                if process.stdin:
                    process.stdin.close()
                if code := await asyncio.wait_for(process.wait(), _STUCK_SECONDS):
                    _LOGGER.warning("%s ended with code %d", self._command[0], code)
        except OSError as error:
            _LOGGER.warning("Could not play through %s: %r", self._command[0], error)

    async def play_whole(self, audio: bytes) -> None:
        """Play a sound that is all there."""
        sound: Sound = asyncio.Queue()
        sound.put_nowait(audio)
        sound.put_nowait(None)
        await self.play(sound)
