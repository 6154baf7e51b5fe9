"""A Store that reports how each write went, and can write a delayed save at once.

Not promised: the private methods that do the writing. Store only logs a failed write. Without
them, data is still saved, but a full disk raises no Repair and is not retried.
"""

from collections.abc import Callable
from typing import Any, override

from homeassistant.helpers.storage import Store
from homeassistant.util.file import WriteError
from homeassistant.util.json import SerializationError

from .guard import guarded

_FEATURE = "storage"


class WatchedStore(Store[dict[str, Any]]):
    """Subclasses override `written` and `write_failed`."""

    def written(self) -> None:
        """Handle a successful write."""

    def write_failed(self, err: Exception, unsaved: Callable[[], dict[str, Any]] | None) -> None:
        """Handle a failed write. `unsaved` gives its data, unless newer data is waiting."""

    async def async_flush(self) -> None:
        """Write a delayed save now."""
        with guarded(self.hass, _FEATURE):
            await self._async_handle_write_data()  # type: ignore[no-untyped-call]

    @override
    async def _async_write_data(self, data: dict[str, Any]) -> None:
        try:
            await super()._async_write_data(data)
        except (WriteError, OSError, SerializationError) as err:
            unsaved = None
            with guarded(self.hass, _FEATURE):
                if self._data is None:
                    unsaved = data.get("data_func", lambda: data["data"])
            self.write_failed(err, unsaved)
        else:
            self.written()
