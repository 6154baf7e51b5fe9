"""Nobody in need is ignored."""

from ..engine.character import Character
from ..reading.words import contains
from .turn import Turn


def can_tell_need(turn: Turn, character: Character) -> bool:
    """Return whether she would know a call for help in the turn's language."""
    return bool(character.walk_away.always_answer.get(turn.language))


def is_in_need(turn: Turn, character: Character) -> bool:
    """Return whether the message holds a phrase that always gets a full answer."""
    phrases = character.walk_away.always_answer
    return contains(turn.text, {*phrases.get(turn.language), *phrases.get("en")})


def is_about_the_house(turn: Turn, character: Character) -> bool:
    """Return whether the message seems to hold a command, or a question about a device."""
    return contains(turn.text, character.house_words.get(turn.language))
