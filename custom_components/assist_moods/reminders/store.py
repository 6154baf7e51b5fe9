"""Stores the reminders, and the rings that have not yet reached anyone."""

import asyncio
from collections.abc import Callable, Sequence
from dataclasses import asdict, dataclass, replace
from datetime import datetime, timedelta
from typing import Any, Final

from homeassistant.config_entries import ConfigEntry
from homeassistant.core import CALLBACK_TYPE, HomeAssistant, callback
from homeassistant.exceptions import HomeAssistantError
from homeassistant.util import dt as dt_util
from homeassistant.util.hass_dict import HassKey

from ..const import DOMAIN
from ..core.storage import GuardedStore
from .reminder import Kind, Reminder, Ring
from .repeat import Repeat

STORE_NAME: Final = "reminders"
MOST_REMINDERS: Final = 500
MOST_FOR_GUESTS: Final = 50
_DONE_KEPT_FOR: Final = timedelta(days=7)
_MOST_DONE: Final = 100
_STORES: Final[HassKey[dict[str, ReminderStore]]] = HassKey(f"{DOMAIN}_reminder_stores")


class NotSavedError(HomeAssistantError):
    """A change could not be written, so the list is as it was."""

    def __init__(self) -> None:
        """Take the message from the translations."""
        super().__init__(translation_domain=DOMAIN, translation_key="not_saved")


@dataclass(frozen=True, slots=True, kw_only=True)
class Change:
    """Edits that are made together, in this order."""

    put: Sequence[Reminder | Ring] = ()
    """What to add or replace."""
    finish: Sequence[Ring] = ()
    """Rings to end. A reminder that will not come round again is then done."""
    delete: Sequence[str] = ()
    """Reminders to take off the list, with their rings and snoozes."""

    def apply(self, reminders: dict[str, Reminder], rings: dict[str, Ring]) -> None:
        """Make the edits in place."""
        for item in self.put:
            if isinstance(item, Ring):
                rings[item.uid] = item
            else:
                reminders[item.uid] = item
        for ring in self.finish:
            rings.pop(ring.uid, None)
            reminder = reminders.get(ring.reminder or "")
            if reminder and reminder.due == ring.due:
                reminders[reminder.uid] = replace(reminder, done=dt_util.utcnow())
        if self.delete:
            gone = {
                *self.delete,
                *(r.uid for r in reminders.values() if r.snooze_of in self.delete),
            }
            for uid in gone:
                reminders.pop(uid, None)
            for uid in [ring.uid for ring in rings.values() if ring.reminder in gone]:
                del rings[uid]


class ReminderStore:
    """One character's list. It outlasts a reload, and so does a turn that is adding to it.

    What a person asks for goes through `async_commit`, and counts only once it is on the disk.
    Ringing goes on whether or not the disk can be written, and saves in the background.
    """

    def __init__(self, hass: HomeAssistant, entry: ConfigEntry) -> None:
        """Use `async_open`."""
        self.reminders: dict[str, Reminder] = {}
        """In the order in which they were set."""
        self.rings: dict[str, Ring] = {}
        self.calendars_until: datetime | None = None
        """Calendar events that start up to here have been announced."""
        self._hass = hass
        self._entry = entry
        self._file = GuardedStore(hass, entry, STORE_NAME)
        self._listeners: list[Callable[[], None]] = []
        self._lock = asyncio.Lock()
        self._committing = Change()

    @classmethod
    async def async_open(cls, hass: HomeAssistant, entry: ConfigEntry) -> ReminderStore:
        """Return a character's list, freshly read."""
        stores = hass.data.setdefault(_STORES, {})
        store = stores[entry.entry_id] = stores.get(entry.entry_id) or cls(hass, entry)
        await store._async_load()  # noqa: SLF001
        return store

    @staticmethod
    async def async_remove(hass: HomeAssistant, entry: ConfigEntry) -> None:
        """Delete a character's list for good."""
        if store := hass.data.get(_STORES, {}).pop(entry.entry_id, None):
            await store._file.async_close()  # noqa: SLF001
        await GuardedStore(hass, entry, STORE_NAME).async_remove()

    async def _async_load(self) -> None:
        async with self._lock:
            await self._file.async_close()
            self._file = GuardedStore(self._hass, self._entry, STORE_NAME)
            saved = await self._file.async_restore(_parse)
            self.reminders, self.rings, self.calendars_until = saved or ({}, {}, None)
        self._entry.async_on_unload(self._file.async_flush)

    @property
    def pending(self) -> list[Reminder]:
        """What is not done, soonest first."""
        never = datetime.max.replace(tzinfo=dt_util.UTC)
        pending = (reminder for reminder in self.reminders.values() if not reminder.done)
        return sorted(pending, key=lambda reminder: reminder.due or never)

    def has_room(self, count: int, guest: str | None) -> bool:
        """Return whether more fit. Guests can never fill the list for the household."""
        pending = self.pending
        if guest and sum(bool(reminder.guest) for reminder in pending) + count > MOST_FOR_GUESTS:
            return False
        return len(pending) + count <= MOST_REMINDERS

    @callback
    def async_listen(self, changed: Callable[[], None]) -> CALLBACK_TYPE:
        """Call back after each change."""
        self._listeners.append(changed)
        return lambda: self._listeners.remove(changed)

    async def async_commit(self, plan: Callable[[], Change]) -> None:
        """Write a change, and only then make it. Raises NotSavedError, or what `plan` raises.

        `plan` is called once earlier changes have been made, so it sees the list as it is.
        """
        # Shielded, or a turn that is cut short would leave the disk and the list at odds.
        await asyncio.shield(self._async_commit(plan))

    async def _async_commit(self, plan: Callable[[], Change]) -> None:
        async with self._lock:
            change = self._committing = plan()
            try:
                is_saved = await self._file.async_save_now(self._saved)
            finally:
                self._committing = Change()
            if not is_saved:
                # In place of the retry that would write the refused change after all.
                self._file.async_delay_save(self._saved)
                raise NotSavedError
            self._make(change)

    @callback
    def async_put(self, *items: Reminder | Ring) -> None:
        """Add or replace at once, and save in the background."""
        self._make(Change(put=items))
        self._file.async_delay_save(self._saved)

    @callback
    def async_finish(self, *rings: Ring) -> None:
        """End some rings at once, and save in the background."""
        self._make(Change(finish=rings))
        self._file.async_delay_save(self._saved)

    def rings_of(self, reminder: Reminder) -> list[Ring]:
        """Return a reminder's rings."""
        return [ring for ring in self.rings.values() if ring.reminder == reminder.uid]

    def _make(self, change: Change) -> None:
        change.apply(self.reminders, self.rings)
        oldest = dt_util.utcnow() - _DONE_KEPT_FOR
        done = sorted(((r.done, r.uid) for r in self.reminders.values() if r.done), reverse=True)
        for rank, (when, uid) in enumerate(done):
            if when < oldest or rank >= _MOST_DONE:
                del self.reminders[uid]
        for changed in list(self._listeners):
            changed()

    def _saved(self) -> dict[str, Any]:
        reminders, rings = dict(self.reminders), dict(self.rings)
        self._committing.apply(reminders, rings)
        return {
            "reminders": [
                {name: getattr(r, name) for name in r.__dataclass_fields__}
                | {"repeat": r.repeat and str(r.repeat)}
                for r in reminders.values()
            ],
            "rings": [asdict(ring) for ring in rings.values()],
            "calendars_until": self.calendars_until,
        }


def _parse(data: dict[str, Any]) -> tuple[dict[str, Reminder], dict[str, Ring], datetime | None]:
    return (
        {saved["uid"]: Reminder(**_fields(saved)) for saved in data["reminders"]},
        {saved["uid"]: Ring(**_fields(saved)) for saved in data["rings"]},
        (until := data["calendars_until"]) and datetime.fromisoformat(until),
    )


_READERS: Final[dict[str, Callable[[Any], Any]]] = {
    "kind": Kind,
    "satellites": tuple,
    "repeat": Repeat.parse,
    "due": datetime.fromisoformat,
    "start": datetime.fromisoformat,
    "skipped": lambda times: tuple(map(datetime.fromisoformat, times)),
    "rang": datetime.fromisoformat,
    "done": datetime.fromisoformat,
}


def _fields(saved: dict[str, Any]) -> dict[str, Any]:
    return {
        name: _READERS[name](value) if name in _READERS and value is not None else value
        for name, value in dict(saved).items()
    }
