"""The shipped moods files and the household's folder. Everything here blocks."""

from collections.abc import Sequence
from pathlib import Path
import shutil
from typing import Final
from unicodedata import normalize

from ..character.copies import own_changes
from ..character.identity import Identity, Preset
from ..character.json_file import load_object
from ..character.layers import Layer, merge
from ..character.moods_file import Parsed, parse
from ..const import LOGGER

HOME_FILE: Final = "moods.json"
OWN_FOLDER: Final = "characters"
EMOTES_FOLDER: Final = "emotes"

_SHIPPED: Final = Path(__file__).parents[1]
_SCHEMA: Final = "moods.schema.json"
_REFERENCE: Final = "moods.reference.json"
_FIRST_DEFAULT: Final = "character/moods-0.1.json"
_NEW_HOME_FILE: Final = f'{{\n  "$schema": "./{_SCHEMA}"\n}}\n'


def install(folder: Path) -> None:
    """Refresh the reference copy and the schema, and give a new home its nearly empty file."""
    try:
        for name in (EMOTES_FOLDER, OWN_FOLDER):
            (folder / name).mkdir(parents=True, exist_ok=True)
        shutil.copyfile(_SHIPPED / _SCHEMA, folder / _SCHEMA)
        shutil.copyfile(_SHIPPED / HOME_FILE, folder / _REFERENCE)
        if not (path := folder / HOME_FILE).exists():
            # By way of a rename, so that a full disk leaves no half a file.
            path.with_suffix(".new").write_text(_NEW_HOME_FILE)
            path.with_suffix(".new").rename(path)
    except OSError as err:
        LOGGER.warning("Could not write to %s: %s", folder, err)


def build(folder: Path, identity: Identity, files: Sequence[Layer]) -> Parsed:
    """Lay the home's file and then her own, as far as given, over her preset. Raises FileError."""
    default = _shipped(HOME_FILE)
    is_classic = identity.preset is Preset.CLASSIC
    layers = [{} if is_classic else _shipped(f"presets/{identity.preset}.json"), *files]
    if files:
        below = merge(default, layers[0])
        layers[1] = own_changes(files[0], below, first=_shipped(_FIRST_DEFAULT), current=default)
    emotes = (folder / EMOTES_FOLDER).glob("*.png", case_sensitive=False)
    return parse(
        layers[-1],
        default,
        between=layers[:-1],
        emotes={normalize("NFC", path.stem.lower()) for path in emotes},
        pronouns=identity.pronouns,
    )


def _shipped(name: str) -> Layer:
    return load_object((_SHIPPED / name).read_bytes())
