"""Runs Home Assistant's built-in commands without its agent, as a pipeline does.

Not promised: both functions used here. Without them, "built-in commands first" has no effect.
"""

from collections.abc import Callable

from homeassistant.components import conversation
from homeassistant.core import HomeAssistant
from homeassistant.helpers.intent import IntentResponse

from .guard import guarded

_FEATURE = "builtin_commands"


async def async_prepare(hass: HomeAssistant, language: str) -> None:
    """Load a language's commands."""
    with guarded(hass, _FEATURE):
        await conversation.async_prepare_intents(hass, language)


async def async_run(
    user_input: conversation.ConversationInput,
    chat_log: conversation.ChatLog,
    skip: Callable[[str], bool],
) -> IntentResponse | None:
    """Run the command that the words are, if any, unless `skip` is true of its intent's name."""
    running = None
    with guarded(chat_log.hass, _FEATURE):
        running = conversation.async_handle_intents(
            chat_log.hass, user_input, chat_log, intent_filter=lambda r: skip(r.intent.name)
        )
    # Outside the guard: an error from here on may come after the command has run.
    return await running if running else None
