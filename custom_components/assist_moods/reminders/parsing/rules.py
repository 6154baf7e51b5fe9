"""Build larger phrases from classes of words, in one pass from the end of a sentence."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass, field
from itertools import product
from typing import Any

from .lexicon import Mark

type Rule = tuple[str, Callable[..., Any]]
"""A shape, and the function that gives its value, or None if the words make no sense together.

A shape is a row of classes. `a|b` is either, and `a?` may be left out. The function gets the value
of each class that has one, under the class's name, or under `name` if the shape says `a|b:name`.
"""


@dataclass(slots=True)
class _Node:
    branches: dict[str, dict[str, _Node]] = field(default_factory=dict)
    """By class, and then by the name under which its value is passed."""
    build: Callable[..., Any] | None = None


class Rules:
    """The ways to say one class of phrase, such as a time of day."""

    def __init__(self, name: str, *rules: Rule) -> None:
        """Take the class that the rules make."""
        self.name = name
        self._root = _Node()
        for shape, build in rules:
            for path in product(*map(_choices, shape.split())):
                node = self._root
                for word_class, key in filter(None, path):
                    node = node.branches.setdefault(word_class, {}).setdefault(key, _Node())
                node.build = node.build or build

    def mark(self, marks: list[dict[str, Mark]], start: int) -> None:
        """Mark the longest phrase that begins at a word. Later words must be marked already."""
        if marks[start].keys().isdisjoint(self._root.branches):
            return
        paths: list[tuple[_Node, int, dict[str, Any]]] = [(self._root, start, {})]
        best = marks[start].get(self.name, Mark(start))
        for node, index, values in paths:
            if node.build and index > best.end and (value := node.build(**values)) is not None:
                best = Mark(index, value)
            here = marks[index]
            for word_class in filter(here.__contains__, node.branches):
                end, given = here[word_class]
                for key, then in node.branches[word_class].items():
                    paths.append((then, end, values if given is None else values | {key: given}))
        if best.end > start:
            marks[start][self.name] = best


def apply(layers: Iterable[Rules], marks: list[dict[str, Mark]]) -> None:
    """Mark every phrase of a sentence. A layer may use earlier ones, and itself further on."""
    for start in reversed(range(len(marks))):
        for rules in layers:
            rules.mark(marks, start)


def _choices(item: str) -> list[tuple[str, str] | None]:
    classes, _, key = item.removesuffix("?").partition(":")
    choices = [(word_class, key or word_class) for word_class in classes.split("|")]
    return [*choices, None] if item.endswith("?") else [*choices]
