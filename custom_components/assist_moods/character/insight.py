"""What she says about her own moods."""

from dataclasses import dataclass, field
from typing import Annotated

from probatio import Key

from .phrases import ByLanguage, Phrases, Sayings


@dataclass(frozen=True, slots=True, kw_only=True)
class CheckIn:
    """How she asks for a check-in."""

    low: Phrases = field(default_factory=ByLanguage)
    errors: Phrases = field(default_factory=ByLanguage)


@dataclass(frozen=True, slots=True, kw_only=True)
class InsightSection:
    """The `insight` section of the moods file.

    A message asks for her reasons when it has one each of `why`, `you` and `mood_words`, and
    nothing else but `padding`.
    """

    why: Phrases = field(default_factory=ByLanguage)
    you: Phrases = field(default_factory=ByLanguage)
    mood_words: Phrases = field(default_factory=ByLanguage)
    padding: Phrases = field(default_factory=ByLanguage)
    because: Annotated[Sayings, Key(description="Her answer, by cause.")] = field(
        default_factory=dict
    )
    true_of: Annotated[
        Sayings, Key(description="The `mood_words` that are true of each mood or tone.")
    ] = field(default_factory=dict)
    mistaken: Annotated[Phrases, Key(description="Her answer when the word is not true.")] = field(
        default_factory=ByLanguage
    )
    no_reason: Phrases = field(default_factory=ByLanguage)
    asks_to_focus: Phrases = field(default_factory=ByLanguage)
    focused: Phrases = field(default_factory=ByLanguage)
    check_in: CheckIn = field(default_factory=CheckIn)
