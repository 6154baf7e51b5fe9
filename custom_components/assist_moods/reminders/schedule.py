"""Turns reminders into rings as they come due."""

from collections.abc import Iterator
from dataclasses import fields, replace
from datetime import datetime, timedelta, tzinfo
from typing import Any, Final

from homeassistant.config_entries import ConfigEntry
from homeassistant.const import EVENT_CORE_CONFIG_UPDATE
from homeassistant.core import CALLBACK_TYPE, HomeAssistant, callback
from homeassistant.helpers.event import async_call_later
from homeassistant.util import dt as dt_util

from .reminder import CLOCK_LEEWAY, Alert, Reminder, Ring
from .repeat import instant, on_the_wall
from .store import ReminderStore

# The clock may be set at any time: a box without a battery does so only after booting.
_LONGEST_WAIT: Final = timedelta(minutes=1)
_LOOK_AHEAD: Final = 14


def alert_fields(alert: Alert) -> dict[str, Any]:
    """Return what is to be said and where, to make another reminder or ring from."""
    return {
        field.name: getattr(alert, field.name) for field in fields(Alert) if field.name != "uid"
    }


def moved_on(reminder: Reminder, after: datetime) -> Reminder:
    """Return a repeating reminder at its first occurrence after a moment.

    If its series ends before that, it keeps its time and no longer repeats.
    """
    if not (reminder.repeat and reminder.due):
        return reminder
    zone = dt_util.get_default_time_zone()
    start = reminder.start or on_the_wall(reminder.due, zone)
    due = reminder.repeat.following(start, reminder.due, after, zone)
    while due in reminder.skipped:
        due = reminder.repeat.following(start, due, due, zone)
    if reminder.repeat.is_over(due, zone):
        return replace(reminder, repeat=None)
    now = dt_util.utcnow()
    return replace(reminder, due=due, skipped=tuple(at for at in reminder.skipped if at > now))


def without(reminder: Reminder, time: datetime) -> Reminder:
    """Return a repeating reminder that misses one of its times."""
    reminder = replace(reminder, skipped=tuple(sorted({*reminder.skipped, time})))
    if time != reminder.due:
        return reminder
    later = moved_on(reminder, time)
    return later if later.repeat else replace(later, done=dt_util.utcnow())


def with_again(reminder: Reminder, time: datetime) -> Reminder:
    """Return a repeating reminder that rings at a skipped time after all."""
    skipped = tuple(at for at in reminder.skipped if at != time)
    return replace(reminder, due=min(time, reminder.due or time), skipped=skipped)


def first_after(reminder: Reminder, after: datetime) -> Reminder:
    """Return a repeating reminder at its first time after a moment, even an earlier one."""
    if reminder.start is None:
        return moved_on(reminder, after)
    first = instant(reminder.start, dt_util.get_default_time_zone())
    return moved_on(replace(reminder, due=first), max(after, first - timedelta(microseconds=1)))


def occurrences(reminder: Reminder) -> Iterator[Reminder]:
    """Yield a reminder as it will be at each of its next few times."""
    for _ in range(_LOOK_AHEAD if reminder.repeat else 1):
        if reminder.due:
            yield reminder
            reminder = moved_on(reminder, reminder.due)
        if not reminder.repeat:
            return


def _in_new_zone(reminder: Reminder, old: tzinfo, now: datetime) -> Reminder:
    """Return a reminder at the same time on the home's clocks, unless it was set by a delay."""
    zone, repeat = dt_util.get_default_time_zone(), reminder.repeat
    if reminder.due is None or reminder.due <= now:
        return reminder
    if repeat and repeat.interval:
        start = reminder.start and on_the_wall(instant(reminder.start, old), zone)
        return replace(reminder, start=start)
    # Only a delay ends on a fraction of a second.
    if not (repeat or (reminder.start and not reminder.start.microsecond)):
        return reminder
    due, *skipped = (
        instant(on_the_wall(at, old), zone) for at in (reminder.due, *reminder.skipped)
    )
    start = reminder.start or on_the_wall(due, zone)
    moved = replace(reminder, due=due, start=start, skipped=tuple(skipped))
    if due > now:
        return moved
    return moved_on(moved, now) if repeat else reminder


def _after_a_jump(reminder: Reminder, now: datetime) -> Reminder:
    """Return a reminder as it would be, had the clock not run ahead and made it ring."""
    if not (reminder.due and reminder.rang and reminder.rang > now + CLOCK_LEEWAY):
        return reminder
    if reminder.done:
        # What rang on time was rung by a good clock, and it is the clock of now that is wrong.
        is_victim = reminder.done > now and reminder.rang - reminder.due > CLOCK_LEEWAY
        return replace(reminder, done=None) if is_victim else reminder
    return first_after(reminder, now) if reminder.repeat and reminder.due > now else reminder


class Schedule:
    """Keeps one timer, for whatever is due next."""

    def __init__(self, hass: HomeAssistant, entry: ConfigEntry, store: ReminderStore) -> None:
        """Follow the store until the entry unloads."""
        self._hass = hass
        self._store = store
        self._cancel: CALLBACK_TYPE | None = None
        entry.async_on_unload(store.async_listen(self._arm))
        entry.async_on_unload(hass.bus.async_listen(EVENT_CORE_CONFIG_UPDATE, self._check))
        entry.async_on_unload(self._disarm)
        self._check()

    @callback
    def _arm(self) -> None:
        self._disarm()
        now = dt_util.utcnow()
        if self._store.reminders:
            waits = (r.due - now for r in self._store.pending if r.due and not r.is_spent(now))
            wait = min(next(waits, _LONGEST_WAIT), _LONGEST_WAIT)
            # A wait and not a point in time, which a clock that goes back would push out of reach.
            self._cancel = async_call_later(self._hass, wait, self._check)

    @callback
    def _disarm(self) -> None:
        if self._cancel:
            self._cancel()
            self._cancel = None

    @callback
    def _check(self, _cause: object = None) -> None:
        now, contents = dt_util.utcnow(), self._store.contents
        old_zone = self._take_up_time_zone()
        ringing = {(ring.reminder, ring.due) for ring in contents.rings.values()}
        changes: list[Reminder | Ring] = []
        for stored in contents.reminders.values():
            reminder = _after_a_jump(
                _in_new_zone(stored, old_zone, now) if old_zone else stored, now
            )
            if (due := reminder.due) and due <= now and not reminder.done:
                if not reminder.is_spent(now):
                    reminder = replace(reminder, rang=now)
                    if (reminder.uid, due) not in ringing:
                        changes.append(
                            Ring(**alert_fields(reminder), due=due, reminder=reminder.uid)
                        )
                # However many times it was missed, it rings once.
                reminder = moved_on(reminder, reminder.rang or now)
            if reminder != stored:
                changes.append(reminder)
        if changes:
            self._store.async_put(*changes)
        self._arm()

    def _take_up_time_zone(self) -> tzinfo | None:
        """Note the home's time zone, and return the one before if it has changed."""
        contents, zone = self._store.contents, dt_util.get_default_time_zone()
        before, contents.time_zone = contents.time_zone, zone
        return None if before == zone else before
