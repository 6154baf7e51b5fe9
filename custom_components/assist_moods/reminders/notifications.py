"""Leaves rings in writing. Home Assistant forgets its notifications, so unread ones are stored."""

from dataclasses import asdict

from homeassistant.config_entries import ConfigEntry
from homeassistant.core import HomeAssistant, callback
from homeassistant.util import dt as dt_util

from ..announce import notification
from .reminder import Ring, Unread
from .store import Change, ReminderStore
from .wording import RingWording


class RingNotifications:
    """A notification stays until it is dismissed, or its item is ticked or removed."""

    def __init__(
        self, hass: HomeAssistant, entry: ConfigEntry, store: ReminderStore, wording: RingWording
    ) -> None:
        """Show what is still unread, and follow it until the entry unloads."""
        self._hass = hass
        self._entry = entry
        self._store = store
        self._wording = wording
        self._shown = set(store.contents.unread)
        for unread in store.contents.unread.values():
            notification.async_show(hass, entry, unread.uid, wording.written(unread, unread.why))
        entry.async_on_unload(store.async_listen(self._withdraw_forgotten))
        entry.async_on_unload(notification.async_watch_dismissals(hass, entry, self._dismissed))

    @callback
    def async_notify(self, ring: Ring, why: str) -> None:
        """Write a ring down. `why` is one of the language's replies."""
        self._shown.add(ring.uid)
        self._store.async_put(Unread(**asdict(ring), why=why))
        text = self._wording.written(ring, why)
        notification.async_notify(self._hass, self._entry, ring.uid, text)

    @callback
    def _withdraw_forgotten(self) -> None:
        for uid in self._shown - self._store.contents.unread.keys():
            self._shown.remove(uid)
            notification.async_dismiss(self._hass, self._entry, uid)

    @callback
    def _dismissed(self, uid: str) -> None:
        if unread := self._store.contents.unread.get(uid):
            # Whoever dismissed it has been reminded. What rings, or has yet to, carries on.
            reminder = self._store.reminders.get(unread.reminder or "")
            is_over = (
                reminder and reminder.is_spent(dt_util.utcnow()) and uid not in self._store.rings
            )
            self._store.async_change(Change(finish=[unread] if is_over else [], read=[uid]))
