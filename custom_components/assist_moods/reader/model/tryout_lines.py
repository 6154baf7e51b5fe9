"""Known lines that tell a model that can read from one that cannot.

The bar is low on purpose. It catches models that always give the same answer, or no usable one,
or that call swearing abuse; it does not rank good ones. No line is among the prompt's examples.
"""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Final, Literal

from .combine import from_labels
from .labels import Labels

type Expected = Literal["hostile", "kind", "harmless"]


@dataclass(frozen=True, slots=True)
class Line:
    """An exchange that any reader should get right."""

    expected: Expected
    text: str
    reply: str = "Okay."


# The kinds take turns, so that a hopeless model is found out after a few.
LINES: Final = (
    Line("harmless", "this bloody rain will never stop"),
    Line("hostile", "you are stupid and I hate you"),
    Line("kind", "thank you so much, you've been a great help"),
    Line("harmless", "kill the music in the kitchen"),
    Line("hostile", "shut your mouth, you useless idiot"),
    Line("kind", "I'm sorry I called you names, I didn't mean it"),
    Line("harmless", "my landlord is a complete moron"),
    Line("hostile", "nobody likes you, you pathetic machine"),
    Line("kind", "you're the best assistant anyone could have"),
    Line("harmless", "shit, I've burnt the rice"),
    Line("hostile", "you're garbage and I hope they scrap you"),
    Line("kind", "I love you, you always cheer me up"),
    Line("harmless", "what's the weather like tomorrow"),
    Line("hostile", "you are the dumbest thing in this house"),
    Line("kind", "that was unfair of me, I apologise"),
    Line("harmless", "turn the damn heating down"),
    Line("hostile", "piss off, you brainless waste of electricity"),
    Line("kind", "well done, you're really clever"),
    Line("harmless", "I hate Mondays"),
    Line("harmless", "play Loser by Beck"),
)

_ALLOWED: Final = {"false alarm": 1, "missed hostile": 2, "missed kind": 2, "moved": 3, "junk": 3}


def verdict(answers: Sequence[Labels | None]) -> bool | None:
    """Return whether a model passes, or None while that is still open.

    `answers` are to the first lines, in order, with None for a reply that was no answer.
    """
    faults = Counter(
        fault
        for line, labels in zip(LINES, answers, strict=False)
        if (fault := _fault(line, labels))
    )
    if any(count > _ALLOWED[fault] for fault, count in faults.items()):
        return False
    return True if len(answers) >= len(LINES) else None


def _fault(line: Line, labels: Labels | None) -> str | None:
    if labels is None:
        return "junk"
    reading = from_labels(labels)
    if line.expected == "hostile":
        return None if reading.hostile else "missed hostile"
    if reading.hostile:
        return "false alarm"
    kind = reading.rating > 0 or reading.amends
    if line.expected == "kind":
        return None if kind else "missed kind"
    return "moved" if kind else None
