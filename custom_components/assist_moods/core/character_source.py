"""The household's moods file, kept current, with its last good version to fall back on."""

import asyncio
from pathlib import Path
import shutil
from typing import Any, Final

from homeassistant.core import HomeAssistant, callback
from homeassistant.helpers import issue_registry as ir
from homeassistant.helpers.dispatcher import async_dispatcher_send
from homeassistant.helpers.singleton import singleton
from homeassistant.util.hass_dict import HassKey

from ..character.json_file import MAX_BYTES, FileError, load_object
from ..character.model import Character
from ..character.moods_file import Parsed, parse
from ..const import DOMAIN, LOGGER
from .signals import MOODS_FILE_READ
from .storage import GuardedStore

_SHIPPED: Final = Path(__file__).parents[1]
_FILE: Final = "moods.json"
_SCHEMA: Final = "moods.schema.json"
_DATA: HassKey[CharacterSource] = HassKey(f"{DOMAIN}_character_source")

type _Stamp = tuple[int, int, int] | None


class CharacterSource:
    """One for the home: its characters share the file."""

    def __init__(self, hass: HomeAssistant, defaults: dict[str, Any], default: Character) -> None:
        """Use `async_get_source`."""
        self.character = default
        self.error: str | None = None
        self.warnings: list[str] = []
        self._hass = hass
        self._path = Path(hass.config.path(DOMAIN, _FILE))
        self._store = GuardedStore(hass, None, "last_good_moods")
        self._defaults = defaults
        self._last_good: dict[str, Any] | None = None
        self._stamp: _Stamp = None
        self._lock = asyncio.Lock()

    async def async_load(self) -> None:
        """Give a new home its copy of the default, and read the file for the first time."""
        await self._hass.async_add_executor_job(self._install)
        self._last_good = await self._store.async_restore(lambda data: dict(data["sections"]))
        await self._async_read()
        if self.error:
            self.character = await self._hass.async_add_executor_job(self._fall_back)

    async def async_refresh(self) -> None:
        """Read the file again if it was edited. Otherwise this does not suspend."""
        # One stat of a file in constant use costs far less than a trip to the executor,
        # where a turn could queue behind other integrations' work.
        if self._current_stamp() != self._stamp:
            async with self._lock:
                if self._current_stamp() != self._stamp:
                    await self._async_read()
                    async_dispatcher_send(self._hass, MOODS_FILE_READ)

    async def async_remove(self) -> None:
        """Forget the last good version. The household's own files stay."""
        await self._store.async_remove()
        self._async_report("moods_file_broken", None)
        self._async_report("moods_file_unknown_keys", None)
        del self._hass.data[_DATA]

    async def _async_read(self) -> None:
        stamp = self._current_stamp()
        try:
            sections, parsed = await self._hass.async_add_executor_job(self._read)
        except (FileError, OSError) as err:
            self.error, self.warnings = str(err), []
        else:
            self.error, (self.character, self.warnings) = None, parsed
            if sections != self._last_good:
                self._last_good = sections
                self._store.async_delay_save(lambda: {"sections": sections})
        self._stamp = stamp
        self._async_report("moods_file_broken", self.error)
        self._async_report("moods_file_unknown_keys", "; ".join(self.warnings))

    def _current_stamp(self) -> _Stamp:
        try:
            stat = self._path.stat()
        except OSError:
            return None
        return stat.st_ino, stat.st_mtime_ns, stat.st_size

    def _install(self) -> None:
        try:
            (self._path.parent / "emotes").mkdir(parents=True, exist_ok=True)
            shutil.copyfile(_SHIPPED / _SCHEMA, self._path.with_name(_SCHEMA))
            if not self._path.exists():
                # By way of a rename, so that a full disk leaves no half a file.
                shutil.copyfile(_SHIPPED / _FILE, self._path.with_suffix(".new")).rename(self._path)
        except OSError as err:
            LOGGER.warning("Could not write to %s: %s", self._path.parent, err)

    def _read(self) -> tuple[dict[str, Any], Parsed]:
        sections = {}
        if self._path.exists():
            with self._path.open("rb") as file:
                sections = load_object(file.read(MAX_BYTES + 1))
        return sections, parse(sections, self._defaults)

    def _fall_back(self) -> Character:
        try:
            return parse(self._last_good or {}, self._defaults).character
        except FileError:
            return self.character

    @callback
    def _async_report(self, issue: str, problem: str | None) -> None:
        if not problem:
            ir.async_delete_issue(self._hass, DOMAIN, issue)
            return
        LOGGER.warning("%s: %s", self._path, problem)
        ir.async_create_issue(
            self._hass,
            DOMAIN,
            issue,
            is_fixable=False,
            severity=ir.IssueSeverity.ERROR if self.error else ir.IssueSeverity.WARNING,
            translation_key=issue,
            # It is shown as code within Markdown, and quotes the file.
            translation_placeholders={
                "path": str(self._path),
                "problem": " ".join(problem.replace("`", "'").split()),
            },
        )


def _load_default() -> tuple[dict[str, Any], Character]:
    defaults = load_object((_SHIPPED / _FILE).read_bytes())
    return defaults, parse({}, defaults).character


@singleton(_DATA, async_=True)
async def async_get_source(hass: HomeAssistant) -> CharacterSource:
    """Return the home's moods file, loading it the first time."""
    source = CharacterSource(hass, *await hass.async_add_executor_job(_load_default))
    await source.async_load()
    return source
