"""Adds a few words in her mood around a built-in answer, which has no prompt to carry it."""

from random import Random
from typing import Final

from homeassistant.components.conversation import ConversationResult
from homeassistant.helpers.intent import IntentResponseType

from ..character.phrases import fill, in_tone
from ..core.coordinator import MoodCoordinator
from ..core.phrase_picker import PhrasePicker
from ..core.results import is_answer, speech_of
from ..core.turn import Turn
from .mannerisms import Mannerisms
from .request import with_full_stop

_ANSWER: Final = "{answer}"


class Flourishes:
    """The answer itself always stays whole."""

    def __init__(
        self, coordinator: MoodCoordinator, mannerisms: Mannerisms, rng: Random, *, has_model: bool
    ) -> None:
        """Take whether the home's agent is a model."""
        self._coordinator = coordinator
        self._mannerisms = mannerisms
        self._rng = rng
        self._has_model = has_model
        self._picker = PhrasePicker()

    def around(self, turn: Turn, result: ConversationResult) -> str | None:
        """Return the answer with a flourish or a hesitation, if it gets one. Errors never do."""
        response, answer, settings = result.response, speech_of(result), self._coordinator.settings
        if (
            turn.style.line is None
            or turn.style.brief
            or turn.message.in_need
            or not is_answer(result)
            or response.failed_results
            or settings.intensity == 0
        ):
            return None
        speech = answer
        # Beside a model, words around a local answer are a mannerism.
        may_flourish = not self._has_model or settings.mannerisms
        if may_flourish and 100 * self._rng.random() < settings.chattiness:
            is_yes_or_no = response.response_type is IntentResponseType.QUERY_ANSWER
            speech = self._flourish(answer, turn, is_yes_or_no=is_yes_or_no)
        speech = self._mannerisms.hesitate(turn, speech)
        return None if speech == answer else speech

    def _flourish(self, answer: str, turn: Turn, *, is_yes_or_no: bool) -> str:
        character = self._coordinator.rules.character
        # "Of course!" would contradict "No, unlocked".
        sayings = character.query_flourishes if is_yes_or_no else character.flourishes
        phrase = self._picker.pick(in_tone(sayings, turn.style.tones, turn.language))
        if phrase is None:
            return answer
        if _ANSWER not in phrase:
            phrase = f"{phrase} {_ANSWER}"
        return fill(phrase, answer=with_full_stop(answer))
