"""The handler for sentences about alarms and reminders."""

from ..core.turn import Outcome
from ..reminders.sentences import ReminderSentences
from .request import Action, Reply, Request


async def async_handle_reminder(sentences: ReminderSentences, request: Request) -> Action | None:
    """Take a turn that sets, lists, cancels, snoozes or stops one."""
    if (carry_out := await sentences.async_understand(request.turn)) is None:
        return None

    async def action() -> Reply | None:
        if (speech := await carry_out()) is None:
            return None
        result = request.say(speech)
        result.continue_conversation = request.turn.asks_back
        return Reply(result, Outcome.OWN_SENTENCE)

    return action
