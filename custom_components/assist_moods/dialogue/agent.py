"""The home's own agent, which does the answering."""

import asyncio
from contextlib import suppress
from typing import Final

from homeassistant.components import conversation
from homeassistant.components.conversation import (
    HOME_ASSISTANT_AGENT,
    ConversationEntity,
    ConversationEntityFeature,
    ConversationResult,
)
from homeassistant.core import HomeAssistant
from homeassistant.helpers import intent

from ..core.faults import contained
from ..core.results import speech_of
from ..ha_compat import builtin_commands
from ..ha_compat.extra_prompt import with_line
from .request import Request

# As with a pipeline's "prefer local", a model that controls the home is better at these.
_LEFT_TO_A_MODEL: Final = (intent.INTENT_GET_STATE, "HassMediaSearchAndPlay")
_STOCK_TOPICS: Final = {"hello": "hello", "creator": "about_her.maker", "commands": "abilities"}


class InnerAgent:
    """The wrapped agent, looked up on each use: it may start late, reload or go."""

    def __init__(self, hass: HomeAssistant, entity_id: str) -> None:
        """Wrap the agent with this entity id."""
        self._hass = hass
        self.entity_id = entity_id
        self.is_builtin = entity_id == HOME_ASSISTANT_AGENT

    @property
    def entity(self) -> ConversationEntity | None:
        """The agent's entity, while it is loaded."""
        agent = conversation.async_get_agent(self._hass, self.entity_id)
        return agent if isinstance(agent, ConversationEntity) else None

    @property
    def features(self) -> ConversationEntityFeature:
        """What the agent can do."""
        features = agent.supported_features if (agent := self.entity) else None
        return ConversationEntityFeature(features or 0)

    @property
    def is_model_in_control(self) -> bool:
        """Whether it may carry out commands that the built-in agent would not understand."""
        return not self.is_builtin and ConversationEntityFeature.CONTROL in self.features

    async def async_ask(self, request: Request) -> ConversationResult:
        """Pass the turn on, with the mood line last in the prompt."""
        if self.entity is None:
            # Built-in commands keep the house working while the agent is missing.
            result = await self.async_try_commands(request)
            return result or await request.async_say_error("agent_missing")
        given = request.user_input.extra_system_prompt
        prompt = with_line(request.chat_log, given, request.turn.style.line)
        return await self._async_converse(self.entity_id, request, prompt)

    async def async_ask_safely(
        self, request: Request, seconds: float | None = None
    ) -> ConversationResult:
        """Ask, for a turn that must be answered: an exception or a long wait gives an error."""
        with contained("asking the agent"), suppress(TimeoutError):
            async with asyncio.timeout(seconds):
                return await self.async_ask(request)
        return await request.async_say_error("request_failed")

    async def async_ask_builtin(self, request: Request) -> ConversationResult:
        """Give the turn to Home Assistant's built-in agent instead."""
        return await self._async_converse(HOME_ASSISTANT_AGENT, request, None)

    async def async_try_commands(self, request: Request) -> ConversationResult | None:
        """Run a built-in command, if the words are exactly one. Small talk is not a command."""
        response = await builtin_commands.async_run(
            request.user_input,
            request.chat_log,
            skip=lambda name, stock_response: (
                (name == intent.INTENT_RESPOND and stock_response in _STOCK_TOPICS)
                or (self.is_model_in_control and name in _LEFT_TO_A_MODEL)
            ),
        )
        if response is None:
            return None
        return request.say(speech_of(ConversationResult(response)), response)

    async def async_stock_topic(self, request: Request, result: ConversationResult) -> str | None:
        """Return the topic, if the built-in agent's result is small talk of its own."""
        handled = result.response.intent
        if not handled or handled.intent_type != intent.INTENT_RESPOND:
            return None
        key = await builtin_commands.async_stock_response(request.user_input, request.chat_log)
        return _STOCK_TOPICS.get(key or "")

    async def _async_converse(
        self, agent_id: str, request: Request, prompt: str | None
    ) -> ConversationResult:
        user_input = request.user_input
        return await conversation.async_converse(
            self._hass,
            user_input.text,
            request.chat_log.conversation_id,
            user_input.context,
            language=user_input.language,
            agent_id=agent_id,
            device_id=user_input.device_id,
            satellite_id=user_input.satellite_id,
            extra_system_prompt=prompt,
        )
