"""Questions about a conversation result."""

from typing import Final

from homeassistant.components.conversation import ConversationResult
from homeassistant.helpers.intent import (
    INTENT_RESPOND,
    IntentResponse,
    IntentResponseErrorCode,
    IntentResponseType,
)

from .turn import Outcome

_FAILURES: Final = (IntentResponseErrorCode.UNKNOWN, IntentResponseErrorCode.FAILED_TO_HANDLE)

# Built-in commands that act on no entity. Any other intent without targets is answering something.
_COMMANDS_WITHOUT_TARGETS: Final = frozenset(
    {
        "HassCancelAllTimers",
        "HassCancelTimer",
        "HassDecreaseTimer",
        "HassIncreaseTimer",
        "HassListAddItem",
        "HassListCompleteItem",
        "HassListRemoveItem",
        "HassNevermind",
        "HassPauseTimer",
        "HassShoppingListAddItem",
        "HassShoppingListCompleteItem",
        "HassStartTimer",
        "HassUnpauseTimer",
    }
)


def speech_of(result: ConversationResult) -> str:
    """Return what a result says."""
    return str(result.response.speech.get("plain", {}).get("speech") or "")


def is_failure(response: IntentResponse) -> bool:
    """Return whether something went wrong. Not understanding is no failure."""
    return response.error_code in _FAILURES


def is_not_understood(response: IntentResponse) -> bool:
    """Return whether the built-in agent found nothing to do."""
    return response.response_type is IntentResponseType.ERROR and not is_failure(response)


def is_command(response: IntentResponse) -> bool:
    """Return whether a command was carried out in full."""
    if response.response_type is not IntentResponseType.ACTION_DONE or response.failed_results:
        return False
    name = response.intent.intent_type if response.intent else None
    return bool(response.success_results) or name in _COMMANDS_WITHOUT_TARGETS


def is_answer(result: ConversationResult) -> bool:
    """Return whether a result is no error, and has words."""
    return result.response.response_type is not IntentResponseType.ERROR and bool(
        speech_of(result).strip()
    )


def is_homes_own(response: IntentResponse) -> bool:
    """Return whether the built-in agent answered with words that the household wrote.

    A sentence trigger has no intent, and Home Assistant's own intents are all named `Hass...`.
    """
    if response.response_type is IntentResponseType.ERROR:
        return False
    name = response.intent.intent_type if response.intent else ""
    return name == INTENT_RESPOND or not name.startswith("Hass")


def outcome_of(result: ConversationResult) -> Outcome:
    """Return how a turn that was answered went."""
    if is_failure(result.response):
        return Outcome.FAILED
    if is_not_understood(result.response):
        return Outcome.NOT_UNDERSTOOD
    return Outcome.COMMAND if is_command(result.response) else Outcome.ANSWERED
