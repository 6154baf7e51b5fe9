"""Finds what loads but cannot be what the writer meant, and suggests the nearest valid value.

The checks follow the model's types and learn names from the shipped default, so a new section is
covered without a word here.
"""

from collections.abc import Collection, Iterator
from dataclasses import is_dataclass
from difflib import get_close_matches
from functools import cache
import re
from typing import Annotated, Any, Final, NamedTuple, get_args, get_origin, get_type_hints

from ..text.language import base_language
from .identity import Pronouns
from .layers import Json, Layer, split_key
from .model import Character
from .phrases import AWAY, CURT, EVERY_LANGUAGE, PLAIN, ByLanguage
from .topics import TOPICS

_BRACES: Final = re.compile(r"\{+[^{}]*\}+")
_LANGUAGE_CODE: Final = re.compile(r"[a-z]{2}|gsw|yue")
_LANGUAGE_NAMES: Final = {
    name: code
    for code, names in {
        "de": "german deutsch ge",
        "en": "english",
        "es": "spanish español sp",
        "fr": "french français",
        "nl": "dutch nederlands du",
    }.items()
    for name in names.split()
}
# Sections that take these, whether or not the default uses them there.
_PLACEHOLDERS: Final = {
    section: {"{name}"}
    for section in ("line_rule", "own_replies", "persona", "replies", "states", "welcome")
}
_BY_TOPIC: Final = (("follow_ups",), ("replies",))
_MOVE_FIELDS: Final = ("gesture", "hold", "idle")
# Where new names are welcome, only one this close to a known name is taken for a slip.
_NEAR_MISS: Final = 0.85


class _Place(NamedTuple):
    """A value in a file, with its type in the model and that of what holds it."""

    path: tuple[str | int, ...]
    value: Json
    kind: Any
    holder: Any

    @property
    def key(self) -> str:
        """The nearest key above the value."""
        return next(key for key in reversed(self.path) if isinstance(key, str))

    @property
    def where(self) -> str:
        """The path, as messages give it."""
        return "".join(f"[{k}]" if isinstance(k, int) else f".{k}" for k in self.path)[1:]


def unknown_keys(layer: Layer) -> Iterator[str]:
    """Describe each key that the model does not have."""
    for place in _places(layer):
        if place.kind is None and place.key != "$schema":
            hint = _hint("known key", _nearest(place.key, _fields(place.holder)))
            yield f"unknown key '{place.where}'{hint}"


class Proofreader:
    """Checks the names in one layer against those that mean something."""

    def __init__(self, shipped: Layer, whole: Layer, emotes: Collection[str]) -> None:
        """Take the default, the valid file that all layers add up to, and the home's own emotes."""
        self._whole = whole
        self._emotes = set(emotes)
        self._moves: set[str] = set()
        self._keys: dict[tuple[str | int, ...], set[str]] = {}
        self._placeholders = {section: set(names) for section, names in _PLACEHOLDERS.items()}
        for place in _places(shipped):
            self._learn(place)

        self._moods = {*shipped["states"], *(mood for row in whole["grid"] for mood in row)}
        states = (*shipped["states"].values(), *whole["states"].values())
        self._tones = {PLAIN, CURT, AWAY, *(mood.get("tone", PLAIN) for mood in states)}
        self._tones_with_words = {
            PLAIN,
            *(mood.get("tone", PLAIN) for mood in shipped["states"].values()),
            *(place.key for place in _places(whole) if self._is_saying(place)),
        }

    def mistakes(self, layer: Layer) -> Iterator[str]:
        """Describe each name that means nothing."""
        for place in _places(layer):
            if place.kind is None:
                continue
            for problem in (*self._in_key(place), *self._in_text(place)):
                yield f"'{place.where}': {problem}"

    def _learn(self, place: _Place) -> None:
        self._keys.setdefault(place.path[:-1], set()).add(place.key)
        if isinstance(place.value, str):
            found = _BRACES.findall(place.value)
            self._placeholders.setdefault(str(place.path[0]), set()).update(
                braces for braces in found if "|" not in braces
            )
            if place.key == "emote":
                self._emotes.add(place.value)
            elif place.key in _MOVE_FIELDS:
                self._moves.add(place.value)

    def _is_saying(self, place: _Place) -> bool:
        """Return whether a value's key is a mood or a tone."""
        if get_origin(place.holder) is not dict or place.kind is not ByLanguage:
            return False
        shipped = self._keys.get(place.path[:-1])
        return not shipped or not shipped.isdisjoint(self._tones)

    def _in_key(self, place: _Place) -> Iterator[str]:
        if isinstance(key := place.path[-1], int):
            return
        if place.holder is ByLanguage or place.path[:-1] == ("chat", "keyboards"):
            yield from _unknown_language(key)
        elif place.path[:-1] in _BY_TOPIC:
            yield from _unknown("topic", key, TOPICS)
        elif self._is_saying(place):
            yield from _unknown("mood or tone", key, self._moods | self._tones)
        elif place.path[:-1] == ("states",) and key not in self._moods:
            yield f"the mood '{key}' is not in 'grid'{_hint('mood', _nearest(key, self._moods))}"
        elif get_origin(place.holder) is dict and place.path[:-1] != ("states",):
            yield from _near_miss("key", key, self._keys.get(place.path[:-1], ()))

    def _in_text(self, place: _Place) -> Iterator[str]:
        if not isinstance(text := place.value, str):
            return
        if place.key == "tone":
            yield from _unknown("tone", text, self._tones_with_words)
        elif place.key == "emote":
            yield from _unknown("emote", text, self._emotes)
        elif place.key in _MOVE_FIELDS:
            yield from _near_miss("move", text, self._moves)
        elif place.path[0] == "emotions":
            yield from _unknown("feeling", text, self._whole["feelings"])
        for braces in _BRACES.findall(text):
            if "|" not in braces:
                known = self._placeholders.get(str(place.path[0]), ())
                yield from _unknown("placeholder", braces, known)
            elif len(braces.split("|")) != len(Pronouns):
                yield f"'{braces}' needs three choices, as in '{{her|him|them}}'"


def _places(
    value: Json, kind: object = Character, path: tuple[str | int, ...] = ()
) -> Iterator[_Place]:
    """Walk a file beside the model. An unknown key has no type, and is not entered."""
    if isinstance(value, dict):
        entries: Any = ((split_key(key)[1], inner) for key, inner in value.items())
    else:
        entries = enumerate(value) if isinstance(value, list) else ()
    for key, inner in entries:
        place = _Place((*path, key), inner, _inner_type(kind, key), kind)
        yield place
        if place.kind is not None:
            yield from _places(inner, place.kind, place.path)


def _inner_type(kind: object, key: str | int) -> object:
    if isinstance(kind, type) and is_dataclass(kind) and isinstance(key, str):
        inner = _fields(kind).get(key)
    else:
        inner = get_args(kind)[-1] if get_origin(kind) in (dict, list) else object
    return get_args(inner)[0] if get_origin(inner) is Annotated else inner


@cache
def _fields(model: Any) -> dict[str, Any]:  # noqa: ANN401 - Any dataclass.
    return get_type_hints(model)


def _unknown_language(tag: str) -> Iterator[str]:
    code = base_language(tag)
    if tag == EVERY_LANGUAGE or (_LANGUAGE_CODE.fullmatch(code) and code not in _LANGUAGE_NAMES):
        return
    names = get_close_matches(code, _LANGUAGE_NAMES, 1, _NEAR_MISS)
    nearest = _LANGUAGE_NAMES[names[0]] if names else code.strip()[:2]
    yield f"unknown language '{tag}'{_hint('language code', nearest)}"


def _unknown(what: str, name: str, known: Collection[str]) -> Iterator[str]:
    if name not in known:
        hint = _hint(what, _nearest(name, known)) or f" (there is no {what} to use here)"
        yield f"unknown {what} '{name}'{hint}"


def _near_miss(what: str, name: str, known: Collection[str]) -> Iterator[str]:
    if _nearest(name, known, _NEAR_MISS):
        yield from _unknown(what, name, known)


def _nearest(name: str, known: Collection[str], likeness: float = 0) -> str | None:
    return next(iter(get_close_matches(name.strip().lower(), known, 1, likeness)), None)


def _hint(what: str, nearest: str | None) -> str:
    return f" (the nearest {what} is '{nearest}')" if nearest else ""
