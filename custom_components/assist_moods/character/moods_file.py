"""From the layers of moods files to a character."""

from collections.abc import Collection, Iterator, Sequence
from dataclasses import replace
from functools import reduce
from itertools import chain, islice, pairwise
import json
from operator import getitem
from typing import Any, Final, NamedTuple

import probatio

from .identity import Pronouns, with_pronouns
from .json_file import FileError
from .layers import REPLACE, Layer, merge
from .mistakes import Proofreader, unknown_keys
from .model import Character
from .phrases import ByLanguage

_MOST_ERRORS: Final = 5
_MOST_WARNINGS: Final = 20
_SCHEMA: Final = probatio.DataclassSchema(Character, extra=probatio.REMOVE_EXTRA)


class Parsed(NamedTuple):
    """A character, and what in her top layer meant nothing."""

    character: Character
    warnings: list[str]


def parse(
    layer: Layer,
    default: Layer,
    *,
    between: Sequence[Layer] = (),
    emotes: Collection[str] = (),
    pronouns: Pronouns = Pronouns.SHE,
) -> Parsed:
    """Lay a file over the default and any valid layers between the two. Raises FileError."""
    layers = [_with_own_moods(each, default) for each in (*between, layer)]
    # A section that is removed is left empty.
    emptied = {key: type(section)() for key, section in default.items() if key != "version"}
    try:
        whole = with_pronouns(emptied | reduce(merge, layers, dict(default)), pronouns)
        character = _validated(whole)
    except RecursionError as err:
        raise FileError("the file is nested too deeply") from err
    except FileError as err:
        # A misspelt key is often why a required one is missing.
        raise FileError("; ".join([str(err), *islice(unknown_keys(layer), _MOST_ERRORS)])) from err
    warnings: list[str] = []
    if layer.keys() - {"$schema"}:
        found = chain(unknown_keys(layer), Proofreader(default, whole, emotes).mistakes(layer))
        warnings += islice(found, _MOST_WARNINGS)
    return Parsed(_with_every_call_for_help(character, default, layers), warnings)


def _with_own_moods(layer: Layer, default: Layer) -> Layer:
    """Let a file that brings a grid and all its moods keep them clear of the default's."""
    grid, states = layer.get("grid"), layer.get("states")
    if not isinstance(grid, list) or not isinstance(states, dict) or grid == default["grid"]:
        return layer
    if all(isinstance(row, list) and all(str(mood) in states for mood in row) for row in grid):
        return {REPLACE + key if key == "states" else key: layer[key] for key in layer}
    return layer


def _validated(whole: Layer) -> Character:
    try:
        character = _SCHEMA(whole)
    except probatio.MultipleInvalid as err:
        messages = (_wrong_value(error, whole) for error in err.errors[:_MOST_ERRORS])
        raise FileError("; ".join(messages)) from err
    if problem := next(_contradictions(character), None):
        raise FileError(problem)
    return character


def _with_every_call_for_help(
    character: Character, default: Layer, layers: Sequence[Layer]
) -> Character:
    """Let layers add to `always_answer`, and never take from it."""
    shipped, *added = (
        ByLanguage(merge({}, layer).get("walk_away", {}).get("always_answer"))
        for layer in (default, *layers)
    )
    own = sum(added, ByLanguage()) - shipped
    walk_away = replace(character.walk_away, always_answer=shipped + own, own_calls_for_help=own)
    return replace(character, walk_away=walk_away)


def _wrong_value(error: probatio.Invalid, sections: Any) -> str:  # noqa: ANN401 - JSON.
    """Show what stands there: a number in quotes looks right to whoever wrote it."""
    try:
        value = reduce(getitem, error.path, sections)
    except LookupError, TypeError:
        return str(error)
    if isinstance(value, dict | list):
        return str(error)
    kind = "the text " if isinstance(value, str) else ""
    return f"{error}, which is {kind}{json.dumps(value, ensure_ascii=False)[:40]}"


def _contradictions(character: Character) -> Iterator[str]:
    for key, dial in (("energy", character.energy), ("warmth", character.warmth)):
        if any(low >= high for low, high in pairwise([-1, *dial.edges, 1])):
            yield f"'{key}.edges' must rise, and lie between -1 and 1"
        if len(dial.words) != len(dial.edges) + 1:
            yield f"'{key}.words' needs {len(dial.edges) + 1} words, one more than the edges"
    rows, columns = len(character.warmth.words), len(character.energy.words)
    if len(character.grid) != rows:
        yield f"'grid' needs {rows} rows, one for each warmth band"
    for number, row in enumerate(character.grid):
        if len(row) != columns:
            yield f"'grid[{number}]' needs {columns} moods, one for each energy band"
        for mood in row:
            if mood not in character.states:
                yield f"'grid[{number}]' has the mood '{mood}', which is not in 'states'"
            if mood in {"unknown", "unavailable"}:
                yield f"'grid[{number}]' has the mood '{mood}', a word that Home Assistant reserves"
