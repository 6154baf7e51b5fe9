"""How a reply reaches a chat room: in which pieces, and when."""

from dataclasses import dataclass
from itertools import pairwise
from random import Random
import re
from typing import Final

from ..engine.phrases import in_tone
from .room import Setting
from .typos import mistype

_SENTENCE_END: Final = re.compile(r"(?<=[^\W\d][.!?])\s+")
_SECONDS_A_CHARACTER: Final = 0.04
_LONGEST_TYPING: Final = 6.0


@dataclass(frozen=True, slots=True)
class Piece:
    """One message to send."""

    text: str
    delay: float = 0.0
    """Seconds to wait before sending it, counted from the one before."""
    typing: float = 0.0
    """For how many of those seconds, the last ones, she is seen typing."""


@dataclass(frozen=True, slots=True)
class Delivery:
    """All that a bridge is to do."""

    messages: tuple[Piece, ...] = ()
    reaction: str | None = None
    voice_note: bool = False


def deliver(reply: str, wait: float, setting: Setting, dice: Random) -> Delivery:
    """Plan a reply that she starts typing after `wait` seconds."""
    section = setting.section
    chances = section.chances

    def happens(chance: float) -> bool:
        return dice.random() < chance * setting.liveliness

    reactions = in_tone(section.reactions, setting.tones, setting.language)
    reaction = dice.choice(reactions) if reactions and happens(chances.reaction) else None
    if dice.random() < chances.voice_note:
        return Delivery((Piece(reply, round(wait, 1)),), reaction, voice_note=True)

    texts = _bursts(reply, dice) if happens(chances.bursts) else [reply]
    keyboard = section.keyboards.get(setting.language.partition("-")[0], "qwerty")
    if happens(chances.typo) and (slip := mistype(texts[-1], keyboard, dice)):
        texts[-1:] = slip[0], f"*{slip[1]}"
    if setting.hesitations and happens(chances.hesitation):
        texts[0] = f"{dice.choice(setting.hesitations)} {texts[0]}"

    pieces = []
    for text in texts:
        typing = min(_LONGEST_TYPING, _SECONDS_A_CHARACTER * len(text)) * setting.liveliness
        pieces.append(Piece(text, round(wait + typing, 1), round(typing, 1)))
        wait = 0.0
    return Delivery(tuple(pieces), reaction)


def _bursts(reply: str, dice: Random) -> list[str]:
    """Cut a reply in two or three, between sentences."""
    ends = [] if "`" in reply else [end.end() for end in _SENTENCE_END.finditer(reply)]
    cuts = sorted(dice.sample(ends, min(len(ends), dice.randint(1, 2))))
    return [reply[start:end].strip() for start, end in pairwise([0, *cuts, len(reply)])]
