"""The model that answers rooms, and the limits on asking it."""

import asyncio
from collections import deque
from contextvars import Context as FreshContext
from dataclasses import dataclass, field
from typing import Final

from homeassistant.components import conversation
from homeassistant.config_entries import ConfigEntry
from homeassistant.core import Context, HomeAssistant
from homeassistant.helpers.intent import IntentResponseType

from ..const import CONF_GUEST_AGENT
from ..core import issues
from ..core.faults import log_once
from ..core.results import speech_of
from ..core.text_only_model import is_text_only
from ..text.model_reply import without_thoughts
from .room import Reason

MOST_A_MINUTE: Final = 60
MOST_A_MINUTE_IN_A_ROOM: Final = 20
MOST_WAITING: Final = 8
# The household's model may be on the same small server.
_AT_ONCE: Final = 2
_ANSWER_SECONDS: Final = 120
_MOST_TURNS: Final = 40
_LONGEST_REPLY: Final = 2000
_ISSUE: Final = "guest_agent_unusable"


@dataclass(slots=True)
class Thread:
    """One room's conversation with the model."""

    conversation_id: str | None = None
    turns: int = 0
    asked: deque[float] = field(default_factory=lambda: deque(maxlen=MOST_A_MINUTE_IN_A_ROOM))
    lock: asyncio.Lock = field(default_factory=asyncio.Lock)

    def clear(self) -> None:
        """Start the history afresh."""
        self.conversation_id, self.turns = None, 0


class GuestAgent:
    """Asks the guest agent, but only while that is a language model with no tools."""

    def __init__(self, hass: HomeAssistant, entry: ConfigEntry) -> None:
        """Use the entry's guest agent."""
        self._hass = hass
        self._entry = entry
        self._entity_id: str = entry.options.get(CONF_GUEST_AGENT, "")
        self._asked: deque[float] = deque(maxlen=MOST_A_MINUTE)
        self._slots = asyncio.Semaphore(_AT_ONCE)
        self._waiting = 0
        issues.async_clear(hass, entry, _ISSUE)

    async def async_ask(
        self, thread: Thread, text: str, language: str, prompt: str
    ) -> str | Reason:
        """Return the model's answer, or why there is none."""
        if not self._is_usable():
            return Reason.NO_AGENT
        now = self._hass.loop.time()
        if (
            self._waiting >= MOST_WAITING
            or _is_spent(self._asked, now)
            or _is_spent(thread.asked, now)
        ):
            return Reason.RATE_LIMITED
        self._asked.append(now)
        thread.asked.append(now)
        self._waiting += 1
        try:
            async with asyncio.timeout(_ANSWER_SECONDS), thread.lock, self._slots:
                # A script may have been started by a household turn, whose context this must lose.
                asking = self._async_converse(thread, text, language, prompt)
                return await asyncio.create_task(asking, context=FreshContext())
        except Exception as err:  # noqa: BLE001 - Agents let their libraries' errors through.
            log_once(f"asking {self._entity_id} to answer a chat room", err)
            return Reason.AGENT_FAILED
        finally:
            self._waiting -= 1

    async def _async_converse(
        self, thread: Thread, text: str, language: str, prompt: str
    ) -> str | Reason:
        # Again: it may have been given tools while this waited its turn.
        if not self._is_usable():
            return Reason.NO_AGENT
        if thread.turns >= _MOST_TURNS:
            thread.clear()
        result = await conversation.async_converse(
            self._hass,
            text,
            thread.conversation_id,
            Context(),
            language=language,
            agent_id=self._entity_id,
            extra_system_prompt=prompt,
        )
        thread.conversation_id, thread.turns = result.conversation_id, thread.turns + 1
        if result.response.response_type is IntentResponseType.ERROR:
            return Reason.AGENT_FAILED
        return without_thoughts(speech_of(result)).strip()[:_LONGEST_REPLY] or Reason.AGENT_FAILED

    def _is_usable(self) -> bool:
        usable = bool(self._entity_id) and is_text_only(self._hass, self._entity_id)
        if usable:
            issues.async_clear(self._hass, self._entry, _ISSUE)
        else:
            issues.async_raise(self._hass, self._entry, _ISSUE)
        return usable


def _is_spent(asked: deque[float], now: float) -> bool:
    return len(asked) == asked.maxlen and now - asked[0] < 60  # noqa: PLR2004
