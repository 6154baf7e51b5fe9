"""Stores the reminders, and the rings that have not yet reached anyone."""

from collections.abc import Callable
from dataclasses import asdict, replace
from datetime import datetime, timedelta
from typing import Any, Final

from homeassistant.config_entries import ConfigEntry
from homeassistant.core import CALLBACK_TYPE, HomeAssistant, callback
from homeassistant.util import dt as dt_util

from ..core.storage import GuardedStore
from .reminder import Kind, Reminder, Ring
from .repeat import Repeat

STORE_NAME: Final = "reminders"
MOST_REMINDERS: Final = 500
MOST_FOR_GUESTS: Final = 50
_DONE_KEPT_FOR: Final = timedelta(days=7)
_MOST_DONE: Final = 100


class ReminderStore:
    """Every change is saved at once."""

    def __init__(self, hass: HomeAssistant, entry: ConfigEntry) -> None:
        """Call `async_load` before anything else."""
        self.reminders: dict[str, Reminder] = {}
        self.rings: dict[str, Ring] = {}
        self.calendars_until: datetime | None = None
        """Calendar events that start up to here have been announced."""
        self._entry = entry
        self._store = GuardedStore(hass, entry, STORE_NAME)
        self._listeners: list[Callable[[], None]] = []

    async def async_load(self) -> None:
        """Read the list, and write what is pending when the entry unloads."""
        if saved := await self._store.async_restore(_parse):
            self.reminders, self.rings, self.calendars_until = saved
        self._entry.async_on_unload(self._store.async_close)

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

    @callback
    def async_put(self, *items: Reminder | Ring) -> None:
        """Add or replace, all in one write."""
        for item in items:
            if isinstance(item, Ring):
                self.rings[item.uid] = item
            else:
                self.reminders[item.uid] = item
        self._changed()

    @callback
    def async_delete(self, *uids: str) -> None:
        """Take reminders off the list, and silence them."""
        for uid in uids:
            self.reminders.pop(uid, None)
        self.rings = {uid: ring for uid, ring in self.rings.items() if ring.reminder not in uids}
        self._changed()

    @callback
    def async_finish(self, *rings: Ring) -> None:
        """End some rings. A reminder that will not come round again is then done."""
        for ring in rings:
            self.rings.pop(ring.uid, None)
            reminder = self.reminders.get(ring.reminder or "")
            if reminder and reminder.due == ring.due:
                self.reminders[reminder.uid] = replace(reminder, done=dt_util.utcnow())
        self._changed()

    def rings_of(self, reminder: Reminder) -> list[Ring]:
        """Return a reminder's rings."""
        return [ring for ring in self.rings.values() if ring.reminder == reminder.uid]

    def _changed(self) -> None:
        oldest = dt_util.utcnow() - _DONE_KEPT_FOR
        done = sorted(((r.done, r.uid) for r in self.reminders.values() if r.done), reverse=True)
        for rank, (when, uid) in enumerate(done):
            if when < oldest or rank >= _MOST_DONE:
                del self.reminders[uid]
        self._store.async_delay_save(self._saved)
        for changed in list(self._listeners):
            changed()

    def _saved(self) -> dict[str, Any]:
        return {
            "reminders": [
                {name: getattr(r, name) for name in r.__dataclass_fields__}
                | {"repeat": r.repeat and str(r.repeat)}
                for r in self.reminders.values()
            ],
            "rings": [asdict(ring) for ring in self.rings.values()],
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
