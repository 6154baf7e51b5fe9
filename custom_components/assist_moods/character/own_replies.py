"""A household's own "when I say ... she answers ..." pairs."""

from dataclasses import dataclass, field
from typing import Annotated

from probatio import Key

from .phrases import ByLanguage, Phrases, Sayings


@dataclass(frozen=True, slots=True, kw_only=True)
class OwnReply:
    """Some phrases, and what she answers to any of them."""

    when: Phrases
    reply: Phrases = field(default_factory=ByLanguage)
    by_mood: Annotated[Sayings, Key(description="Replies for a mood or tone, before `reply`.")] = (
        field(default_factory=dict)
    )
