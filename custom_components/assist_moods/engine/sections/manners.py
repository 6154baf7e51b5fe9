"""Her habits, at home and in chat rooms."""

from dataclasses import dataclass, field
from datetime import time
from typing import Annotated, Literal

from probatio import All, Coerce, Key, Match, Range

from ..phrases import TEXT, ByLanguage, Phrases, Sayings

type Period = Literal["sleep", "slow", "short"]

Chance = Annotated[float, Range(0, 1)]
Seconds = Annotated[float, Range(0, 3600)]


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


@dataclass(frozen=True, slots=True, kw_only=True)
class ChatChances:
    """How often she does each thing in a room. From `reaction` on, they are mannerisms."""

    keyword: Chance = 0.35
    random: Chance = 0.015
    voice_note: Chance = 0.04
    reaction: Chance = 0.12
    hesitation: Chance = 0.15
    bursts: Chance = 0.15
    typo: Chance = 0.06
    let_pass: Chance = 0.08
    remark: Chance = 0.05


@dataclass(frozen=True, slots=True, kw_only=True)
class ChatCommands:
    """The words that stop her, start her, and clear a room's history."""

    stop: Phrases = field(default_factory=ByLanguage)
    start: Phrases = field(default_factory=ByLanguage)
    clear: Phrases = field(default_factory=ByLanguage)


@dataclass(frozen=True, slots=True, kw_only=True)
class ChatSection:
    """The `chat` section of the moods file."""

    prompt: Annotated[str, TEXT] = "You are {name}, in a chat room."
    commands: ChatCommands = field(default_factory=ChatCommands)
    keywords: Phrases = field(default_factory=ByLanguage)
    cooldown: Seconds = 3
    chances: ChatChances = field(default_factory=ChatChances)
    keyboards: dict[str, Literal["qwerty", "qwertz", "azerty"]] = field(default_factory=dict)
    reactions: Sayings = field(default_factory=dict)
    remarks: Sayings = field(default_factory=dict)
    away_notice: Phrases = field(default_factory=ByLanguage)
