"""The device's end of ESPHome's native API, without encryption."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import suppress
from typing import Any, cast

from aioesphomeapi import api_pb2
from aioesphomeapi.core import MESSAGE_TYPE_TO_PROTO

type Message = Any
messages = cast("Any", api_pb2)
"""The protocol's message classes, which are generated and have no types."""

_TYPE_NUMBERS = {kind: number for number, kind in MESSAGE_TYPE_TO_PROTO.items()}
_MORE = 0x80


class Link:
    """One connection. A frame is a zero, the length, the type's number, and the message."""

    def __init__(self, reader: asyncio.StreamReader, writer: asyncio.StreamWriter) -> None:
        """Take an accepted connection."""
        self._reader = reader
        self._writer = writer

    def send(self, message: Message) -> None:
        """Send one message."""
        body = message.SerializeToString()
        number = _TYPE_NUMBERS[type(message)]
        self._writer.write(b"\0" + _varint(len(body)) + _varint(number) + body)

    async def receive(self) -> AsyncIterator[Message]:
        """Yield messages until the other end hangs up."""
        with suppress(asyncio.IncompleteReadError, ConnectionError):
            while await self._reader.readexactly(1) == b"\0":
                length, number = await self._read_varint(), await self._read_varint()
                kind: Any = MESSAGE_TYPE_TO_PROTO[number]
                yield kind.FromString(await self._reader.readexactly(length))
        self._writer.close()

    async def _read_varint(self) -> int:
        [byte] = await self._reader.readexactly(1)
        return byte if byte < _MORE else byte - _MORE + _MORE * await self._read_varint()


def _varint(number: int) -> bytes:
    rest, low = divmod(number, _MORE)
    return bytes([low + _MORE]) + _varint(rest) if rest else bytes([low])
