"""From the moods file's JSON to a character."""

from collections.abc import Iterator, Mapping, Sequence
from difflib import get_close_matches
from functools import cache, reduce
from itertools import pairwise
import json
from operator import getitem
from typing import Any, Final, NamedTuple

import probatio

from .json_file import FileError
from .model import Character

_MOST_MESSAGES: Final = 5
# Giving one of their keys must not switch off the features behind the others.
_KEY_BY_KEY: Final = ("walk_away", "replies", "reminders", "insight", "mannerisms", "chat")
_STRICT: Final = probatio.DataclassSchema(Character)
_LENIENT: Final = probatio.DataclassSchema(Character, extra=probatio.REMOVE_EXTRA)


class Parsed(NamedTuple):
    """A character, and the keys in its file that meant nothing."""

    character: Character
    warnings: list[str]


def parse(sections: Mapping[str, Any], defaults: Mapping[str, Any]) -> Parsed:
    """Build a character, taking missing sections from the defaults. Raises FileError."""
    whole = {**defaults, **sections}
    for name in _KEY_BY_KEY:
        if isinstance(sections.get(name), dict):
            whole[name] = {**defaults[name], **sections[name]}
    warnings: list[str] = []
    try:
        character = _STRICT(whole)
    except probatio.MultipleInvalid as err:
        unknown = [e for e in err.errors if isinstance(e, probatio.ExtraKeysInvalid)]
        warnings = [_unknown_key(e.path) for e in unknown[:_MOST_MESSAGES]]
        if errors := [e for e in err.errors if not isinstance(e, probatio.ExtraKeysInvalid)]:
            # A misspelt key is often why a required one is missing.
            messages = [_wrong_value(error, whole) for error in errors[:_MOST_MESSAGES]]
            raise FileError("; ".join([*messages, *warnings])) from err
        character = _LENIENT(whole)
    if problem := next(_contradictions(character), None):
        raise FileError("; ".join([problem, *warnings]))
    return Parsed(character, warnings)


@cache
def json_schema() -> dict[str, Any]:
    """Return the file's JSON Schema, for editors."""
    schema = probatio.to_json_schema(_STRICT)
    del schema["required"]  # Any section may be left out.
    return {
        "$schema": "https://json-schema.org/draft/2020-12/schema",
        "title": "Assist Moods character",
        **schema,
    }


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


def _unknown_key(path: Sequence[Any]) -> str:
    node = json_schema()
    for key in path[:-1]:
        node = node.get("properties", {}).get(key) or node.get("additionalProperties") or {}
    message = f"unknown key '{'.'.join(map(str, path))}'"
    for nearest in get_close_matches(str(path[-1]).lower(), node.get("properties", ()), 1, 0):
        message += f" (the nearest known key is '{nearest}')"
    return message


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
