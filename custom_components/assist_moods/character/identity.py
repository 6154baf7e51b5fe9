"""Who a character is, as chosen in Settings: her name, preset, persona and pronouns."""

from dataclasses import dataclass
from enum import StrEnum
import re
from typing import Final

from .layers import Json

_BY_PRONOUNS: Final = re.compile(r"\{([^{}|]*)\|([^{}|]*)\|([^{}|]*)\}")


class Preset(StrEnum):
    """The shipped characters. `classic` is the default file, and each other a layer over it."""

    CLASSIC = "classic"
    BUTLER = "butler"
    GRUMP = "grump"
    SHIP = "ship"


class Pronouns(StrEnum):
    """In the order in which a moods file gives its choices: `{her|him|them}`."""

    SHE = "she"
    HE = "he"
    THEY = "they"


@dataclass(frozen=True, slots=True, kw_only=True)
class Identity:
    """What Settings say about her."""

    name: str = ""
    preset: Preset = Preset.CLASSIC
    persona: str = ""
    pronouns: Pronouns = Pronouns.SHE


def with_pronouns(value: Json, pronouns: Pronouns) -> Json:
    """Settle every `{her|him|them}` in a moods file's texts."""
    if isinstance(value, dict):
        return {key: with_pronouns(inner, pronouns) for key, inner in value.items()}
    if isinstance(value, list):
        return [with_pronouns(item, pronouns) for item in value]
    if isinstance(value, str) and "|" in value:
        choice = list(Pronouns).index(pronouns)
        return _BY_PRONOUNS.sub(lambda match: match.groups()[choice], value)
    return value
