"""Stores that survive damaged files, downgrades and a full disk."""

from collections.abc import Callable
from pathlib import Path
from typing import Any, Final, override

import probatio

from homeassistant.config_entries import ConfigEntry
from homeassistant.core import HomeAssistant, callback
from homeassistant.exceptions import HomeAssistantError, UnsupportedStorageVersionError
from homeassistant.helpers import issue_registry as ir
from homeassistant.util import dt as dt_util
from homeassistant.util.hass_dict import HassKey

from ..const import DOMAIN, LOGGER
from ..ha_compat.watched_store import WatchedStore

_RETRY_SECONDS: Final = 60
_UNWRITABLE: Final[HassKey[set[str]]] = HassKey(f"{DOMAIN}_unwritable")


class GuardedStore(WatchedStore):
    """A store whose troubles become one log line and a Repair, never a failed set-up.

    To change a format, subclass this, raise the version and override `_async_migrate_func`.
    """

    def __init__(
        self,
        hass: HomeAssistant,
        entry: ConfigEntry | None,
        name: str,
        version: int = 1,
        **options: Any,  # noqa: ANN401 - Those of Store.
    ) -> None:
        """Name a store of one character, or with no entry, of them all."""
        key = f"{DOMAIN}.{name}.{entry.entry_id}" if entry else f"{DOMAIN}.{name}"
        super().__init__(hass, version, key, private=True, atomic_writes=True, **options)
        self._unwritable = hass.data.setdefault(_UNWRITABLE, set())
        self._closed = False
        self._is_read_only = False
        self._due = 0.0

    @property
    def failing(self) -> bool:
        """Whether the last write failed."""
        return self.key in self._unwritable

    async def async_restore[T](self, parse: Callable[[dict[str, Any]], T]) -> T | None:
        """Load and parse the data. None if there is none that this version can use."""
        try:
            data = await self.async_load()
            return None if data is None else await self.hass.async_add_executor_job(parse, data)
        except UnsupportedStorageVersionError:
            self.make_read_only()
            self._async_report("store_too_new", "it is from a newer version, and is left as it is")
        except (HomeAssistantError, probatio.Invalid, LookupError, TypeError, ValueError) as err:
            try:
                await self.hass.async_add_executor_job(self._set_aside)
            except OSError:
                self.make_read_only()
            # Only the kind of error: its text may quote the data.
            self._async_report("store_damaged", f"it is damaged ({type(err).__name__})")
        return None

    @override
    def make_read_only(self) -> None:
        """Never write the file again."""
        super().make_read_only()
        self._is_read_only = True

    async def async_save_now(self, data_func: Callable[[], dict[str, Any]]) -> bool:
        """Save, and return whether the data is on the disk."""
        if self._closed or self._is_read_only:
            return False
        self.async_delay_save(data_func)
        await self.async_flush()
        return not self.failing

    async def async_close(self) -> None:
        """Write what is pending, and nothing after it. For when the entry unloads."""
        self._closed = True
        await self.async_flush()

    @callback
    @override
    def async_delay_save(self, data_func: Callable[[], dict[str, Any]], delay: float = 0) -> None:
        """Save within a delay. Unlike with Store, a later call never puts the save off."""
        if self._closed:  # A turn can outlive the entry that it began in.
            return
        now = self.hass.loop.time()
        self._due = min(now + delay, self._due) if self._due > now else now + delay
        super().async_delay_save(data_func, self._due - now)

    @override
    async def async_remove(self) -> None:
        """Remove the data, with any damaged copies that were set aside."""
        await super().async_remove()
        await self.hass.async_add_executor_job(self._remove_damaged_copies)
        self.written()
        for issue in ("store_too_new", "store_damaged"):
            ir.async_delete_issue(self.hass, DOMAIN, f"{issue}_{self.key}")

    @override
    async def _async_migrate_func(
        self, old_major_version: int, old_minor_version: int, old_data: dict[str, Any]
    ) -> dict[str, Any]:
        # Store would load a newer minor version, and our next save would drop what it added.
        if (old_major_version, old_minor_version) > (self.version, self.minor_version):
            raise UnsupportedStorageVersionError(self.key, old_major_version, self.version)
        raise ValueError("No such version was released")

    @override
    def write_failed(self, err: Exception, unsaved: Callable[[], dict[str, Any]] | None) -> None:
        """Raise a Repair, and try again later."""
        # A full disk fails every store, and is one fault.
        if not self._unwritable:
            LOGGER.error("Cannot save %s, and will keep trying: %s", self.path, err)
            self._async_raise("store_unwritable", "store_unwritable")
        self._unwritable.add(self.key)
        if unsaved:
            self.async_delay_save(unsaved, _RETRY_SECONDS)

    @override
    def written(self) -> None:
        """Withdraw the Repair, once every store is written again."""
        if self.failing:
            self._unwritable.remove(self.key)
            if not self._unwritable:
                ir.async_delete_issue(self.hass, DOMAIN, "store_unwritable")

    def _set_aside(self) -> None:
        Path(self.path).rename(f"{self.path}.corrupt.{dt_util.utcnow().isoformat()}")

    def _remove_damaged_copies(self) -> None:
        for copy in Path(self.path).parent.glob(f"{self.key}.corrupt.*"):
            copy.unlink()

    @callback
    def _async_report(self, issue: str, why: str) -> None:
        LOGGER.error("Carrying on without %s: %s", self.path, why)
        self._async_raise(issue, f"{issue}_{self.key}")

    @callback
    def _async_raise(self, issue: str, issue_id: str) -> None:
        ir.async_create_issue(
            self.hass,
            DOMAIN,
            issue_id,
            is_fixable=False,
            severity=ir.IssueSeverity.ERROR,
            translation_key=issue,
            translation_placeholders={"path": self.path},
        )
