"""Takes what people say about alarms and reminders, and keeps track of her open questions."""

from collections.abc import Awaitable, Callable
from functools import partial
from typing import Final, NamedTuple

from homeassistant.core import HomeAssistant

from ..core.turn import Turn
from ..mood.reading import Need
from .commands import SpokenCommand
from .language import Language
from .manager import ReminderManager
from .parsing.answers import Question, answered
from .parsing.request import Command, Request

_ANSWER_WITHIN: Final = 60.0


class _Asked(NamedTuple):
    question: Question
    until: float


class ReminderSentences:
    """Understands and answers what people say about alarms and reminders, with no model."""

    def __init__(
        self, hass: HomeAssistant, manager: ReminderManager, name: str, *, has_model: bool
    ) -> None:
        """Take her name, which may appear in a sentence, and whether her agent is a model."""
        self._hass = hass
        self._manager = manager
        self._name = name
        self._has_model = has_model
        self._asked: dict[str, _Asked] = {}

    async def async_understand(self, turn: Turn) -> Callable[[], Awaitable[str | None]] | None:
        """If the words are about reminders, return the function that carries them out.

        That function returns the reply, or None if it left everything as it was.
        """
        if (language := self._manager.languages.get(turn.language)) is None:
            return None
        asked = self._asked.pop(turn.place, None)
        is_open = asked and asked.until >= self._hass.loop.time()
        # A call for help is never the answer to a question.
        question = (
            asked.question if asked and is_open and turn.message.need is not Need.SURE else None
        )
        has_rung = bool(self._manager.snoozable(turn))
        if not (question or has_rung or language.may_concern_us(turn.text)):
            return None
        is_ringing = has_rung and bool(self._manager.ringing(turn, here=True))
        request = await self._hass.async_add_executor_job(
            partial(self._understand, language, turn.text, question, is_ringing=is_ringing)
        )
        return partial(self._async_carry_out, turn, request, language) if request else None

    def _understand(
        self, language: Language, text: str, question: Question | None, *, is_ringing: bool
    ) -> Request | None:
        request = language.grammar.understand(text, self._name)
        if question is None or (request and request.command is Command.STOP and is_ringing):
            return request
        if request and not request.implied:
            return request
        return answered(question, language.grammar.answer(text, self._name)) or request

    async def _async_carry_out(
        self, turn: Turn, request: Request, language: Language
    ) -> str | None:
        command = SpokenCommand(
            self._hass, self._manager, turn, language, has_model=self._has_model
        )
        if (reply := await command.async_run(request)) is None:
            return None
        if turn.message.need is Need.SURE and not reply.is_done:
            return None
        if reply.question:
            now = self._hass.loop.time()
            self._asked = {place: old for place, old in self._asked.items() if old.until > now}
            self._asked[turn.place] = _Asked(reply.question, now + _ANSWER_WITHIN)
            turn.asks_back = True
        return reply.text
