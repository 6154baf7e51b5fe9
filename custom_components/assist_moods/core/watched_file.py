"""One of the household's moods files, with its last good version and its Repairs."""

import asyncio
from collections.abc import Callable
from pathlib import Path
from typing import Final

from homeassistant.config_entries import ConfigEntry
from homeassistant.core import HomeAssistant, callback
from homeassistant.helpers import issue_registry as ir
from homeassistant.util import slugify

from ..character.json_file import MAX_BYTES, FileError, load_object
from ..character.layers import Layer
from ..const import DOMAIN, LOGGER
from .character_files import EMOTES_FOLDER
from .storage import GuardedStore

STORE_NAME: Final = "last_good_moods"

_ISSUE_BROKEN: Final = "moods_file_broken"
_ISSUE_MISTAKES: Final = "moods_file_unknown_keys"

type Check = Callable[[Layer], list[str]]
"""Runs in the executor, and returns a file's warnings or raises FileError."""


class WatchedFile:
    """A file that people edit while she runs."""

    def __init__(self, hass: HomeAssistant, entry: ConfigEntry | None, path: Path) -> None:
        """Watch one character's file, or with no entry, the home's."""
        self.path = path
        self.last_good: Layer = {}
        self.error: str | None = None
        self.warnings: list[str] = []
        self.store = GuardedStore(hass, entry, STORE_NAME)
        self._hass = hass
        self._entry = entry
        # A new file there may be hers, or an emote that the home's file names.
        self._folder = path.parent if entry else path.with_name(EMOTES_FOLDER)
        self._read_at: object = None
        self._lock = asyncio.Lock()

    async def async_restore(self) -> str | None:
        """Recall the last good version, and return the name that the file had then."""
        stored = await self.store.async_restore(lambda d: (dict(d["sections"]), d.get("file")))
        self.last_good, name = stored or ({}, None)
        return name

    def stamp(self) -> object:
        """Return a value that changes whenever the file must be read again."""
        # A stat of paths in constant use costs far less than a trip to the executor,
        # where a turn could queue behind other integrations' work.
        return _stat(self.path), _stat(self._folder)

    async def async_read(self, check: Check, *, even_unchanged: bool = False) -> None:
        """Read the file, if it changed. A broken one leaves the last good version in place."""
        async with self._lock:
            stamp, before = self.stamp(), (self.error, self.warnings)
            if stamp == self._read_at and not even_unchanged:
                return
            try:
                sections, self.warnings = await self._hass.async_add_executor_job(self._read, check)
            except (FileError, OSError) as err:
                self.error, self.warnings = str(err), []
            else:
                self.error = None
                if sections != self.last_good:
                    self.last_good = sections
                    self.async_save()
            if self._read_at is None or before != (self.error, self.warnings):
                self._async_report()
            self._read_at = stamp

    @callback
    def async_save(self) -> None:
        """Store the last good version."""
        self.store.async_delay_save(lambda: {"sections": self.last_good, "file": self.path.name})

    async def async_forget(self) -> None:
        """Remove the last good version and the Repairs. The file itself stays."""
        await self.store.async_remove()
        self.error, self.warnings = None, []
        self._async_report()

    def _read(self, check: Check) -> tuple[Layer, list[str]]:
        if self._entry and not self.path.exists():
            # People type her name as they say it: `Mr Finch.json` will do for `mr_finch.json`.
            name = slugify(self.path.name)
            alike = (path for path in self.path.parent.glob("[!.]*") if slugify(path.name) == name)
            self.path = min(alike, default=self.path)
        if not self.path.exists():
            return {}, []
        with self.path.open("rb") as file:
            sections = load_object(file.read(MAX_BYTES + 1))
        return sections, check(sections)

    @callback
    def _async_report(self) -> None:
        entry_id = self._entry.entry_id if self._entry else None
        for issue, severity, problem in (
            (_ISSUE_BROKEN, ir.IssueSeverity.ERROR, self.error),
            (_ISSUE_MISTAKES, ir.IssueSeverity.WARNING, "; ".join(self.warnings)),
        ):
            issue_id = f"{issue}_{entry_id}" if entry_id else issue
            if not problem:
                ir.async_delete_issue(self._hass, DOMAIN, issue_id)
                continue
            LOGGER.warning("%s: %s", self.path, problem)
            ir.async_create_issue(
                self._hass,
                DOMAIN,
                issue_id,
                config_entry_id=entry_id,
                is_fixable=False,
                severity=severity,
                translation_key=issue,
                # It is shown as code within Markdown, and quotes the file.
                translation_placeholders={
                    "path": str(self.path),
                    "problem": " ".join(problem.replace("`", "'").split()),
                },
            )


def _stat(path: Path) -> tuple[int, int, int] | None:
    try:
        stat = path.stat()
    except OSError:
        return None
    return stat.st_ino, stat.st_mtime_ns, stat.st_size
