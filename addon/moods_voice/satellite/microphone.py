"""Sound from the record command."""

import asyncio
from collections.abc import Awaitable, Callable
import logging
from typing import NoReturn

from wyoming.audio import AudioChunk
from wyoming.event import Event

from .command import running

_LOGGER = logging.getLogger(__name__)

_RATE = 16000
_CHUNK_BYTES = 2048
_RESTART_SECONDS = 2
_STALLED_SECONDS = 5
"""Even a silent room makes samples, so a command that prints none for this long is stuck."""


async def stream(command: list[str], send: Callable[[Event], Awaitable[None]]) -> NoReturn:
    """Send what the microphone hears, starting it again if it fails or stalls, until cancelled."""
    complained = False
    while True:
        try:
            async with running(command, records=True) as process:
                while process.stdout:
                    async with asyncio.timeout(_STALLED_SECONDS):
                        audio = await process.stdout.readexactly(_CHUNK_BYTES)
                    await send(AudioChunk(_RATE, 2, 1, audio).event())
                    complained = False
        except (OSError, EOFError) as error:
            if not complained:
                reason = "it ended" if isinstance(error, EOFError) else str(error) or "it stalled"
                _LOGGER.warning("No sound from %s (%s). Trying until there is", command[0], reason)
            complained = True
        await asyncio.sleep(_RESTART_SECONDS)
