"""A long list on disk that is cheap to add to."""

import asyncio
from collections.abc import Callable, Sequence
from typing import Any, Final

from homeassistant.config_entries import ConfigEntry
from homeassistant.core import HomeAssistant, callback
from homeassistant.util import dt as dt_util

from ..core.storage import GuardedStore

_MOST_FRESH: Final = 400
_SETTLE_EVERY: Final = 24 * 3600


class Journal[Row: tuple[Any, ...]]:
    """New rows go to a small file, and move ("settle") to the large one about once a day.

    Rows are numbered as they come. Each file says which numbers it covers, so that a crash between
    the two writes neither loses a row nor doubles one.
    """

    def __init__(
        self,
        hass: HomeAssistant,
        entry: ConfigEntry,
        name: str,
        parse: Callable[[Sequence[Any]], Row],
        prune: Callable[[list[Row]], list[Row]],
    ) -> None:
        """Name the journal. `parse` and `prune` run in the executor."""
        self.rows: list[Row] = []
        self._hass = hass
        self._entry = entry
        self._parse = parse
        self._prune = prune
        self._settled, self._fresh = _stores(hass, entry, name)
        self._fresh_rows: list[Row] = []
        self._count = 0
        self._settled_at = dt_util.utcnow().timestamp()
        self._next_try = _MOST_FRESH
        self._lock = asyncio.Lock()

    async def async_load(self) -> None:
        """Read both files, and write what is pending when the entry unloads."""
        if settled := await self._settled.async_restore(self._read):
            self._count, self._settled_at, self.rows = settled
        if fresh := await self._fresh.async_restore(self._read):
            count, self._settled_at, rows = fresh
            self._fresh_rows = rows[max(0, len(rows) - (count - self._count)) :]
            self.rows += self._fresh_rows
            self._count = max(count, self._count)
        self._entry.async_on_unload(self._async_close)

    @callback
    def async_append(self, row: Row, save_within: float) -> None:
        """Add a row."""
        self.rows.append(row)
        self._fresh_rows.append(row)
        self._count += 1
        self._save_fresh(save_within)
        self.async_settle_if_due()

    @callback
    def async_amend_latest(self, count: int, amend: Callable[[Row], Row]) -> None:
        """Change the latest rows that have not settled. The next row to be added saves them."""
        for back in range(1, min(count, len(self._fresh_rows), len(self.rows)) + 1):
            self.rows[-back] = self._fresh_rows[-back] = amend(self._fresh_rows[-back])

    @callback
    def async_settle_if_due(self) -> None:
        """Prune and settle in the background, if the small file is old or has grown."""
        is_old = abs(dt_util.utcnow().timestamp() - self._settled_at) >= _SETTLE_EVERY
        if self.rows and (is_old or len(self._fresh_rows) >= self._next_try):
            self._settled_at = dt_util.utcnow().timestamp()
            # While the disk is full, try now and then and not with every row.
            self._next_try = len(self._fresh_rows) + _MOST_FRESH
            self._entry.async_create_task(self._hass, self.async_rewrite(self._prune))

    async def async_rewrite(self, change: Callable[[list[Row]], list[Row]]) -> None:
        """Change the rows in the executor, and settle them all."""
        async with self._lock:
            length, count = len(self.rows), self._count
            rows = await self._hass.async_add_executor_job(change, self.rows[:length])
            self.rows = rows + self.rows[length:]
            await self._settled.async_save(self._file(count, rows))
            if self._settled.failing:
                kept = await self._hass.async_add_executor_job(set, rows)
                newer = len(self._fresh_rows) - (self._count - count)
                self._fresh_rows[:newer] = filter(kept.__contains__, self._fresh_rows[:newer])
            else:
                del self._fresh_rows[: len(self._fresh_rows) - (self._count - count)]
                self._next_try = _MOST_FRESH
            await self._fresh.async_save(self._file(self._count, list(self._fresh_rows)))

    def _save_fresh(self, within: float) -> None:
        self._fresh.async_delay_save(lambda: self._file(self._count, self._fresh_rows), within)

    def _file(self, count: int, rows: list[Row]) -> dict[str, Any]:
        return {"through": count, "settled_at": self._settled_at, "rows": rows}

    def _read(self, data: dict[str, Any]) -> tuple[int, float, list[Row]]:
        return int(data["through"]), float(data["settled_at"]), [*map(self._parse, data["rows"])]

    async def _async_close(self) -> None:
        async with self._lock:
            await self._settled.async_close()
            await self._fresh.async_close()


async def async_remove_journal(hass: HomeAssistant, entry: ConfigEntry, name: str) -> None:
    """Delete a journal's files."""
    for store in _stores(hass, entry, name):
        await store.async_remove()


def _stores(
    hass: HomeAssistant, entry: ConfigEntry, name: str
) -> tuple[GuardedStore, GuardedStore]:
    settled = GuardedStore(hass, entry, name, serialize_in_event_loop=False)
    return settled, GuardedStore(hass, entry, f"{name}_fresh")
