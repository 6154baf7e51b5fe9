"""What the router gives a handler, and what a handler gives back."""

from collections.abc import Awaitable, Callable
from dataclasses import dataclass
from enum import Enum, auto
from typing import NamedTuple

from homeassistant.components.conversation import ChatLog, ConversationInput, ConversationResult
from homeassistant.helpers import translation
from homeassistant.helpers.intent import IntentResponse, IntentResponseErrorCode

from ..const import DOMAIN
from ..core.turn import Outcome, Turn
from ..ha_compat.chat_logs import log_reply
from ..text.language import base_language


class Stance(Enum):
    """Whether she talks to this speaker."""

    ANSWER = auto()
    PART = auto()
    """She says her parting line, and walks away."""
    SILENT = auto()


@dataclass(slots=True)
class Request:
    """A turn, with Home Assistant's objects for answering it."""

    turn: Turn
    user_input: ConversationInput
    chat_log: ChatLog
    stance: Stance = Stance.ANSWER
    reading_applied: bool = False
    """The message has already moved her mood, so it is not read again after the reply."""

    def say(self, speech: str, response: IntentResponse | None = None) -> ConversationResult:
        """Return a result with these words, and end the chat log with them."""
        response = response or IntentResponse(self.turn.language)
        response.async_set_speech(speech)
        log_reply(self.chat_log, self.user_input.agent_id, speech)
        return ConversationResult(response, self.chat_log.conversation_id)

    async def async_say_error(self, key: str) -> ConversationResult:
        """Return a failed result, with a message from the `exceptions` translations."""
        messages = await translation.async_get_translations(
            self.chat_log.hass, base_language(self.turn.language), "exceptions", [DOMAIN]
        )
        message = messages[f"component.{DOMAIN}.exceptions.{key}.message"]
        response = IntentResponse(self.turn.language)
        response.async_set_error(IntentResponseErrorCode.FAILED_TO_HANDLE, message)
        return self.say(message, response)


class Reply(NamedTuple):
    """The result of a turn, and how it went."""

    result: ConversationResult
    outcome: Outcome


type Action = Callable[[], Awaitable[Reply | None]]
"""Carries a request out. It may return None to pass the turn on, but only if it did nothing."""

type Handler = Callable[[Request], Awaitable[Action | None]]
"""Looks at a request without changing anything, and returns an action if it wants the turn."""
