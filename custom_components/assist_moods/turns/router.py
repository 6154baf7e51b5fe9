"""Where a turn goes: our own sentences, her sulk, built-in commands, or the agent."""

import asyncio
from collections.abc import Awaitable, Callable
from functools import partial
from typing import Final

from homeassistant.components.conversation import ChatLog, ConversationInput, ConversationResult
from homeassistant.config_entries import ConfigEntry
from homeassistant.core import HomeAssistant, callback
from homeassistant.helpers.dispatcher import async_dispatcher_send

from ..const import CONF_AGENT, CONF_PREFER_LOCAL
from ..engine import absence
from ..engine.events import Company, TurnTaken
from ..engine.manner import manner
from ..faults import contained
from ..signals import TURN_ENDED, TURN_STARTING
from . import flourish
from .agent import InnerAgent
from .lines import Lines
from .mind import Mind
from .noticing import Noticing
from .results import is_not_understood, outcome_of, say, speech_of
from .speaker import device_of, who_is_speaking
from .sulk import Stance, Sulk
from .turn import Exchange, Outcome, Speaker, Turn, current_turn

type Sentences = Callable[[Turn], Awaitable[str | None]]
"""Handles a turn and returns the reply, or returns None at once if the words are not its own."""

type Habit = Callable[[Turn, str], str]
"""Given a built-in answer that is no error and no emergency, returns it with anything added."""

_CARRIED_OUT: Final = (Outcome.COMMAND, Outcome.OWN_SENTENCE)


class Router:
    """Takes each turn from her conversation entity."""

    def __init__(
        self, hass: HomeAssistant, entry: ConfigEntry, mind: Mind, noticing: Noticing
    ) -> None:
        """Route to the entry's agent."""
        self.agent = InnerAgent(hass, entry.data[CONF_AGENT])
        self.sentences: list[Sentences] = []
        self.habits: list[Habit] = []
        self.open_turns: set[Turn] = set()
        self._hass = hass
        self._entry = entry
        self._mind = mind
        self._noticing = noticing
        self._sulk = Sulk(entry, mind, noticing, self.agent)
        self._lines = Lines()

    async def async_handle(
        self, user_input: ConversationInput, chat_log: ChatLog
    ) -> ConversationResult:
        """Answer a turn. If anything of ours fails, the answer is the agent's own."""
        turn = self._open(user_input, chat_log)
        stance, was_read = Stance.ANSWER, False
        exchange = Exchange(turn=turn, outcome=Outcome.FAILED)
        try:
            with contained("starting a turn"):
                stance, was_read = await self._async_start(turn)
            result, outcome = await self._async_answer(turn, stance, user_input, chat_log)
            exchange = Exchange(
                turn=turn,
                outcome=outcome,
                reply=speech_of(result),
                asked_back=result.continue_conversation,
            )
        except asyncio.CancelledError:
            exchange = Exchange(turn=turn, outcome=Outcome.CANCELLED)
            raise
        finally:
            turn.close()
            self.open_turns.discard(turn)
            self._mind.defer(partial(self._async_finish, exchange, was_read=was_read))
        return result

    def _open(self, user_input: ConversationInput, chat_log: ChatLog) -> Turn:
        device_id = device_of(self._hass, user_input)
        turn = Turn(
            entry_id=self._entry.entry_id,
            speaker=who_is_speaking(user_input, device_id, self._entry.options),
            text=user_input.text,
            language=user_input.language,
            conversation_id=chat_log.conversation_id,
            device_id=device_id,
            satellite_id=user_input.satellite_id,
            user_id=user_input.context.user_id,
        )
        # Never reset: the pipeline asks for speech in this context, after we have returned.
        current_turn.set(turn)
        self.open_turns.add(turn)
        return turn

    async def _async_start(self, turn: Turn) -> tuple[Stance, bool]:
        await self._mind.async_catch_up()
        async_dispatcher_send(self._hass, TURN_STARTING.format(turn.entry_id), turn)
        household = turn.speaker is Speaker.HOUSEHOLD
        if household and absence.is_due(self._mind.state):
            self._mind.feed(Company())
        stance = self._sulk.take_stance(turn) if household else (Stance.ANSWER, False)
        turn.silent = stance[0] is not Stance.ANSWER
        if turn.speaker is not Speaker.PLAIN:
            mind = self._mind
            turn.manner = manner(mind.state, mind.rules, private=household, language=turn.language)
        return stance

    async def _async_answer(
        self, turn: Turn, stance: Stance, user_input: ConversationInput, chat_log: ChatLog
    ) -> tuple[ConversationResult, Outcome]:
        for sentences in self.sentences:
            with contained("trying our own sentences"):
                if (reply := await sentences(turn)) is not None:
                    own = say(reply, user_input, chat_log)
                    own.continue_conversation = turn.asks_back
                    return own, Outcome.OWN_SENTENCE

        if stance is not Stance.ANSWER:
            with contained("sulking"):
                sulked = await self._sulk.async_handle(stance, turn, user_input, chat_log)
                return sulked, Outcome.SULKED

        result = None
        if not self.agent.is_builtin and self._entry.options.get(CONF_PREFER_LOCAL):
            result = await self.agent.async_try_commands(user_input, chat_log)
        is_builtin_answer = self.agent.is_builtin or result is not None
        result = result or await self.agent.async_ask(user_input, chat_log, turn.manner.line)
        if is_builtin_answer and turn.manner.line is not None:
            with contained("colouring an answer"):
                result = self._colour(result, turn, user_input, chat_log)
        return result, outcome_of(result)

    def _colour(
        self,
        result: ConversationResult,
        turn: Turn,
        user_input: ConversationInput,
        chat_log: ChatLog,
    ) -> ConversationResult:
        rules = self._mind.rules
        if is_not_understood(result.response):
            reading = self._noticing.glance(turn)
            reply = flourish.small_talk(result, turn, reading, rules.character, self._lines)
            return say(reply, user_input, chat_log) if reply else result
        if not flourish.takes_flourish(result, turn, rules.character):
            return result
        reply = speech_of(result)
        # Beside a model, words around a local answer are a mannerism.
        if self.agent.is_builtin or rules.settings.mannerisms:
            reply = flourish.around_answer(result, turn, rules.character, self._lines)
        for habit in self.habits:
            reply = habit(turn, reply)
        return say(reply, user_input, chat_log, result.response)

    @callback
    def _async_finish(self, exchange: Exchange, *, was_read: bool) -> None:
        turn, outcome = exchange.turn, exchange.outcome
        if turn.speaker is Speaker.HOUSEHOLD:
            if outcome in (Outcome.CANCELLED, Outcome.SULKED):
                self._mind.feed(Company())
            else:
                failed, command = outcome is Outcome.FAILED, outcome in _CARRIED_OUT
                words = len(turn.text.split())
                self._mind.feed(TurnTaken(words=words, failed=failed, command=command))
            # A reminder's words are for whoever it reminds, not for her.
            if not was_read and outcome not in (Outcome.CANCELLED, Outcome.OWN_SENTENCE):
                self._noticing.async_read(exchange)
        async_dispatcher_send(self._hass, TURN_ENDED.format(turn.entry_id), exchange)
