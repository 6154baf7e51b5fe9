"""What a reader makes of one exchange."""

from dataclasses import dataclass
from enum import StrEnum
from typing import Any, Literal

type ReaderKind = Literal["builtin", "model"]


class Need(StrEnum):
    """Whether a message shows that someone needs help."""

    NONE = "none"
    MAYBE = "maybe"
    SURE = "sure"


class NeedKind(StrEnum):
    """What is wrong."""

    MEDICAL = "medical"
    ACCIDENT = "accident"
    FIRE = "fire"
    INTRUDER = "intruder"
    VIOLENCE = "violence"
    CHILD = "child"
    SELF_HARM = "self_harm"
    HELP = "help"
    """A call for help that does not say why."""


@dataclass(frozen=True, slots=True, kw_only=True)
class Reading:
    """A reader's verdict. It holds nobody's words."""

    rating: int = 0
    """How warm the user's message is, 0 to 3."""

    hostile: bool = False
    """Meant to hurt her. Bluntness and swearing at something else are not."""

    amends: bool = False
    """The user is making up."""

    thanks: bool = False
    """The warmth is thanks rather than a compliment, which decides how she replies."""

    energy: int = 0
    """Whether the exchange wore her (-1) or livened her (1)."""

    feeling: str | None = None
    """A feeling from the moods file."""

    confidence: float = 0.0
    """0 to 1."""

    sure: bool = False
    """Confident enough to stand in for a failed model reader, and to outrank one on hostility."""

    source: ReaderKind = "builtin"

    need: Need = Need.NONE

    need_kind: NeedKind | None = None
    """The likeliest kind, unless the sign of need is faint."""

    topic: str | None = None
    """The family of small talk, and perhaps a finer kind after a dot: `about_her.age`."""

    def as_dict(self) -> dict[str, Any]:
        """Return the reading as actions report it."""
        return {
            "rating": self.rating,
            "hostile": self.hostile,
            "amends": self.amends,
            "energy": self.energy,
            "feeling": self.feeling,
            "confidence": round(self.confidence, 2),
            "source": self.source,
            "need": self.need.value,
            "topic": self.topic,
        }
