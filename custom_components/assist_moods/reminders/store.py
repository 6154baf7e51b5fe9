"""Stores the reminders, and the rings that have not yet reached anyone."""

import asyncio
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from datetime import datetime, timedelta
from typing import Any, Final

from homeassistant.config_entries import ConfigEntry
from homeassistant.core import CALLBACK_TYPE, HomeAssistant, callback
from homeassistant.exceptions import HomeAssistantError
from homeassistant.util import dt as dt_util
from homeassistant.util.hass_dict import HassKey

from ..announce.notification import as_plain_text
from ..const import DOMAIN, LOGGER
from ..core.issues import async_raise
from ..core.storage import GuardedStore
from .records import Contents
from .reminder import Reminder, Ring, Unread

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
    """Rings that have reached someone. A reminder that will not come round again is then done."""
    give_up: Sequence[Ring] = ()
    """Rings that have reached nobody. Their reminders stay open."""
    read: Sequence[str] = ()
    """Notifications to forget."""
    delete: Sequence[str] = ()
    """Reminders to take off the list, with their rings, snoozes and notifications."""

    def apply(self, contents: Contents) -> None:
        """Make the edits in place."""
        reminders, rings, unread = contents.reminders, contents.rings, contents.unread
        for item in self.put:
            if isinstance(item, Unread):
                unread[item.uid] = item
            elif isinstance(item, Ring):
                rings[item.uid] = item
            else:
                reminders[item.uid] = item
        for ring in self.finish:
            reminder = reminders.get(ring.reminder or "")
            if reminder and reminder.due == ring.due and not reminder.done:
                reminders[reminder.uid] = replace(reminder, done=dt_util.utcnow())
        for ring in (*self.finish, *self.give_up):
            rings.pop(ring.uid, None)
        for uid in self.read:
            unread.pop(uid, None)
        if gone := set(self.delete):
            gone.update([r.uid for r in reminders.values() if r.snooze_of in gone])
            contents.reminders = {uid: r for uid, r in reminders.items() if uid not in gone}
            contents.rings = {uid: r for uid, r in rings.items() if r.reminder not in gone}
            contents.unread = {uid: r for uid, r in unread.items() if r.reminder not in gone}


class ReminderStore:
    """One character's list. It outlasts a reload, and so does a turn that is adding to it.

    What a person asks for goes through `async_commit`, and counts only once it is on the disk.
    Ringing goes on whether or not the disk can be written, and saves in the background.
    """

    def __init__(self, hass: HomeAssistant, entry: ConfigEntry) -> None:
        """Use `async_open`."""
        self.contents = Contents()
        self._hass = hass
        self._entry = entry
        self._file = GuardedStore(hass, entry, STORE_NAME)
        self._listeners: list[Callable[[], None]] = []
        self._eager_listeners: list[Callable[[], None]] = []
        self._is_untold = False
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
            self.contents, bad = await self._file.async_restore(Contents.parse) or (Contents(), [])
        self._entry.async_on_unload(self._file.async_flush)
        if bad:
            LOGGER.error("Set aside %d unreadable records in %s", len(bad), self._file.path)
            words = (str(r.get("message") or "?") if isinstance(r, dict) else "?" for r in bad)
            async_raise(
                self._hass,
                self._entry,
                "reminders_set_aside",
                path=self._file.path,
                messages=as_plain_text("; ".join(words)),
            )

    @property
    def reminders(self) -> dict[str, Reminder]:
        """The list by uid, in the order in which they were set."""
        return self.contents.reminders

    @property
    def rings(self) -> dict[str, Ring]:
        """What has come due and has yet to reach anyone."""
        return self.contents.rings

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
    def async_listen(self, changed: Callable[[], None], *, eager: bool = False) -> CALLBACK_TYPE:
        """Call back once after a burst of changes or, if `eager`, after each."""
        listeners = self._eager_listeners if eager else self._listeners
        listeners.append(changed)
        return lambda: listeners.remove(changed)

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
            self._tell()

    @callback
    def async_change(self, change: Change) -> None:
        """Make a change at once, and save it in the background."""
        self._make(change)
        self._file.async_delay_save(self._saved)
        if not self._is_untold:
            self._is_untold = True
            self._hass.async_create_task(self._async_tell(), "reminders", eager_start=False)

    @callback
    def async_put(self, *items: Reminder | Ring) -> None:
        """Add or replace at once, and save in the background."""
        self.async_change(Change(put=items))

    def rings_of(self, reminder: Reminder) -> list[Ring]:
        """Return a reminder's rings."""
        return [ring for ring in self.rings.values() if ring.reminder == reminder.uid]

    def _make(self, change: Change) -> None:
        change.apply(self.contents)
        for changed in list(self._eager_listeners):
            changed()

    async def _async_tell(self) -> None:
        self._is_untold = False
        self._tell()

    def _tell(self) -> None:
        self._forget_the_old()
        for changed in list(self._listeners):
            changed()

    def _forget_the_old(self) -> None:
        oldest = dt_util.utcnow() - _DONE_KEPT_FOR
        done = sorted(((r.done, r.uid) for r in self.reminders.values() if r.done), reverse=True)
        for rank, (when, uid) in enumerate(done):
            if when < oldest or rank >= _MOST_DONE:
                del self.reminders[uid]
        for uid in list(self.contents.unread)[:-MOST_REMINDERS]:
            del self.contents.unread[uid]

    def _saved(self) -> dict[str, Any]:
        contents = replace(
            self.contents,
            reminders=dict(self.reminders),
            rings=dict(self.rings),
            unread=dict(self.contents.unread),
        )
        self._committing.apply(contents)
        return contents.as_json()
