"""What the router gives a handler, and what a handler gives back."""

from collections.abc import Awaitable, Callable
from dataclasses import dataclass
from enum import Enum, auto
from typing import Final, NamedTuple

from homeassistant.components.conversation import ChatLog, ConversationInput, ConversationResult
from homeassistant.helpers import translation
from homeassistant.helpers.intent import IntentResponse, IntentResponseErrorCode

from ..const import DOMAIN
from ..core.turn import Outcome, Turn
from ..ha_compat.chat_logs import log_reply
from ..ha_compat.reply_stream import ReplyStream
from ..text.language import base_language

_SENTENCE_ENDS: Final = tuple(".!?…。")


class Stance(Enum):
    """Whether she talks to this speaker."""

    ANSWER = auto()
    PART = auto()
    """She says her parting line, and walks away."""
    SILENT = auto()
    CONCERNED = auto()
    """She is away, but answers, because the speaker may be in need or is low."""


@dataclass(slots=True)
class Request:
    """A turn, with Home Assistant's objects for answering it."""

    turn: Turn
    user_input: ConversationInput
    chat_log: ChatLog
    stream: ReplyStream
    stance: Stance = Stance.ANSWER
    welcome: str = ""
    """Her words after an absence, which will go before the answer."""
    reading_applied: bool = False
    """The message has already moved her mood, so it is not read again after the reply."""

    def say(self, speech: str, response: IntentResponse | None = None) -> ConversationResult:
        """Return a result with these words, and end the chat log with them."""
        response = response or IntentResponse(self.turn.language)
        response.async_set_speech(speech)
        log_reply(self.chat_log, self.user_input.agent_id, speech)
        return ConversationResult(response, self.chat_log.conversation_id)

    def chat(self, speech: str) -> ConversationResult:
        """Return a result with her own words. After a question, a satellite keeps listening."""
        result = self.say(speech)
        result.continue_conversation = self.chat_log.continue_conversation
        return result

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
    verbatim: bool = False
    """The household wrote these words, so nothing is added to them."""


type Action = Callable[[], Awaitable[Reply | None]]
"""Carries a request out. It may return None to pass the turn on, but only if it did nothing."""

type Handler = Callable[[Request], Awaitable[Action | None]]
"""Looks at a request without changing anything, and returns an action if it wants the turn."""


def joined(*sentences: str) -> str:
    """Join whole sentences, leaving out empty ones."""
    *first, last = [sentence.strip() for sentence in sentences if sentence.strip()] or [""]
    return " ".join([*map(with_full_stop, first), last])


def with_full_stop(sentence: str) -> str:
    """Return a sentence that ends as one. Built-in answers have no full stop."""
    return sentence if sentence.endswith(_SENTENCE_ENDS) else f"{sentence}."
