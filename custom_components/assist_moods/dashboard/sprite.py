"""A sprite sheet, and the JSON file that may come with it."""

from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path
import reprlib
from typing import Any, Final

from ..character.json_file import MAX_BYTES, FileError, load_object

MOTIONS: Final = ("float", "slide", "throb", "bob")
# Browsers on tablets refuse, or crawl through, anything wider.
MAX_WIDTH: Final = 16384


@dataclass(frozen=True, slots=True, kw_only=True)
class Sprite:
    """How an emote is played."""

    frames: int
    fps: float = 8
    count: int = 1
    motion: str = MOTIONS[0]
    size: float = 0.06


def _number(low: float, high: float, kind: type[float] = float) -> Callable[[object], float]:
    def check(value: object) -> float:
        try:
            number = float(str(value))
        except ValueError:
            number = float("nan")
        if not low <= number <= high or kind(number) != number:
            raise FileError(f"a {'whole ' if kind is int else ''}number from {low} to {high}")
        return kind(number)

    return check


def _motion(value: object) -> str:
    if (motion := str(value).strip().lower()) not in MOTIONS:
        raise FileError(f"one of {', '.join(MOTIONS)}")
    return motion


_OPTIONS: Final[dict[str, Callable[[object], object]]] = {
    "frames": _number(1, 1024, int),
    "fps": _number(0.1, 60),
    "count": _number(1, 8, int),
    "motion": _motion,
    "size": _number(0.005, 0.5),
}


def read_options(path: Path) -> dict[str, Any]:
    """Return the fields of `Sprite` that a JSON file gives. Raises FileError."""
    with path.open("rb") as file:
        given = load_object(file.read(MAX_BYTES + 1))
    options = {}
    for spelling, value in given.items():
        key = spelling.strip().lower()
        if key not in _OPTIONS:
            known = ", ".join(_OPTIONS)
            raise FileError(f"unknown key {reprlib.repr(spelling)}; the keys are {known}")
        if key in options:
            raise FileError(f"the key {key!r} appears twice")
        if isinstance(value, list | dict):
            raise FileError(f"{key!r} must be a single value")
        try:
            if value is not None:
                options[key] = _OPTIONS[key](value)
        except FileError as err:
            raise FileError(f"{key!r} must be {err}, not {reprlib.repr(value)}") from err
    return options


def count_frames(width: int, height: int, stated: int | None) -> int:
    """Return how many frames a sheet holds. Raises FileError."""
    if width > MAX_WIDTH:
        raise FileError(f"the image is wider than {MAX_WIDTH} pixels")
    frames = stated or width // height
    if width != frames * height:
        row = f"{stated} square frames, as its JSON says" if stated else "square frames"
        raise FileError(f"{width} by {height} pixels is not a row of {row}")
    return frames
