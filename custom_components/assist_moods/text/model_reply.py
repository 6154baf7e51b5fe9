"""Removes a reasoning model's thoughts from its reply."""

from itertools import batched
import re
from typing import Final

_THOUGHT_TAG: Final = re.compile(r"(?i)[<\[](/?)(?:think|thinking|thought|reasoning)[>\]]")


def without_thoughts(text: str) -> str:
    """Return what a reasoning model said aloud. Thoughts that never end leave nothing."""
    first, *rest = _THOUGHT_TAG.split(text)
    aloud, thinking = [first], False
    for closes, after in batched(rest, 2, strict=True):
        if closes:
            # Some chat templates open the tag themselves, so all before its end was thought.
            aloud = [*aloud, after] if thinking else [after]
        thinking = not closes
    return "".join(aloud).strip()
