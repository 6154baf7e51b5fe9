"""The handler for a household's own "when I say ... she answers ..." pairs."""

from functools import partial

from homeassistant.config_entries import ConfigEntry

from ..character.phrases import fill, in_tone
from ..core.coordinator import MoodCoordinator
from ..core.phrase_picker import PhrasePicker
from ..core.results import is_not_understood, outcome_of
from ..core.turn import Outcome
from .agent import InnerAgent
from .request import Action, Reply, Request


class OwnReplies:
    """They win over her small talk and over a model, but never over a command."""

    def __init__(self, entry: ConfigEntry, coordinator: MoodCoordinator, agent: InnerAgent) -> None:
        """Answer for this character."""
        self._entry = entry
        self._coordinator = coordinator
        self._agent = agent
        self._picker = PhrasePicker()

    async def async_handle(self, request: Request) -> Action | None:
        """Take a turn that is one of the phrases, give or take her name and a "please"."""
        turn, character = request.turn, self._coordinator.rules.character
        if not character.own_replies:
            return None
        spare = " ".join([self._entry.title, *character.polite_words.get(turn.language)])
        for pair in character.own_replies:
            if turn.message.words.are(pair.when.get(turn.language), apart_from=spare):
                by_mood = in_tone(pair.by_mood, turn.style.tones, turn.language)
                if replies := by_mood or pair.reply.get(turn.language):
                    return partial(self._async_answer, request, replies)
        return None

    async def _async_answer(self, request: Request, replies: list[str]) -> Reply:
        result = await self._agent.async_ask_builtin(request)
        is_chat = is_not_understood(result.response) or await self._agent.async_stock_topic(
            request, result
        )
        if not is_chat:
            return Reply(result, outcome_of(result), verbatim=True)
        words = fill(self._picker.pick(replies) or "", name=self._entry.title)
        return Reply(request.chat(words), Outcome.ANSWERED, verbatim=True)
