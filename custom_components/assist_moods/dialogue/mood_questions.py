"""Our own answers to "why are you sad?" and "I need you focused now"."""

from functools import partial
from typing import Final

from homeassistant.config_entries import ConfigEntry
from homeassistant.core import HomeAssistant, callback
from homeassistant.helpers.dispatcher import async_dispatcher_connect

from ..character.phrases import ByLanguage
from ..character.topics import family_of
from ..core.coordinator import MoodCoordinator
from ..core.phrase_picker import PhrasePicker
from ..core.signals import TURN_ENDED
from ..core.turn import Exchange, Outcome, Speaker, Turn
from ..history.history import History
from ..history.trend import is_significant
from ..mood.change import Cause
from ..mood.events import Focus
from ..mood.style import ReplyStyle
from ..mood.tuning import HOUR
from ..text.words import Words
from .agent import InnerAgent
from .request import Action, Reply, Request, Stance, joined
from .small_talk import SmallTalk

_FOCUS_FOR: Final = HOUR
# Three half-lives of her longest glow.
_EXPLAINS_FOR: Final = 4.5 * HOUR
_AT_REST: Final = 0.02
_LEANS: Final = 0.15


class MoodQuestions:
    """Answers from her history and her state, so that she never plays along."""

    def __init__(  # noqa: PLR0913, PLR0917
        self,
        hass: HomeAssistant,
        entry: ConfigEntry,
        coordinator: MoodCoordinator,
        history: History,
        agent: InnerAgent,
        small_talk: SmallTalk,
    ) -> None:
        """Answer for this character."""
        self._name = frozenset(Words(entry.title))
        self._coordinator = coordinator
        self._history = history
        self._agent = agent
        self._small_talk = small_talk
        self._picker = PhrasePicker()
        self._last: Turn | None = None
        entry.async_on_unload(
            async_dispatcher_connect(hass, TURN_ENDED.format(entry.entry_id), self._turn_ended)
        )

    async def async_handle(self, request: Request) -> Action | None:
        """Take a household turn that asks her to focus, or asks for her reasons."""
        turn = request.turn
        if turn.speaker is not Speaker.HOUSEHOLD or not self._coordinator.settings.moods:
            return None
        if self._is_only(turn, self._coordinator.rules.character.insight.asks_to_focus):
            return partial(self._async_focus, request)
        # A model with tools looks it up, and says it better.
        if request.stance is not Stance.ANSWER or self._agent.is_model_in_control:
            return None
        answer = self._asks_why(turn) and self._answer(turn)
        return partial(_async_reply, request, answer) if answer else None

    def _answer(self, turn: Turn) -> str | None:
        """Give her reason, or say how she really is if the question names another mood."""
        section = self._coordinator.rules.character.insight
        named = {
            tone
            for tone, words in section.true_of.items()
            if turn.message.words.contain(words.get(turn.language))
        }
        # The last of her tones is only a fallback.
        if named and named.isdisjoint(turn.style.tones[:-1] or named):
            denial = self._picker.pick(section.mistaken.get(turn.language))
            return joined(denial or "", self._small_talk.how_she_is(turn))
        return self._picker.pick(self._reason().get(turn.language))

    async def _async_focus(self, request: Request) -> Reply:
        self._coordinator.feed(Focus(_FOCUS_FOR))
        request.turn.style = ReplyStyle()
        phrases = self._coordinator.rules.character.insight.focused.get(request.turn.language)
        return await _async_reply(request, self._picker.pick(phrases) or "")

    @callback
    def _turn_ended(self, exchange: Exchange) -> None:
        """Remember the last turn: after "how are you?", a bare "why?" asks for her reasons."""
        self._last = exchange.turn

    def _asks_why(self, turn: Turn) -> bool:
        character, last = self._coordinator.rules.character, self._last
        section = character.insight
        if turn.message.topic == "how_are_you.why" and not turn.message.about_the_house:
            return True
        return self._is_only(turn, section.why, section.you, section.mood_words) or (
            last is not None
            and last.place == turn.place
            and self._is_only(turn, section.why)
            and (
                family_of(last.message.topic) in ("how_are_you", "and_you")
                or last.message.words.contain(character.how_are_you.get(turn.language))
            )
        )

    def _is_only(self, turn: Turn, *parts: ByLanguage) -> bool:
        """Return whether a message has a phrase of each part, and otherwise only padding."""
        if not all(turn.message.words.contain(part.get(turn.language)) for part in parts):
            return False
        padding = self._coordinator.rules.character.insight.padding
        known = self._name.union(*(part.words(turn.language) for part in (*parts, padding)))
        return known.issuperset(turn.message.words)

    def _reason(self) -> ByLanguage:
        """Return the words for the last significant shift that still shows."""
        offset, section = self._coordinator.state.offset, self._coordinator.rules.character.insight
        if max(abs(offset.energy), abs(offset.warmth)) < _AT_REST:
            return section.no_reason
        # One compliment after two insults is not why she is cross, nor the other way round.
        outweighed = Cause.KINDNESS if offset.warmth < 0 else Cause.HOSTILITY
        for entry in self._history.lately(_EXPLAINS_FOR):
            if is_significant(entry) and (entry.cause != outweighed or abs(offset.warmth) < _LEANS):
                return section.because.get(entry.cause, section.because.get("other", ByLanguage()))
        return section.no_reason


async def _async_reply(request: Request, speech: str) -> Reply:
    return Reply(request.say(speech), Outcome.OWN_SENTENCE)
