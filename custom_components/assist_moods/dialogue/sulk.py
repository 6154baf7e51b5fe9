"""Household turns while she is away, or about to leave."""

from functools import partial

from homeassistant.components.conversation import ConversationResult
from homeassistant.config_entries import ConfigEntry
from homeassistant.helpers.intent import IntentResponse, IntentResponseErrorCode

from ..character.phrases import fill
from ..const import CONF_SULK_EVERYWHERE
from ..core.coordinator import MoodCoordinator
from ..core.faults import contained
from ..core.message import Message
from ..core.phrase_picker import PhrasePicker
from ..core.results import is_command, is_not_understood, speech_of
from ..core.turn import Exchange, Outcome, Turn
from ..mood.affection import MADE_UP
from ..mood.events import ComeBack, Leave
from ..mood.reading import Reading
from ..mood.walking_away import patience
from ..reader.tracker import ReadingTracker
from .agent import InnerAgent
from .request import Action, Reply, Request, Stance


class Sulk:
    """Decides when she leaves, stays silent or returns. Commands keep working meanwhile."""

    def __init__(
        self,
        entry: ConfigEntry,
        coordinator: MoodCoordinator,
        readings: ReadingTracker,
        agent: InnerAgent,
    ) -> None:
        """Start with no request left unanswered."""
        self._entry = entry
        self._coordinator = coordinator
        self._readings = readings
        self._agent = agent
        self._picker = PhrasePicker()
        self._unanswered: dict[str, int] = {}

    def take_stance(self, request: Request) -> None:
        """Decide, before any handler, whether she leaves, stays silent or comes back."""
        turn, state = request.turn, self._coordinator.state
        message, reading = turn.message, turn.message.reading or Reading()
        unanswered = self._unanswered.pop(turn.place, None)
        left = 0 if state.away else patience(state, self._coordinator.rules)
        if left > 0:
            if left <= 1 and self._is_last_straw(message, reading):
                self._readings.async_take(Exchange(turn=turn, outcome=Outcome.SULKED), reading)
                request.stance, request.reading_applied = Stance.PART, True
            return

        if message.in_need:
            reason = "came back because someone needed her"
        elif reading.amends and not reading.hostile:
            reason = MADE_UP
        elif state.away and not reading.hostile and unanswered == message.words.fingerprint:
            reason = "came back when asked twice"
        else:
            if self._applies_to(turn):
                request.stance = Stance.SILENT if state.away else Stance.PART
            return
        self._readings.async_note(reading)
        self._coordinator.feed(ComeBack(reason))
        # She returns cool, so the words that brought her back do not warm her as well.
        request.reading_applied = state.away

    async def async_handle(self, request: Request) -> Action | None:
        """Take every turn in which she is not talking to the speaker."""
        return None if request.stance is Stance.ANSWER else partial(self._async_answer, request)

    async def _async_answer(self, request: Request) -> Reply:
        """Run any built-in command, and say no more than she must."""
        if request.stance is Stance.PART:
            with contained("walking away"):
                self._coordinator.feed(Leave())
        result = await self._agent.async_ask_builtin(request)
        with contained("shortening an answer while away"):
            result = self._shortened(request, result)
        return Reply(result, Outcome.SULKED)

    def _shortened(self, request: Request, result: ConversationResult) -> ConversationResult:
        turn, character = request.turn, self._coordinator.rules.character
        response: IntentResponse | None = result.response
        if is_not_understood(result.response):
            self._unanswered[turn.place] = turn.message.words.fingerprint
            # Silence means "done", so a command for a device that she cannot find must not get it.
            no_such_device = result.response.error_code is IntentResponseErrorCode.NO_VALID_TARGETS
            if not (no_such_device and turn.message.about_the_house):
                response = None
        answer = speech_of(result) if response else ""
        speech = "" if response is None or is_command(response) else answer
        if request.stance is Stance.PART:
            parting = self._picker.pick(character.walk_away.lines.get(turn.language)) or ""
            speech = " ".join(filter(None, (speech and f"{speech.removesuffix('.')}.", parting)))
        if not speech and not turn.satellite_id:
            notice = answer or self._picker.pick(character.away_notice.get(turn.language)) or "…"
            speech = f"[{fill(notice, name=self._entry.title)}]"
        return request.say(speech, response)

    def _is_last_straw(self, message: Message, reading: Reading) -> bool:
        # A model in control answers first: the message may hold a command that only it understands.
        return (
            reading.sure
            and not self._agent.is_model_in_control
            and self._readings.would_count(message, reading)
        )

    def _applies_to(self, turn: Turn) -> bool:
        return turn.message.can_tell_need and (
            turn.place in self._coordinator.state.hurt.places
            or self._entry.options.get(CONF_SULK_EVERYWHERE, False)
        )
