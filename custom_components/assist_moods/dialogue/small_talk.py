"""Her own replies to small talk that the built-in agent did not understand."""

from typing import Final

from homeassistant.components.conversation import ConversationResult
from homeassistant.helpers.intent import IntentResponseErrorCode

from ..character.phrases import Sayings, in_tone
from ..core.coordinator import MoodCoordinator
from ..core.phrase_picker import PhrasePicker
from ..core.turn import Turn

# A longer message probably asks for something as well, and deserves to hear that it failed.
_MOST_WORDS: Final = 8


class SmallTalk:
    """Picks replies from the moods file."""

    def __init__(self, coordinator: MoodCoordinator) -> None:
        """Reply for this character."""
        self._coordinator = coordinator
        self._picker = PhrasePicker()

    def reply(self, turn: Turn, result: ConversationResult) -> str | None:
        """Return her reply in place of the agent's error, if she has one."""
        message, character = turn.message, self._coordinator.rules.character
        # "My pleasure!" after "thanks, now lock the door" would sound as if she had.
        if turn.style.line is None or message.in_need or message.about_the_house:
            return None
        reading, replies = message.reading, character.replies
        is_short = len(turn.text.split()) <= _MOST_WORDS
        no_match = result.response.error_code is IntentResponseErrorCode.NO_INTENT_MATCH
        sayings: Sayings = {}
        if is_short and message.words.contain(character.how_are_you.get(turn.language)):
            sayings = replies["how_are_you"]
        elif reading and (reading.sure or no_match):
            # "You are wonderful" can half match a command, and come back as an unknown device.
            if reading.hostile:
                sayings = replies["insult"]
            elif reading.amends:
                sayings = replies["apology"]
            elif reading.rating > 1 or (reading.rating and is_short):
                sayings = replies["thanks" if reading.thanks else "compliment"]
        return self._picker.pick(in_tone(sayings, turn.style.tones, turn.language))
