"""The `chat` section of the moods file."""

from dataclasses import dataclass, field
from typing import Annotated, Literal

from probatio import Range

from .mannerisms import Chance
from .phrases import TEXT, ByLanguage, Phrases, Sayings

Seconds = Annotated[float, Range(0, 3600)]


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
