"""Finds the line of a to-do item's description that says how it repeats."""

from collections.abc import Collection
from contextlib import suppress
import re
from typing import Final, NamedTuple

from ..core.errors import invalid
from .language import Language
from .parsing.when import When
from .repeat import Repeat

# Words that announce a repeat in any of our languages, and words that only may.
_EVERY: Final = re.compile(r"(every|jede[nrs]?|chaque|cada|elke?|iedere?)\b", re.IGNORECASE)
_ALL: Final = re.compile(r"(each|alle|tou(te)?s les|tod[oa]s l[oa]s|om de) \d", re.IGNORECASE)
_LONGEST_OPENING: Final = 4


class RepeatLine(NamedTuple):
    """A line that says that an item repeats."""

    text: str
    when: When


def split(
    description: str, language: Language, known_notes: Collection[str]
) -> tuple[RepeatLine | None, str]:
    """Return the line with the repeat, and the other lines. Run it in the executor.

    Raises a translated error that quotes a line which promises a repeat that cannot be kept.
    Lines that are `known_notes` stay notes.
    """
    found, notes = None, []
    for line in description.splitlines():
        text = line.strip()
        when = None if line in known_notes else _repeat_in(text, language)
        if when and not found:
            found = RepeatLine(text, when)
        elif when or (line not in known_notes and _looks_like_a_repeat(text, language)):
            raise invalid("unclear_repeat", line=text)
        else:
            notes.append(line)
    return found, "\n".join(notes)


def _repeat_in(text: str, language: Language) -> When | None:
    if (when := language.grammar.time_alone(text)) and when.unit:
        return when
    # The English forms of the action's `repeat` work in every home, but a day alone is a note.
    if text.lower().startswith("every ") or text.lower().endswith("ly"):
        with suppress(ValueError):
            repeat = Repeat.parse(text)
            return When(unit=repeat.unit, every=repeat.every, weekdays=repeat.days)
    return None


def _looks_like_a_repeat(text: str, language: Language) -> bool:
    if _EVERY.match(text) or _ALL.match(text):
        return True
    # "Daily, with food" does, and "Daily Mail" does not.
    words = text.split()
    openings = {" ".join(words[:count]) for count in range(2, _LONGEST_OPENING + 1)}
    openings.add(re.split(r"[,;:(]| - ", text)[0].strip())
    return any(_repeat_in(opening, language) for opening in openings if opening)
