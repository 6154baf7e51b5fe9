"""Our own answers to "why are you sad?" and "I need you focused now"."""

from typing import Final

from homeassistant.util import dt as dt_util

from ..engine.events import Focus
from ..engine.figures import HOUR
from ..engine.manner import Manner
from ..reading.words import contains, normalise
from ..turns.agent import InnerAgent
from ..turns.lines import Lines
from ..turns.mind import Mind
from ..turns.turn import Exchange, Speaker, Turn
from .history import History

# A longer message asks for something else as well, which only the agent can do.
_MOST_WORDS: Final = 9
_FILLER_WORDS: Final = 3
_FOCUS_FOR: Final = HOUR
# Three half-lives of her longest glow.
_EXPLAINS_FOR: Final = 4.5 * HOUR


class InsightSentences:
    """Needs no model."""

    def __init__(self, mind: Mind, history: History, agent: InnerAgent) -> None:
        """Answer for this character."""
        self._mind = mind
        self._history = history
        self._agent = agent
        self._lines = Lines()
        self._last: Turn | None = None

    def note(self, exchange: Exchange) -> None:
        """Remember the last turn: after "how are you?", a bare "why?" is ours."""
        self._last = exchange.turn

    async def async_answer(self, turn: Turn) -> str | None:
        """Return the reply, if the words are ours."""
        rules, words = self._mind.rules, len(turn.text.split())
        if turn.speaker is not Speaker.HOUSEHOLD or not rules.settings.moods or words > _MOST_WORDS:
            return None
        section, language = rules.character.insight, turn.language
        phrases = section.asks_to_focus.get(language)
        if contains(turn.text, phrases) and any(
            words - len(phrase.split()) <= _FILLER_WORDS and contains(turn.text, [phrase])
            for phrase in phrases
        ):
            self._mind.feed(Focus(_FOCUS_FOR))
            turn.manner = Manner()
            return self._lines.pick(section.focused.get(language)) or ""
        # A model with tools looks it up, and says it better.
        if turn.silent or self._agent.is_model_in_control or not self._asks_why(turn):
            return None
        shift = self._history.last_shift
        if shift and dt_util.utcnow().timestamp() - shift.time < _EXPLAINS_FOR:
            because = section.because.get(shift.cause) or section.because.get("other")
            return self._lines.pick(because.get(language) if because else [])
        return self._lines.pick(section.no_reason.get(language))

    def _asks_why(self, turn: Turn) -> bool:
        character, last = self._mind.rules.character, self._last
        section, language = character.insight, turn.language
        if not contains(turn.text, section.why.get(language)):
            return False
        if normalise(turn.text) in map(normalise, section.why.get(language)):
            return (
                last is not None
                and last.place == turn.place
                and contains(last.text, character.how_are_you.get(language))
            )
        return contains(turn.text, section.you.get(language)) and contains(
            turn.text, section.mood_words.get(language)
        )
