"""Household turns while she is away, or about to leave."""

from enum import Enum, auto

from homeassistant.components.conversation import ChatLog, ConversationInput, ConversationResult
from homeassistant.config_entries import ConfigEntry
from homeassistant.helpers.intent import IntentResponse, IntentResponseErrorCode

from ..const import CONF_SULK_EVERYWHERE
from ..engine.affection import MADE_UP
from ..engine.events import ComeBack, Leave
from ..engine.phrases import fill
from ..engine.walking_away import patience
from ..reading.reading import Reading
from ..reading.words import normalise
from .agent import InnerAgent
from .lines import Lines
from .mind import Mind
from .needs import can_tell_need, is_about_the_house, is_in_need
from .noticing import Noticing
from .results import is_command, is_not_understood, say, speech_of
from .turn import Exchange, Outcome, Turn


class Stance(Enum):
    """What she does with a turn."""

    ANSWER = auto()
    PART = auto()
    SILENT = auto()


class Sulk:
    """Decides when she parts, keeps silent or relents, and keeps the house working meanwhile."""

    def __init__(
        self, entry: ConfigEntry, mind: Mind, noticing: Noticing, agent: InnerAgent
    ) -> None:
        """Start with no request left unanswered."""
        self._entry = entry
        self._mind = mind
        self._noticing = noticing
        self._agent = agent
        self._lines = Lines()
        self._unanswered: dict[str, int] = {}

    def take_stance(self, turn: Turn) -> tuple[Stance, bool]:
        """Look at a message before the reply. Return her stance, and whether that read it."""
        state, rules = self._mind.state, self._mind.rules
        unanswered = self._unanswered.pop(turn.place, None)
        left = 0 if state.away else patience(state, rules)
        if left > 1:
            return Stance.ANSWER, False

        reading = self._noticing.glance(turn) or Reading()
        if left:
            if not self._is_last_straw(turn, reading):
                return Stance.ANSWER, False
            self._noticing.async_take(Exchange(turn=turn, outcome=Outcome.SULKED), reading)
            return Stance.PART, True

        if is_in_need(turn, rules.character):
            self._mind.feed(ComeBack("came back because someone needed her"))
        elif reading.amends and not reading.hostile:
            self._mind.feed(ComeBack(MADE_UP))
        elif state.away and not reading.hostile and unanswered == hash(normalise(turn.text)):
            self._mind.feed(ComeBack("came back when asked twice"))
        elif self._applies_to(turn):
            return (Stance.SILENT if state.away else Stance.PART), False
        else:
            return Stance.ANSWER, False
        # Whatever brought her back, she returns cool.
        return Stance.ANSWER, state.away

    async def async_handle(
        self, stance: Stance, turn: Turn, user_input: ConversationInput, chat_log: ChatLog
    ) -> ConversationResult:
        """Run any built-in command, and say no more than she must."""
        if stance is Stance.PART:
            self._mind.feed(Leave())
        result = await self._agent.async_ask_builtin(user_input, chat_log)
        character = self._mind.rules.character
        response: IntentResponse | None = result.response
        if is_not_understood(result.response):
            self._unanswered[turn.place] = hash(normalise(turn.text))
            # Silence means "done", so a command for a device that she cannot find must not get it.
            no_such_device = result.response.error_code is IntentResponseErrorCode.NO_VALID_TARGETS
            if not (no_such_device and is_about_the_house(turn, character)):
                response = None
        answer = speech_of(result) if response else ""
        speech = "" if response is None or is_command(response) else answer
        if stance is Stance.PART:
            parting = self._lines.pick(character.walk_away.lines.get(turn.language)) or ""
            speech = " ".join(filter(None, (speech and f"{speech.removesuffix('.')}.", parting)))
        if not speech and not turn.satellite_id:
            notice = answer or self._lines.pick(character.away_notice.get(turn.language)) or "…"
            speech = f"[{fill(notice, name=self._entry.title)}]"
        return say(speech, user_input, chat_log, response)

    def _is_last_straw(self, turn: Turn, reading: Reading) -> bool:
        # A model in control answers first: the message may hold a command that only it understands.
        return (
            reading.sure
            and not self._agent.is_model_in_control
            and self._noticing.would_count(turn, reading)
        )

    def _applies_to(self, turn: Turn) -> bool:
        return can_tell_need(turn, self._mind.rules.character) and (
            turn.place in self._mind.state.hurt.places
            or self._entry.options.get(CONF_SULK_EVERYWHERE, False)
        )
