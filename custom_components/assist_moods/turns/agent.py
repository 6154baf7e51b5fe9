"""The home's own agent, which does the answering."""

from typing import Final

from hassil.recognize import RecognizeResult

from homeassistant.components import conversation
from homeassistant.components.conversation import (
    HOME_ASSISTANT_AGENT,
    ChatLog,
    ConversationEntity,
    ConversationEntityFeature,
    ConversationInput,
    ConversationResult,
)
from homeassistant.core import HomeAssistant
from homeassistant.helpers import intent, translation

from ..const import DOMAIN
from ..unpromised.extra_prompt import with_line
from .results import say

# As with a pipeline's "prefer local", a model that controls the home is better at these.
_LEFT_TO_A_MODEL: Final = (intent.INTENT_GET_STATE, "HassMediaSearchAndPlay")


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

    async def async_ask(
        self, user_input: ConversationInput, chat_log: ChatLog, line: str | None
    ) -> ConversationResult:
        """Pass the turn on, with the mood line last in the prompt."""
        if self.entity is None:
            return await self._async_stand_in(user_input, chat_log)
        prompt = with_line(chat_log, user_input.extra_system_prompt, line)
        return await self._async_converse(self.entity_id, user_input, chat_log, prompt)

    async def async_ask_builtin(
        self, user_input: ConversationInput, chat_log: ChatLog
    ) -> ConversationResult:
        """Give the turn to Home Assistant's built-in agent instead."""
        return await self._async_converse(HOME_ASSISTANT_AGENT, user_input, chat_log, None)

    async def async_try_commands(
        self, user_input: ConversationInput, chat_log: ChatLog
    ) -> ConversationResult | None:
        """Run a built-in command, if the words are exactly one."""

        def is_left_to_the_agent(result: RecognizeResult) -> bool:
            return self.is_model_in_control and result.intent.name in _LEFT_TO_A_MODEL

        response = await conversation.async_handle_intents(
            self._hass, user_input, chat_log, intent_filter=is_left_to_the_agent
        )
        if response is None:
            return None
        speech = response.speech.get("plain", {}).get("speech", "")
        return say(speech, user_input, chat_log, response)

    async def _async_stand_in(
        self, user_input: ConversationInput, chat_log: ChatLog
    ) -> ConversationResult:
        """Keep the house working while the agent is missing, and otherwise say that it is."""
        if result := await self.async_try_commands(user_input, chat_log):
            return result
        messages = await translation.async_get_translations(
            self._hass, user_input.language.partition("-")[0], "exceptions", [DOMAIN]
        )
        message = messages[f"component.{DOMAIN}.exceptions.agent_missing.message"]
        response = intent.IntentResponse(user_input.language)
        response.async_set_error(intent.IntentResponseErrorCode.FAILED_TO_HANDLE, message)
        return say(message, user_input, chat_log, response)

    async def _async_converse(
        self, agent_id: str, user_input: ConversationInput, chat_log: ChatLog, prompt: str | None
    ) -> ConversationResult:
        return await conversation.async_converse(
            self._hass,
            user_input.text,
            chat_log.conversation_id,
            user_input.context,
            language=user_input.language,
            agent_id=agent_id,
            device_id=user_input.device_id,
            satellite_id=user_input.satellite_id,
            extra_system_prompt=prompt,
        )
