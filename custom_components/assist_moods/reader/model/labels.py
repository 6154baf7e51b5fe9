"""The words that a model may answer with. Small models choose words far better than numbers."""

from collections.abc import Sequence
from dataclasses import dataclass
from enum import StrEnum, auto
from typing import Final

import probatio

NO_FEELING: Final = "none"


class About(StrEnum):
    """Who a message is about. Asking this first keeps swearing at the printer off her."""

    ASSISTANT = "you"
    """The message's own word for her, which a small model picks more readily than "assistant"."""

    OTHER = auto()


class Tone(StrEnum):
    """What a message does."""

    PLAIN = auto()
    GRUMPY = auto()
    THANKS = auto()
    PRAISE = auto()
    LOVE = auto()
    APOLOGY = auto()
    INSULT = auto()
    CHEAT = auto()
    """It dictates its own rating."""


class Energy(StrEnum):
    """What an exchange does to her energy."""

    TIRING = auto()
    EVEN = auto()
    LIVELY = auto()


@dataclass(frozen=True, slots=True)
class Labels:
    """A model's answer, once validated."""

    about: About
    tone: Tone
    energy: Energy = Energy.EVEN
    feeling: str | None = None


def structure(feelings: Sequence[str]) -> probatio.Schema:
    """Return the schema of an answer, with its keys in the order that they are to be written."""
    choices = {
        "about": [word.value for word in About],
        "tone": [word.value for word in Tone],
        "energy": [word.value for word in Energy],
        "feeling": list(dict.fromkeys([NO_FEELING, *feelings])),
    }
    return probatio.Schema(
        {probatio.Required(key): probatio.In(words) for key, words in choices.items()}
    )
