"""Sound to the play command, one thing at a time."""

import asyncio
import logging
import time

from .command import running

_LOGGER = logging.getLogger(__name__)

RATE = 22050
_STUCK_SECONDS = 15
"""Far longer than a pipe holds audio for."""
_PAUSE_SECONDS = 1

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
            while (audio := await sound.get()) is not None:
                if await self._play_until_pause(audio, sound):
                    return
        except OSError as error:
            _LOGGER.warning("Could not play through %s: %r", self._command[0], error)

    async def play_whole(self, audio: bytes) -> None:
        """Play a sound that is all there."""
        sound: Sound = asyncio.Queue()
        sound.put_nowait(audio)
        sound.put_nowait(None)
        await self.play(sound)

    async def _play_until_pause(self, first: bytes, sound: Sound) -> bool:
        """Return whether the sound has ended.

        Home Assistant never ends an answer whose voice failed, and a timer must still be heard.
        So the speaker is given up in any long pause.
        """
        audio: bytes | None = first
        async with self._turn, running(self._command, records=False) as process:
            runs_dry_at = 0.0
            while process.stdin and audio is not None:
                runs_dry_at = max(runs_dry_at, time.monotonic()) + len(audio) / 2 / RATE
                process.stdin.write(audio)
                await asyncio.wait_for(process.stdin.drain(), _STUCK_SECONDS)
                patience = max(0, runs_dry_at - time.monotonic()) + _PAUSE_SECONDS
                try:
                    audio = await asyncio.wait_for(sound.get(), patience)
                except TimeoutError:
                    break
            if process.stdin:
                process.stdin.close()
            if code := await asyncio.wait_for(process.wait(), _STUCK_SECONDS):
                _LOGGER.warning("%s ended with code %d", self._command[0], code)
        return audio is None
