"""Keeps our own questions to a model apart from the household's conversations.

Not promised: that chat-log subscribers are called in the asker's context, that `current_chat_log`
is then the log in use, and that an AI Task's unparsable reply is on the error it raises. Should
these change, readings get slower or fail, and no turn is affected.
"""

import asyncio
from collections import deque
from collections.abc import Awaitable, Callable
from contextvars import Context, ContextVar
from dataclasses import dataclass
from json import JSONDecodeError
from typing import Any, Final

from homeassistant.components import conversation
from homeassistant.core import HomeAssistant, callback
from homeassistant.util.hass_dict import HassKey

from ..const import DOMAIN
from .chat_logs import async_subscribe

# Home Assistant forgets a conversation within ten minutes, in which we hold far fewer than this.
_REMEMBERED: Final = 512
_OWN_IDS: Final[HassKey[deque[str]]] = HassKey(f"{DOMAIN}_side_conversations")


@dataclass(slots=True)
class _Question:
    """One question. An AI Task picks its own conversation id, so we learn it when it opens."""

    awaits_id: bool = True


_current: ContextVar[_Question | None] = ContextVar(f"{DOMAIN}_question", default=None)


@callback
def is_side_conversation(hass: HomeAssistant, conversation_id: str) -> bool:
    """Return whether a conversation is one of our own questions."""
    own_ids = hass.data.setdefault(_OWN_IDS, deque(maxlen=_REMEMBERED))
    # Claimed here because another subscriber may hear of the conversation before ours does.
    if (question := _current.get()) and question.awaits_id:
        question.awaits_id = False
        own_ids.append(conversation_id)
    return conversation_id in own_ids


async def async_run_isolated[T](
    hass: HomeAssistant, ask: Callable[[], Awaitable[T]], *, system_prompt: str | None
) -> T:
    """Ask in an empty context, which inherits no session, chat log, trace or turn.

    Home Assistant puts the time, to the second, in the system prompt of a model without tools.
    That costs a local server its cache of all that follows. `system_prompt` replaces the lot.
    """
    question = _Question()

    @callback
    def on_chat_log(conversation_id: str, _data: dict[str, Any]) -> None:
        if _current.get() is not question or not is_side_conversation(hass, conversation_id):
            return
        if system_prompt and (log := conversation.chat_log.current_chat_log.get()):
            log.content[0] = conversation.SystemContent(content=system_prompt)

    async def run() -> T:
        _current.set(question)
        return await ask()

    unsubscribe = async_subscribe(hass, "side_conversations", on_chat_log)
    try:
        # Awaiting the task passes cancellation on to it.
        return await asyncio.create_task(run(), context=Context())
    finally:
        # Timers started meanwhile keep the context, and must not claim someone else's id.
        question.awaits_id = False
        unsubscribe()


def unparsed_reply(error: Exception) -> str | None:
    """Return what an AI Task's model said, if the task failed only because it was not JSON."""
    return error.__cause__.doc if isinstance(error.__cause__, JSONDecodeError) else None
