"""What the voice's and the satellite's connections share."""

import asyncio
from contextlib import suppress
import logging
from typing import cast, override

from wyoming.error import Error
from wyoming.event import Event, async_read_event
from wyoming.info import Attribution
from wyoming.server import AsyncEventHandler

from .errors import TextTooLongError

_LOGGER = logging.getLogger(__name__)

ATTRIBUTION = Attribution(name="Assist Moods", url="https://github.com/OWNER/assist-moods")

MAX_EVENT_BYTES = 2**20
"""The longest text that we take fits in this, however it is escaped."""
_LINGER_SECONDS = 1
_LINGER_BYTES = 8 * MAX_EVENT_BYTES


class _LimitedReader:
    """What Wyoming needs of a stream. It refuses an event by its stated length, unread."""

    def __init__(self, reader: asyncio.StreamReader) -> None:
        self._reader = reader

    async def readline(self) -> bytes:
        try:
            return await self._reader.readline()
        except ValueError as error:
            raise TextTooLongError("The event's first line is longer than 64 KiB") from error

    async def readexactly(self, size: int) -> bytes:
        if size > MAX_EVENT_BYTES:
            raise TextTooLongError(f"The event is larger than {MAX_EVENT_BYTES} bytes")
        return await self._reader.readexactly(size)


class Connection(AsyncEventHandler):
    """A connection whose client may vanish, or talk nonsense, without filling the log."""

    @override
    async def run(self) -> None:
        try:
            while not self.writer.is_closing() and (event := await self._next_event()):
                await self.handle_event(event)
        except (ConnectionError, EOFError):
            _LOGGER.debug("The client hung up")
        except (AttributeError, KeyError, TypeError) as error:
            _LOGGER.warning("Hanging up on a malformed event: %r", error)
            _LOGGER.debug("It failed here", exc_info=error)
        finally:
            await self.disconnect()
            self.writer.close()

    async def _next_event(self) -> Event | None:
        try:
            return await async_read_event(cast("asyncio.StreamReader", _LimitedReader(self.reader)))
        except TextTooLongError as error:
            _LOGGER.warning("Hanging up. %s", error)
            await self.write_event(Error(str(error), type(error).__name__).event())
        # A client that is nearly done sending gets to finish, and so to read the error.
        with suppress(TimeoutError):
            async with asyncio.timeout(_LINGER_SECONDS):
                left = _LINGER_BYTES
                while left > 0 and (unwanted := await self.reader.read(left)):
                    left -= len(unwanted)
        return None
