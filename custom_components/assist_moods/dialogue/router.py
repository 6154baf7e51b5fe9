"""Takes a turn from start to end: read it, pass it down the handlers, update her mood."""

import asyncio
from functools import partial
from typing import Final

from homeassistant.components.conversation import ChatLog, ConversationInput, ConversationResult
from homeassistant.config_entries import ConfigEntry
from homeassistant.core import HomeAssistant, callback
from homeassistant.helpers.dispatcher import async_dispatcher_send

from ..const import CONF_AGENT
from ..core.coordinator import MoodCoordinator
from ..core.faults import contained
from ..core.results import speech_of
from ..core.signals import TURN_ENDED, TURN_STARTED
from ..core.speaker import device_spoken_to, who_is_speaking
from ..core.turn import Exchange, Outcome, Speaker, Turn, current_turn
from ..history.history import History
from ..mood import absence
from ..mood.events import HouseholdSpoke, TurnTaken
from ..reader.tracker import ReadingTracker
from ..reminders.manager import ReminderManager
from ..reminders.sentences import ReminderSentences
from .agent import InnerAgent
from .answers import Answers
from .flourish import Flourishes
from .mannerisms import Mannerisms
from .mood_questions import MoodQuestions
from .reminders import async_handle_reminder
from .request import Handler, Reply, Request
from .small_talk import SmallTalk
from .sulk import Sulk

_CARRIED_OUT: Final = (Outcome.COMMAND, Outcome.OWN_SENTENCE)


class Router:
    """Answers the turns of her conversation entity."""

    def __init__(  # noqa: PLR0913
        self,
        hass: HomeAssistant,
        entry: ConfigEntry,
        coordinator: MoodCoordinator,
        *,
        readings: ReadingTracker,
        reminders: ReminderManager,
        history: History,
        mannerisms: Mannerisms,
    ) -> None:
        """Build the handlers."""
        self.agent = agent = InnerAgent(hass, entry.data[CONF_AGENT])
        self._hass = hass
        self._entry = entry
        self._coordinator = coordinator
        self._readings = readings
        self._sulk = Sulk(entry, coordinator, readings, agent)
        flourishes = Flourishes(coordinator, mannerisms, has_model=not agent.is_builtin)
        self._answers = Answers(entry, agent, flourishes, SmallTalk(coordinator))

        # A turn passes down this list until a handler answers. If none does, the agent answers.
        self._handlers: tuple[Handler, ...] = (
            partial(async_handle_reminder, ReminderSentences(hass, reminders, entry.title)),
            MoodQuestions(hass, entry, coordinator, history, agent).async_handle,
            self._sulk.async_handle,
            self._answers.async_handle_command,
        )

    async def async_handle(
        self, user_input: ConversationInput, chat_log: ChatLog
    ) -> ConversationResult:
        """Answer a turn."""
        with contained("bringing her mood up to date"):
            await self._coordinator.async_catch_up()
        turn = self._open_turn(user_input, chat_log)
        request = Request(turn, user_input, chat_log)
        exchange = Exchange(turn=turn, outcome=Outcome.FAILED)
        try:
            with contained("starting a turn"):
                self._set_stance_and_style(request)
            result, outcome = await self._async_answer(request)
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
            self._coordinator.open_turns.discard(turn)
            self._coordinator.defer(partial(self._finish, request, exchange))
        return result

    def _open_turn(self, user_input: ConversationInput, chat_log: ChatLog) -> Turn:
        device_id = device_spoken_to(self._hass, user_input)
        turn = Turn(
            entry_id=self._entry.entry_id,
            speaker=who_is_speaking(user_input, device_id, self._entry.options),
            message=self._readings.read_message(user_input.text, user_input.language),
            conversation_id=chat_log.conversation_id,
            device_id=device_id,
            satellite_id=user_input.satellite_id,
            user_id=user_input.context.user_id,
        )
        # Never reset: the pipeline asks for speech in this context, after we have returned.
        current_turn.set(turn)
        self._coordinator.open_turns.add(turn)
        async_dispatcher_send(self._hass, TURN_STARTED.format(turn.entry_id), turn)
        return turn

    def _set_stance_and_style(self, request: Request) -> None:
        turn, coordinator = request.turn, self._coordinator
        household = turn.speaker is Speaker.HOUSEHOLD
        if household:
            if absence.is_due(coordinator.state):
                coordinator.feed(HouseholdSpoke())
            self._sulk.take_stance(request)
        if turn.speaker is not Speaker.PLAIN:
            turn.style = coordinator.style(private=household, language=turn.language)

    async def _async_answer(self, request: Request) -> Reply:
        for handler in self._handlers:
            action = None
            with contained("choosing a handler for a turn"):
                action = await handler(request)
            if action is None:
                continue
            with contained("carrying out a request"):
                if reply := await action():
                    return reply
                continue
            # The action failed, perhaps halfway. Passing the turn on could run a command twice.
            return Reply(await request.async_say_error("request_failed"), Outcome.FAILED)
        return await self._answers.async_ask_agent(request)

    @callback
    def _finish(self, request: Request, exchange: Exchange) -> None:
        turn, outcome = exchange.turn, exchange.outcome
        if turn.speaker is Speaker.HOUSEHOLD:
            if outcome in (Outcome.CANCELLED, Outcome.SULKED):
                self._coordinator.feed(HouseholdSpoke())
            else:
                failed, command = outcome is Outcome.FAILED, outcome in _CARRIED_OUT
                words = len(turn.text.split())
                self._coordinator.feed(TurnTaken(words=words, failed=failed, command=command))
            # A reminder's words are for whoever it reminds, not for her.
            is_for_her = outcome not in (Outcome.CANCELLED, Outcome.OWN_SENTENCE)
            if is_for_her and not request.reading_applied:
                self._readings.async_read(exchange)
        async_dispatcher_send(self._hass, TURN_ENDED.format(turn.entry_id), exchange)
