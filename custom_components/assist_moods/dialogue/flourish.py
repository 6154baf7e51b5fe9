"""Adds a few words in her mood around a built-in answer, which has no prompt to carry it."""

from typing import Final

from homeassistant.components.conversation import ConversationResult
from homeassistant.helpers.intent import IntentResponseType

from ..character.phrases import fill, in_tone
from ..core.coordinator import MoodCoordinator
from ..core.phrase_picker import PhrasePicker
from ..core.results import speech_of
from ..core.turn import Turn
from .mannerisms import Mannerisms
from .request import Request

_ANSWER: Final = "{answer}"
_SENTENCE_ENDS: Final = tuple(".!?…。")


class Flourishes:
    """The answer itself always stays whole."""

    def __init__(
        self, coordinator: MoodCoordinator, mannerisms: Mannerisms, *, has_model: bool
    ) -> None:
        """Take whether the home's agent is a model."""
        self._coordinator = coordinator
        self._mannerisms = mannerisms
        self._has_model = has_model
        self._picker = PhrasePicker()

    def add(self, request: Request, result: ConversationResult) -> ConversationResult:
        """Return the result with any flourish and hesitation. Errors and emergencies get none."""
        turn, response, speech = request.turn, result.response, speech_of(result)
        if (
            turn.style.line is None
            or turn.style.brief
            or turn.message.in_need
            or not speech
            or response.response_type is IntentResponseType.ERROR
            or response.failed_results
        ):
            return result
        # Beside a model, words around a local answer are a mannerism.
        if not self._has_model or self._coordinator.settings.mannerisms:
            is_yes_or_no = response.response_type is IntentResponseType.QUERY_ANSWER
            speech = self._around(speech, turn, is_yes_or_no=is_yes_or_no)
        return request.say(self._mannerisms.hesitate(turn, speech), response)

    def _around(self, answer: str, turn: Turn, *, is_yes_or_no: bool) -> str:
        character = self._coordinator.rules.character
        # "Of course!" would contradict "No, unlocked".
        sayings = character.query_flourishes if is_yes_or_no else character.flourishes
        phrase = self._picker.pick(in_tone(sayings, turn.style.tones, turn.language))
        if phrase is None:
            return answer
        if _ANSWER not in phrase:
            phrase = f"{phrase} {_ANSWER}"
        if not answer.endswith(_SENTENCE_ENDS):
            answer += "."
        return fill(phrase, answer=answer)
