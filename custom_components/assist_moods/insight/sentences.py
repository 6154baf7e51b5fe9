"""Our own answers to "why are you sad?" and "I need you focused now"."""

from itertools import takewhile
from typing import Final

from homeassistant.util import dt as dt_util

from ..engine.change import Cause
from ..engine.events import Focus
from ..engine.figures import HOUR
from ..engine.manner import Manner
from ..engine.phrases import ByLanguage
from ..memory.trend import is_significant
from ..reading.words import contains, normalise
from ..turns.agent import InnerAgent
from ..turns.lines import Lines
from ..turns.mind import Mind
from ..turns.turn import Exchange, Speaker, Turn
from .history import History

_FOCUS_FOR: Final = HOUR
# Three half-lives of her longest glow.
_EXPLAINS_FOR: Final = 4.5 * HOUR
_AT_REST: Final = 0.02
_LEANS: Final = 0.15


class InsightSentences:
    """Takes a message only if every word of it is accounted for. Anything more is the agent's."""

    def __init__(self, name: str, mind: Mind, history: History, agent: InnerAgent) -> None:
        """Answer for this character."""
        self._name = frozenset(normalise(name).split())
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
        if turn.speaker is not Speaker.HOUSEHOLD or not self._mind.rules.settings.moods:
            return None
        section = self._mind.rules.character.insight
        if self._is_only(turn, section.asks_to_focus):
            self._mind.feed(Focus(_FOCUS_FOR))
            turn.manner = Manner()
            return self._lines.pick(section.focused.get(turn.language)) or ""
        # A model with tools looks it up, and says it better.
        if turn.silent or self._agent.is_model_in_control or not self._asks_why(turn):
            return None
        return self._lines.pick(self._reason().get(turn.language))

    def _asks_why(self, turn: Turn) -> bool:
        character, last = self._mind.rules.character, self._last
        section = character.insight
        return self._is_only(turn, section.why, section.you, section.mood_words) or (
            last is not None
            and last.place == turn.place
            and self._is_only(turn, section.why)
            and contains(last.text, character.how_are_you.get(turn.language))
        )

    def _is_only(self, turn: Turn, *parts: ByLanguage) -> bool:
        """Return whether a message has a phrase of each part, and otherwise only padding."""
        if not all(contains(turn.text, part.get(turn.language)) for part in parts):
            return False
        padding = self._mind.rules.character.insight.padding
        known = self._name.union(*(part.words(turn.language) for part in (*parts, padding)))
        return known.issuperset(normalise(turn.text).split())

    def _reason(self) -> ByLanguage:
        """Return the words for the last significant shift that still shows."""
        offset, section = self._mind.state.offset, self._mind.rules.character.insight
        if max(abs(offset.energy), abs(offset.warmth)) < _AT_REST:
            return section.no_reason
        # One compliment after two insults is not why she is cross, nor the other way round.
        outweighed = Cause.KINDNESS if offset.warmth < 0 else Cause.HOSTILITY
        start = dt_util.utcnow().timestamp() - _EXPLAINS_FOR
        for entry in takewhile(lambda e: e.time >= start, reversed(self._history.entries)):
            if is_significant(entry) and (entry.cause != outweighed or abs(offset.warmth) < _LEANS):
                return section.because.get(entry.cause, section.because.get("other", ByLanguage()))
        return section.no_reason
