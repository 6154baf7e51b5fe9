"""How a reply reaches a chat room: in which pieces, and when."""

from dataclasses import dataclass
from itertools import pairwise
from random import Random
import re
from typing import Final

from ..character.phrases import in_tone
from ..text.language import base_language
from .room import ChatContext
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


def deliver(reply: str, wait: float, context: ChatContext, rng: Random) -> Delivery:
    """Plan a reply that she starts typing after `wait` seconds."""
    section = context.section
    chances = section.chances

    def happens(chance: float) -> bool:
        return rng.random() < chance * context.liveliness

    reactions = in_tone(section.reactions, context.tones, context.language)
    reaction = rng.choice(reactions) if reactions and happens(chances.reaction) else None
    if rng.random() < chances.voice_note:
        return Delivery((Piece(reply, round(wait, 1)),), reaction, voice_note=True)

    texts = _bursts(reply, rng) if happens(chances.bursts) else [reply]
    keyboard = section.keyboards.get(base_language(context.language), "qwerty")
    if happens(chances.typo) and (slip := mistype(texts[-1], keyboard, rng)):
        texts[-1:] = slip[0], f"*{slip[1]}"
    if context.hesitations and happens(chances.hesitation):
        texts[0] = f"{rng.choice(context.hesitations)} {texts[0]}"

    pieces = []
    for text in texts:
        typing = min(_LONGEST_TYPING, _SECONDS_A_CHARACTER * len(text)) * context.liveliness
        pieces.append(Piece(text, round(wait + typing, 1), round(typing, 1)))
        wait = 0.0
    return Delivery(tuple(pieces), reaction)


def _bursts(reply: str, rng: Random) -> list[str]:
    """Cut a reply in two or three, between sentences."""
    ends = [] if "`" in reply else [end.end() for end in _SENTENCE_END.finditer(reply)]
    cuts = sorted(rng.sample(ends, min(len(ends), rng.randint(1, 2))))
    return [reply[start:end].strip() for start, end in pairwise([0, *cuts, len(reply)])]
