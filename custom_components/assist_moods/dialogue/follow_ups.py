"""Asks, at a later greeting, about something that she was told."""

from functools import partial
from typing import Final

from ..character.topics import family_of
from ..core.coordinator import MoodCoordinator
from ..core.phrase_picker import PhrasePicker
from ..core.turn import Speaker, Turn
from ..history.memories import Memories
from ..mood.events import SpokeUp
from ..mood.tuning import DAY, HOUR

_NOT_BEFORE: Final = 4 * HOUR
_NOT_AFTER: Final = 3 * DAY
_AT_MOST_EVERY: Final = 20 * HOUR


class FollowUps:
    """She asks once, and only the user or at the satellite that told her. She quotes nobody."""

    def __init__(self, coordinator: MoodCoordinator, memories: Memories) -> None:
        """Ask from these memories."""
        self._coordinator = coordinator
        self._memories = memories
        self._picker = PhrasePicker()

    def question(self, turn: Turn) -> str | None:
        """Return a question that is due, and count it as asked."""
        state, rules = self._coordinator.state, self._coordinator.rules
        signal = f"follow_up {turn.place}"
        if (
            not rules.settings.memory
            or turn.speaker is not Speaker.HOUSEHOLD
            or state.since(signal) < _AT_MOST_EVERY
        ):
            return None
        now, questions = state.when(state.at).timestamp(), rules.character.follow_ups
        since = now - min(_NOT_AFTER, state.since(signal))
        for memory in self._memories.latest_at(turn.place, since):
            phrases = questions.get(memory.topic) or questions.get(family_of(memory.topic))
            if not phrases:
                continue
            # Only the latest news counts: it may have overtaken the rest.
            if now - memory.time < _NOT_BEFORE:
                return None
            self._coordinator.defer(partial(self._coordinator.feed, SpokeUp(signal)))
            return self._picker.pick(phrases.get(turn.language))
        return None
