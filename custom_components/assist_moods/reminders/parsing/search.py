"""Find a reminder by its words, as people recall them: "my pill reminder" for "take the pills"."""

from typing import Final

from ...text.words import Words

# Plurals and other endings of all five languages. A stray match costs less than five lists.
_ENDINGS: Final = frozenset(
    {"", "s", "es", "x", "e", "n", "en", "er", "ing", "ed", "r", "je", "len"}
)
_SHORTEST_STEM: Final = 3
_SHORTEST_PART: Final = 5


def likeness(words: str, message: str) -> float:
    """Return the share of the words that the message has, from 0 to 1."""
    wanted, had = Words(words), Words(message)
    if wanted.contain([message]):
        return 1
    terms, present = set(wanted), set(had)
    found = sum(any(_is_like(term, word) for word in present) for term in terms)
    return found / len(terms) if terms else 0


def _is_like(one: str, other: str) -> bool:
    short, long = sorted((one, other), key=len)
    if len(short) < _SHORTEST_STEM:
        return short == long
    if long.startswith(short) and long.removeprefix(short) in _ENDINGS:
        return True
    # "Zahnarzt" is in "Zahnarzttermin", and "medicine" begins like "medication".
    return len(short) >= _SHORTEST_PART and (
        short in long or long.startswith(short[:_SHORTEST_PART])
    )
