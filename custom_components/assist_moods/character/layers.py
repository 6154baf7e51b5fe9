"""Lays one moods file over another, as JSON.

Objects merge at every depth, any other value replaces what is below it, and `null` removes it.
A sign before a key asks for something else: `+` adds to lists, `-` takes from them, and `=`
replaces a whole object.
"""

from collections.abc import Mapping
from typing import Any, Final

from .phrases import EVERY_LANGUAGE, lookup_order

type Json = Any
type Layer = Mapping[str, Json]

ADD: Final = "+"
TAKE: Final = "-"
REPLACE: Final = "="
SIGNS: Final = (ADD, TAKE, REPLACE)

RHYTHM: Final = "rhythm"
"""One curve, though written as an object: mixing the points of two would give neither."""


def split_key(key: str) -> tuple[str, str]:
    """Return a key's sign, which may be empty, and its name."""
    return (key[0], key[1:]) if key.startswith(SIGNS) else ("", key)


def merge(below: Layer, layer: Layer) -> dict[str, Json]:
    """Return what a layer makes of the file below it. Neither is changed."""
    return _merge_object(
        below, {REPLACE + key if key == RHYTHM else key: layer[key] for key in layer}, ""
    )


def _merge_object(below: Layer, layer: Layer, outer_sign: str) -> dict[str, Json]:
    merged = dict(below)
    # A list can be both given and added to, in either order.
    for key in sorted(layer, key=lambda key: key.startswith((ADD, TAKE))):
        sign, name = split_key(key)
        sign, value = sign or outer_sign, layer[key]
        if value is None:
            merged.pop(name, None)
        elif sign == REPLACE:
            merged[name] = _merge_value(None, value, "")
        elif (old := _inherited(merged, name, value)) is not None or sign != TAKE:
            merged[name] = _merge_value(old, value, sign)
    return merged


def _inherited(below: Layer, name: str, value: Json) -> Json:
    """Return the value to build on. The list for `en-GB` starts from the one for `en`."""
    names = (name, *lookup_order(name)) if isinstance(value, list) else (name,)
    return next((below[key] for key in names if key in below), None)


def _merge_value(old: Json, value: Json, sign: str) -> Json:
    if isinstance(value, dict):
        if not isinstance(old, dict):
            # What was given for every language stays for those that the layer leaves out.
            old = {EVERY_LANGUAGE: old} if old else {}
        return _merge_object(old, value, sign)
    if not sign or not isinstance(value, list):
        return value
    if isinstance(old, dict):
        by_language = not any(isinstance(inner, dict) for inner in old.values())
        names = [*old, EVERY_LANGUAGE] if by_language else old
        return _merge_object(old, dict.fromkeys(names, value), sign)
    given = set(map(repr, value))
    others = [item for item in old if repr(item) not in given] if isinstance(old, list) else []
    # What is added comes first, since in some lists the first that fits wins.
    return [*value, *others] if sign == ADD else others
