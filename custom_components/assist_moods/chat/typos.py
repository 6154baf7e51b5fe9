"""Makes a plausible typing mistake."""

from random import Random
import re
from typing import Final

KEYBOARDS: Final = {
    "qwerty": ("qwertyuiop", "asdfghjkl", "zxcvbnm"),
    "qwertz": ("qwertzuiopü", "asdfghjklöä", "yxcvbnm"),
    "azerty": ("azertyuiop", "qsdfghjklm", "wxcvbn"),
}

# Letters alone between spaces, so never part of a number, a link, an address or a name.
_PLAIN_WORD: Final = re.compile(r"(?<!\S)[^\W\d_]{4,}(?=[,.!?]?(?!\S))")


def mistype(text: str, keyboard: str, rng: Random) -> tuple[str, str] | None:
    """Return the text with one word mistyped, and that word as it was meant, if any will do."""
    if "`" in text or not (words := [w for w in _PLAIN_WORD.finditer(text) if w[0].islower()]):
        return None
    found = rng.choice(words)
    word = found[0]
    at = rng.randrange(1, len(word) - 1)
    slips = [word[:at] + key + word[at + 1 :] for key in _neighbours(word[at], keyboard)]
    if word[at] != word[at + 1]:
        slips.append(word[:at] + word[at + 1] + word[at] + word[at + 2 :])
    if not slips:
        return None
    return text[: found.start()] + rng.choice(slips) + text[found.end() :], word


def _neighbours(letter: str, keyboard: str) -> list[str]:
    return [
        key
        for row in KEYBOARDS[keyboard]
        if (at := row.find(letter)) >= 0
        for key in row[max(0, at - 1) : at] + row[at + 1 : at + 2]
    ]
