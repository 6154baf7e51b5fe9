"""Turns reminders into rings as they come due."""

from collections.abc import Iterator
from dataclasses import fields, replace
from datetime import datetime, timedelta
from typing import Any, Final

from homeassistant.config_entries import ConfigEntry
from homeassistant.core import CALLBACK_TYPE, HomeAssistant, callback
from homeassistant.helpers.event import async_track_point_in_utc_time
from homeassistant.util import dt as dt_util

from .reminder import Alert, Reminder, Ring
from .repeat import on_the_wall
from .store import ReminderStore

# Timers run on the monotonic clock. A box without a battery sets its date only after booting.
_LONGEST_WAIT: Final = timedelta(minutes=1)
_LOOK_AHEAD: Final = 14


def alert_fields(alert: Alert) -> dict[str, Any]:
    """Return what is to be said and where, to make another reminder or ring from."""
    return {
        field.name: getattr(alert, field.name) for field in fields(Alert) if field.name != "uid"
    }


def moved_on(reminder: Reminder, after: datetime) -> Reminder:
    """Return a repeating reminder at its first occurrence after a moment."""
    if not (reminder.repeat and reminder.due):
        return reminder
    zone = dt_util.get_default_time_zone()
    start = reminder.start or on_the_wall(reminder.due, zone)
    due = reminder.repeat.following(start, reminder.due, after, zone)
    while due in reminder.skipped:
        due = reminder.repeat.following(start, due, due, zone)
    now = dt_util.utcnow()
    return replace(reminder, due=due, skipped=tuple(at for at in reminder.skipped if at > now))


def without(reminder: Reminder, time: datetime) -> Reminder:
    """Return a repeating reminder that misses one of its times."""
    reminder = replace(reminder, skipped=tuple(sorted({*reminder.skipped, time})))
    return moved_on(reminder, time) if time == reminder.due else reminder


def with_again(reminder: Reminder, time: datetime) -> Reminder:
    """Return a repeating reminder that rings at a skipped time after all."""
    skipped = tuple(at for at in reminder.skipped if at != time)
    return replace(reminder, due=min(time, reminder.due or time), skipped=skipped)


def occurrences(reminder: Reminder) -> Iterator[Reminder]:
    """Yield a reminder as it will be at each of its next few times."""
    for _ in range(_LOOK_AHEAD if reminder.repeat else 1):
        if reminder.due:
            yield reminder
            reminder = moved_on(reminder, reminder.due)


class Schedule:
    """Keeps one timer, for whatever is due next."""

    def __init__(self, hass: HomeAssistant, entry: ConfigEntry, store: ReminderStore) -> None:
        """Follow the store until the entry unloads."""
        self._hass = hass
        self._store = store
        self._cancel: CALLBACK_TYPE | None = None
        entry.async_on_unload(store.async_listen(self._arm))
        entry.async_on_unload(self._disarm)
        self._arm()

    def _waiting(self) -> list[tuple[datetime, Reminder]]:
        ringing = {(ring.reminder, ring.due) for ring in self._store.rings.values()}
        return [(r.due, r) for r in self._store.pending if r.due and (r.uid, r.due) not in ringing]

    @callback
    def _arm(self) -> None:
        self._disarm()
        if waiting := self._waiting():
            when = min(waiting[0][0], dt_util.utcnow() + _LONGEST_WAIT)
            self._cancel = async_track_point_in_utc_time(self._hass, self._fire, when)

    @callback
    def _disarm(self) -> None:
        if self._cancel:
            self._cancel()
            self._cancel = None

    @callback
    def _fire(self, _scheduled: datetime) -> None:
        self._cancel = None
        now = dt_util.utcnow()
        changes: list[Reminder | Ring] = []
        for due, reminder in self._waiting():
            if due <= now:
                # However many times it was missed, it rings once.
                ring = Ring(**alert_fields(reminder), due=due, reminder=reminder.uid)
                changes += (ring, moved_on(replace(reminder, rang=now), now))
        if changes:
            self._store.async_put(*changes)
        else:
            self._arm()
