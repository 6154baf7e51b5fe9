"""The words that a model may answer with. Small models choose words far better than numbers."""

from collections.abc import Sequence
from dataclasses import dataclass
from enum import StrEnum, auto
from typing import Final

NO_FEELING: Final = "none"


class About(StrEnum):
    """Who a message is about. Asking this first keeps swearing at the printer off her."""

    ASSISTANT = auto()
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


def choices(feelings: Sequence[str]) -> dict[str, list[str]]:
    """Return the keys of an answer, in the order to write them, with the words each allows."""
    return {
        "about": [word.value for word in About],
        "tone": [word.value for word in Tone],
        "energy": [word.value for word in Energy],
        "feeling": list(dict.fromkeys([NO_FEELING, *feelings])),
    }
