"""Turning hassil templates into sentences."""

from collections.abc import Iterator, Mapping
from pathlib import Path
from random import Random

from hassil.expression import (
    Alternative,
    Expression,
    Group,
    ListReference,
    Permutation,
    RuleReference,
    TextChunk,
)


def sections(path: Path) -> Iterator[tuple[str, str]]:
    """Yield each line of a corpus or lexicon with the `# header` that it stands under."""
    header = ""
    for line in map(str.strip, path.read_text(encoding="utf-8").splitlines()):
        if line.startswith("#"):
            header = line.removeprefix("#").strip()
        elif line:
            yield header, line


def draw(expression: Expression, random: Random, named: Mapping[str, Expression]) -> str:
    """Return one sentence at random. hassil can only list them all, and some have billions.

    `named` holds the rules as `<rule>` and the lists as `{list}`. Any other list is a number.
    """
    match expression:
        case TextChunk():
            return expression.original_text
        case Alternative():
            return draw(random.choice(expression.items), random, named)
        case Permutation():
            items = random.sample(expression.items, len(expression.items))
            return " ".join(draw(item, random, named) for item in items)
        case Group():
            return "".join(draw(item, random, named) for item in expression.items)
        case RuleReference():
            return draw(named[f"<{expression.rule_name}>"], random, named)
        case _:
            values = isinstance(expression, ListReference) and named.get(
                f"{{{expression.list_name}}}"
            )
            return draw(values, random, named) if values else str(random.randint(1, 60))
