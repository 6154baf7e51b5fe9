"""Finds what a home changed in its copy of a default, so that the rest can follow updates.

Version 0.1 gave every home a full copy. Taken as it stands, that would hide every preset and every
later improvement. The file itself is never rewritten.
"""

from collections.abc import Iterator
from typing import Final

from .layers import REPLACE, RHYTHM, Json, Layer

type _Path = tuple[str, ...]

# In a smaller section, equal values may be chance.
_TELLING_VALUES: Final = 8
_GRID_SECTIONS: Final = ("energy", "warmth", "grid")
# Version 0.1 filled the gaps in these from the default, or for `states`, refused them.
_GAPS_WERE_FILLED: Final = {
    ("chat",),
    ("insight",),
    ("mannerisms",),
    ("reminders",),
    ("replies",),
    ("states",),
    ("walk_away",),
}


def own_changes(file: Layer, below: Layer, *, first: Layer, current: Layer) -> Layer:
    """Return a home's file as a layer for `below`, without what it only copied.

    `first` is the default of version 0.1, and `current` is today's.
    """
    original = max(first, current, key=lambda default: _shared(file, default))
    copied = {name for name in file if _is_copied(file[name], original.get(name))}
    if not copied:
        return file
    if len(file.keys() & original.keys()) * 2 > len(original):
        copied = set(file)

    layer: dict[str, Json] = {}
    for name, section in file.items():
        layer |= _changes(
            (name,),
            section,
            original,
            below,
            gaps_remove=original is first and name in copied,
        )
    if any(name in layer for name in _GRID_SECTIONS):
        # The three only fit each other.
        layer |= {name: file[name] for name in _GRID_SECTIONS if name in file}
    return layer


def _changes(
    path: _Path, mine: Json, originals: Layer, belows: Layer, *, gaps_remove: bool
) -> dict[str, Json]:
    """Return the entry of a layer that makes one key's edits, or nothing if it has none."""
    key = path[-1]
    original: Json = originals.get(key)
    below: Json = belows.get(key)
    if key in originals and mine == original:
        return {}
    if path[0] in (RHYTHM, *_GRID_SECTIONS):
        return {key: mine}
    if all(map(_is_texts, (mine, original, below))):
        return {key: _edited_list(mine, original, below)}
    if not (isinstance(mine, dict) and isinstance(original, dict)):
        return {key: mine}

    removes = gaps_remove and path not in _GAPS_WERE_FILLED
    deleted = [name for name in original if removes and name not in mine]
    if deleted and not _shared(mine, original):
        return {REPLACE + key: mine}
    entry: dict[str, Json] = dict.fromkeys(deleted)
    below = below if isinstance(below, dict) else {}
    for name, value in mine.items():
        entry |= _changes((*path, name), value, original, below, gaps_remove=gaps_remove)
    return {key: entry}


def _edited_list(mine: list[str], original: list[str], below: list[str]) -> list[str]:
    """Make the same additions and deletions in the list below. A list written anew stands alone."""
    given = set(mine)
    if given.isdisjoint(original):
        return mine
    kept = [text for text in mine if text in below or text not in original]
    return kept + [text for text in below if text not in original and text not in given]


def _is_texts(value: Json) -> bool:
    return isinstance(value, list) and all(isinstance(item, str) for item in value)


def _is_copied(section: Json, original: Json) -> bool:
    size = _shared(original, original)
    return size >= _TELLING_VALUES and _shared(section, original) * 2 >= size


def _shared(mine: Json, original: Json) -> int:
    """Count the values of the original that stand unchanged in the same place."""
    return sum(_compare(mine, original))


def _compare(mine: Json, original: Json) -> Iterator[bool]:
    if not isinstance(original, dict):
        yield mine == original
    elif isinstance(mine, dict):
        for key in original.keys() & mine.keys():
            yield from _compare(mine[key], original[key])
