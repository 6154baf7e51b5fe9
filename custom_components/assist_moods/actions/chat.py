"""The actions that chat bridges call."""

from dataclasses import asdict
from typing import Final

import probatio

from homeassistant.core import ServiceCall, ServiceResponse, SupportsResponse
from homeassistant.helpers import config_validation as cv

from ..chat.room import Message
from ..runtime import MoodsConfigEntry
from .action import Action
from .fields import short_text

LONGEST_TEXT: Final = 4096


async def _chat(entry: MoodsConfigEntry, call: ServiceCall) -> ServiceResponse:
    data = call.data
    message = Message(
        sender=data["sender"],
        text=data["text"],
        direct=data["direct"],
        mentioned=data["mentioned"],
        id=data.get("message_id"),
        reply_to=data.get("reply_to"),
    )
    language = data.get("language", call.hass.config.language)
    reason, delivery = await entry.runtime_data.message_ids.async_hear(
        data["room"], message, language
    )
    return {
        "decision": "respond" if delivery.messages else "ignore",
        "reason": reason.value,
        "messages": [asdict(piece) for piece in delivery.messages],
        "reaction": delivery.reaction,
        "voice_note": delivery.voice_note,
    }


async def _chat_sent(entry: MoodsConfigEntry, call: ServiceCall) -> None:
    entry.runtime_data.message_ids.note_sent(call.data["room"], call.data["message_id"])


ACTIONS: Final = (
    Action(
        "chat",
        _chat,
        {
            probatio.Required("room"): short_text,
            probatio.Required("sender"): short_text,
            probatio.Required("text"): probatio.All(cv.string, probatio.Length(max=LONGEST_TEXT)),
            probatio.Optional("direct", default=False): cv.boolean,
            probatio.Optional("mentioned", default=False): cv.boolean,
            probatio.Optional("language"): short_text,
            probatio.Optional("message_id"): short_text,
            probatio.Optional("reply_to"): short_text,
        },
        SupportsResponse.ONLY,
    ),
    Action(
        "chat_sent",
        _chat_sent,
        {probatio.Required("room"): short_text, probatio.Required("message_id"): short_text},
    ),
)
