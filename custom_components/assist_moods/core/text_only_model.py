"""Asks a question of a language model that has no tools.

What we ask quotes what people said. A model with tools may carry it out, and an agent that is no
model at all would take it for a command.
"""

from typing import Any, Final

import probatio

from homeassistant.components import ai_task, conversation
from homeassistant.core import Context, HomeAssistant, callback
from homeassistant.exceptions import HomeAssistantError
from homeassistant.helpers import entity_registry as er, intent
from homeassistant.helpers.entity import get_supported_features

from ..const import DOMAIN
from ..ha_compat import model_settings, side_conversations
from ..text.model_reply import without_thoughts

# Lacking CONTROL is not enough: google_assistant_sdk, for one, controls the home without it.
LANGUAGE_MODELS: Final = frozenset(
    {
        "anthropic",
        "google_generative_ai_conversation",
        "litellm",
        "llama_cpp",
        "ollama",
        "open_router",
        "openai_conversation",
        "ovhcloud_ai_endpoints",
    }
)
STRUCTURED_SYSTEM_PROMPT: Final = "Follow the instructions exactly and answer only with JSON."


@callback
def is_text_only(hass: HomeAssistant, entity_id: str) -> bool:
    """Return whether an entity is a language model that has no tools, as it is set up now."""
    try:
        features = get_supported_features(hass, entity_id)
    except HomeAssistantError:
        return False
    if model_settings.has_tools(hass, entity_id):
        return False
    if _is_task(entity_id):
        return bool(features & ai_task.AITaskEntityFeature.GENERATE_DATA)
    entity = er.async_get(hass).async_get(entity_id)
    return (
        entity is not None
        and entity.domain == conversation.DOMAIN
        and entity.platform in LANGUAGE_MODELS
        and not features & conversation.ConversationEntityFeature.CONTROL
    )


@callback
def is_own_conversation(hass: HomeAssistant, conversation_id: str) -> bool:
    """Return whether `async_ask` started a conversation."""
    return side_conversations.is_side_conversation(hass, conversation_id)


async def async_ask(
    hass: HomeAssistant,
    entity_id: str,
    instructions: str,
    *,
    language: str,
    structure: probatio.Schema | None = None,
) -> str | dict[str, Any]:
    """Ask one question in a throwaway conversation, and return the answer less any thinking.

    Only an AI Task entity takes `structure`, and none is held to it, so validate the answer. The
    caller sets the time limit. Any failure raises HomeAssistantError.
    """

    async def ask() -> object:
        # Checked last thing before the call, since tools can be switched on at any time.
        if not is_text_only(hass, entity_id):
            raise _error("model_not_toolless", entity_id=entity_id)
        if _is_task(entity_id):
            return await _async_ask_task(hass, entity_id, instructions, structure)
        return await _async_ask_agent(hass, entity_id, instructions, language)

    try:
        answer = await side_conversations.async_run_isolated(
            hass, ask, system_prompt=None if structure is None else STRUCTURED_SYSTEM_PROMPT
        )
    except HomeAssistantError:
        raise
    except Exception as err:
        # Integrations let their client libraries' errors through.
        raise _failed(entity_id, str(err) or type(err).__name__) from err
    if isinstance(answer, dict):
        return answer
    return without_thoughts(answer) if isinstance(answer, str) else ""


async def _async_ask_task(
    hass: HomeAssistant, entity_id: str, instructions: str, structure: probatio.Schema | None
) -> object:
    try:
        result = await ai_task.async_generate_data(
            hass,
            task_name=DOMAIN,
            entity_id=entity_id,
            instructions=instructions,
            structure=structure,
            context=Context(),
        )
    except HomeAssistantError as err:
        # The model did answer, perhaps with good JSON after its thoughts or in a code fence.
        if (text := side_conversations.unparsed_reply(err)) is None:
            raise
        return text
    return result.data


async def _async_ask_agent(
    hass: HomeAssistant, entity_id: str, instructions: str, language: str
) -> object:
    result = await conversation.async_converse(
        hass, instructions, None, Context(), language=language, agent_id=entity_id
    )
    speech = result.response.speech.get("plain", {}).get("speech", "")
    if result.response.response_type is intent.IntentResponseType.ERROR:
        raise _failed(entity_id, speech)
    return speech


def _is_task(entity_id: str) -> bool:
    return entity_id.startswith(f"{ai_task.DOMAIN}.")


def _failed(entity_id: str, reason: str) -> HomeAssistantError:
    return _error("model_failed", entity_id=entity_id, reason=reason)


def _error(key: str, **placeholders: str) -> HomeAssistantError:
    return HomeAssistantError(
        translation_domain=DOMAIN, translation_key=key, translation_placeholders=placeholders
    )
