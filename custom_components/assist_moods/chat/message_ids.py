"""Remembers which chat messages she has dealt with, and which are her own.

Telegram's events say neither that a message is an edit, nor whose message it replies to.
"""

from dataclasses import replace
from typing import Final

from lru import LRU

from .delivery import Delivery
from .room import Message, Reason
from .rooms import Rooms

MOST_IDS: Final = 5_000


class MessageIds:
    """Stands before the rooms, for bridges that give ids. It keeps nothing but the latest ids."""

    def __init__(self, rooms: Rooms) -> None:
        """Start with no message known."""
        self._rooms = rooms
        self._handled: LRU[tuple[str, str], None] = LRU(MOST_IDS)
        self._hers: LRU[tuple[str, str], None] = LRU(MOST_IDS)

    def note_sent(self, room: str, message_id: str) -> None:
        """Remember that a message is hers."""
        self._hers[room, message_id] = None

    async def async_hear(
        self, room: str, message: Message, language: str
    ) -> tuple[Reason, Delivery]:
        """Pass a message on to its room, once. A reply to one of hers mentions her."""
        if message.reply_to and (room, message.reply_to) in self._hers:
            message = replace(message, mentioned=True)
        if not message.id:
            return await self._rooms.async_hear(room, message, language)
        if (key := (room, message.id)) in self._handled:
            return Reason.ALREADY_HEARD, Delivery()
        self._handled[key] = None
        reason, delivery = await self._rooms.async_hear(room, message, language)
        if reason is Reason.NOT_ADDRESSED:
            self._handled.pop(key, None)  # An edit may yet add her name.
        return reason, delivery
