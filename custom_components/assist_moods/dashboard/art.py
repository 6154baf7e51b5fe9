"""The household's emotes folder: sprites at its top, and pictures of her moods in its folders."""

from collections.abc import Callable
from dataclasses import asdict, dataclass, field
from functools import lru_cache
from pathlib import Path, PurePosixPath
from typing import Any, Final, NamedTuple
from unicodedata import normalize

from homeassistant.core import HomeAssistant

from ..character.json_file import FileError
from ..const import DOMAIN
from .images import IMAGE_TYPES, OTHER_IMAGE_TYPES, measure
from .sprite import Sprite, count_frames, read_options

_LISTED: Final = (*IMAGE_TYPES, *OTHER_IMAGE_TYPES, ".json")
MAX_FILES: Final = 500
_MOST_ERRORS: Final = 20


class File(NamedTuple):
    """A file as it was when listed. `name` is its path within the folder."""

    name: str
    modified: int
    size: int

    @property
    def key(self) -> PurePosixPath:
        """Its path as the cards look it up. macOS spells accents as separate marks."""
        return PurePosixPath(normalize("NFC", self.name.lower()))


@dataclass
class Art:
    """What the cards can show of the folder, and why the rest is left out."""

    sprites: dict[str, tuple[File, Sprite]] = field(default_factory=dict)
    pictures: dict[str, dict[str, File]] = field(default_factory=dict)
    errors: list[str] = field(default_factory=list)

    def as_view(self, address: Callable[[File], str]) -> dict[str, Any]:
        """Return it as the cards take it."""
        return {
            "sprites": {
                name: {"url": address(file), **asdict(sprite)}
                for name, (file, sprite) in self.sprites.items()
            },
            "pictures": {
                folder: {mood: address(file) for mood, file in files.items()}
                for folder, files in self.pictures.items()
            },
            "errors": self.errors[:_MOST_ERRORS],
        }


def emotes_folder(hass: HomeAssistant) -> Path:
    """Return where the household keeps its art."""
    return Path(hass.config.path(DOMAIN, "emotes"))


def is_own_file(folder: Path, path: Path) -> bool:
    """Return whether a path leads to a file inside the folder, links and all."""
    return path.is_file() and path.resolve().is_relative_to(folder.resolve())


def list_files(folder: Path) -> list[File]:
    """List the images and JSON files, stopping once there are too many."""
    files = []
    for pattern in ("[!.]*", "[!.]*/[!.]*"):
        for path in folder.glob(pattern):
            name = path.relative_to(folder).as_posix()
            wanted = path.suffix.lower() in _LISTED and name.isprintable()
            if wanted and is_own_file(folder, path):
                stat = path.stat()
                files.append(File(name, stat.st_mtime_ns, stat.st_size))
                if len(files) > MAX_FILES:
                    return files
    return sorted(files)


def read_art(folder: Path, files: list[File]) -> Art:
    """Make sense of the listed files. One that is broken leaves the others working."""
    if len(files) > MAX_FILES:
        return Art(errors=[f"emotes/ holds more than {MAX_FILES} files, so none is used"])
    art = Art()
    options = {file.key: file for file in files if file.key.suffix == ".json"}
    images = [file for file in files if file.key.suffix != ".json"]
    usable = {file.key.with_suffix("") for file in images if file.key.suffix in IMAGE_TYPES}
    for file in images:
        # An SVG beside the PNG that was made from it is no mistake.
        if file.key.suffix in IMAGE_TYPES or file.key.with_suffix("") not in usable:
            _add(art, folder, file, options.pop(file.key.with_suffix(".json"), None))
    art.errors += [
        f"emotes/{file.name}: there is no {key.stem}.png beside it" for key, file in options.items()
    ]
    return art


def _add(art: Art, folder: Path, image: File, options: File | None) -> None:
    """Add a picture or a sprite, or else what is wrong with it."""
    key, blamed = image.key, image
    try:
        size = _measure_once(folder, image)
        if key.parent.name:
            art.pictures.setdefault(key.parent.name, {})[key.stem] = image
            return
        blamed = options or image
        given = read_options(folder / options.name) if options else {}
        blamed = image
        frames = count_frames(*size, given.pop("frames", None))
        art.sprites[key.stem] = (image, Sprite(frames=frames, **given))
    except FileError as err:
        art.errors.append(f"emotes/{blamed.name}: {err}")
    except OSError as err:
        art.errors.append(f"emotes/{blamed.name}: {err.strerror or err}")


@lru_cache(maxsize=MAX_FILES)
def _measure_once(folder: Path, image: File) -> tuple[int, int]:
    """Read each version of a file once, however many cards are open."""
    return measure(folder / image.name)
