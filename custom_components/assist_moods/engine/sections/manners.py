"""Her habits, at home and in chat rooms."""

from dataclasses import dataclass


@dataclass(frozen=True, slots=True, kw_only=True)
class MannerismSection:
    """The `mannerisms` section of the moods file."""


@dataclass(frozen=True, slots=True, kw_only=True)
class ChatSection:
    """The `chat` section of the moods file."""
