"""The `mannerisms` section of the moods file."""

from dataclasses import dataclass, field
from datetime import time
from typing import Annotated, Literal

from probatio import All, Coerce, Key, Match, Range

from .phrases import ByLanguage, Phrases, Sayings

type Period = Literal["sleep", "slow", "short"]

Chance = Annotated[float, Range(0, 1)]


class TimeOfDay(time):
    """A time as the moods file gives it."""

    def __new__(cls, text: str) -> TimeOfDay:  # noqa: PYI034
        """Read `7:30`, `07:30` or `24:00`."""
        hour, minute = map(int, text.split(":")[:2])
        return super().__new__(cls, hour % 24, minute)


_TIME = Match(r"^(([01]?\d|2[0-3]):[0-5]\d|24:00)(:00)?$", msg="expected a time such as 23:30")
Time = Annotated[TimeOfDay, All(str, _TIME, Coerce(TimeOfDay))]


@dataclass(frozen=True, slots=True, kw_only=True)
class Span:
    """A part of the day, which may cross midnight."""

    period: Literal["sleep", "slow", "short"]
    start: Time
    end: Time


@dataclass(frozen=True, slots=True, kw_only=True)
class MannerismSection:
    """The `mannerisms` section of the moods file."""

    schedule: list[Span] = field(default_factory=list)
    brief_line: Annotated[str, Key(description="Joins the prompt line during the schedule.")] = ""
    hesitation_chance: Chance = 0.15
    hesitations: Phrases = field(default_factory=ByLanguage)
    remark_chance: Chance = 0.03
    remarks_per_day: Annotated[int, Range(0, 24)] = 2
    remarks: Sayings = field(default_factory=dict)
    common_words: Annotated[Phrases, Key(description="Words that are no subject.")] = field(
        default_factory=ByLanguage
    )
