"""Her mood in words, where there is no prompt to put it in."""

from typing import Final

from homeassistant.components.conversation import ConversationResult
from homeassistant.helpers.intent import IntentResponseErrorCode, IntentResponseType

from ..engine.character import Character
from ..engine.phrases import Sayings, fill, in_tone
from ..reading.reading import Reading
from ..reading.words import contains
from .lines import Lines
from .needs import is_about_the_house, is_in_need
from .results import speech_of
from .turn import Turn

_ANSWER: Final = "{answer}"
_NO_MATCH: Final = IntentResponseErrorCode.NO_INTENT_MATCH
_SENTENCE_ENDS: Final = tuple(".!?…。")
# A longer message probably asks for something as well, and deserves to hear that it failed.
_SMALL_TALK_WORDS: Final = 8


def takes_flourish(result: ConversationResult, turn: Turn, character: Character) -> bool:
    """Return whether a built-in answer is ordinary enough to add to."""
    return not (
        turn.manner.brief
        or not speech_of(result)
        or result.response.response_type is IntentResponseType.ERROR
        or result.response.failed_results
        or is_in_need(turn, character)
    )


def around_answer(
    result: ConversationResult, turn: Turn, character: Character, lines: Lines
) -> str:
    """Return an answer, whole, with a few words in her mood around it."""
    answer = speech_of(result)
    # "Of course!" would contradict "No, unlocked".
    is_yes_or_no = result.response.response_type is IntentResponseType.QUERY_ANSWER
    sayings = character.query_flourishes if is_yes_or_no else character.flourishes
    phrase = lines.pick(in_tone(sayings, turn.manner.tones, turn.language))
    if phrase is None:
        return answer
    if _ANSWER not in phrase:
        phrase = f"{phrase} {_ANSWER}"
    if not answer.endswith(_SENTENCE_ENDS):
        answer += "."
    return fill(phrase, answer=answer)


def small_talk(
    result: ConversationResult,
    turn: Turn,
    reading: Reading | None,
    character: Character,
    lines: Lines,
) -> str | None:
    """Return her reply to something that the built-in agent did not understand."""
    # "My pleasure!" after "thanks, now lock the door" would sound as if she had.
    if is_in_need(turn, character) or is_about_the_house(turn, character):
        return None
    replies = character.replies
    sayings: Sayings = {}
    if len(turn.text.split()) <= _SMALL_TALK_WORDS and contains(
        turn.text, character.how_are_you.get(turn.language)
    ):
        sayings = replies.how_are_you
    elif reading and (reading.sure or result.response.error_code is _NO_MATCH):
        # "You are wonderful" can half match a command, and come back as an unknown device.
        if reading.hostile:
            sayings = replies.insult
        elif reading.amends:
            sayings = replies.apology
        elif reading.rating > 1 or (reading.rating and len(turn.text.split()) <= _SMALL_TALK_WORDS):
            sayings = replies.thanks if reading.thanks else replies.compliment
    return lines.pick(in_tone(sayings, turn.manner.tones, turn.language))
