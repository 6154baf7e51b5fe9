"""Adds, finds, skips and snoozes reminders, for sentences, tools and actions alike."""

from collections.abc import Collection, Sequence
from dataclasses import replace
from datetime import datetime, timedelta
from functools import partial
from typing import Final, NamedTuple

from homeassistant.core import HomeAssistant
from homeassistant.helpers import entity_registry as er
from homeassistant.util import dt as dt_util

from ..const import DOMAIN
from ..core.turn import Speaker, Turn
from ..home.satellites import on_device
from .language import Languages
from .parsing.moments import Moment
from .reminder import MOST_YEARS_AHEAD, Alert, Kind, Reminder, Ring
from .ringer import SNOOZABLE_FOR, Heard, Ringer
from .schedule import alert_fields, with_again, without
from .store import Change, ReminderStore

SNOOZE: Final = timedelta(minutes=9)
_SAME_WITHIN: Final = timedelta(minutes=1)


class Added(NamedTuple):
    """What came of adding."""

    reminders: list[Reminder]
    """One for each moment. One that was already on the list is that one, not a second."""
    cannot_announce: list[str]
    """The names of chosen satellites on which it cannot ring."""


class ListFullError(Exception):
    """No more reminders fit."""


def guest_of(turn: Turn) -> str | None:
    """Return who a turn is with, if that is a guest."""
    return turn.place if turn.speaker is Speaker.GUEST else None


class ReminderManager:
    """Guests reach only their own reminders, and the household reaches them all.

    Each coroutine returns once its change is on the disk, or raises NotSavedError.
    """

    def __init__(
        self, hass: HomeAssistant, store: ReminderStore, ringer: Ringer, languages: Languages
    ) -> None:
        """Serve one character's list."""
        self.store = store
        self.ringer = ringer
        self.languages = languages
        self._hass = hass

    @property
    def next_alarm(self) -> datetime | None:
        """When the next alarm rings, snoozes included."""
        now = dt_util.utcnow()
        alarms = (r for r in self.store.pending if r.kind is Kind.ALARM and not r.is_spent(now))
        return next((alarm.due for alarm in alarms), None)

    def lasting(self, satellites: Sequence[str]) -> tuple[str, ...]:
        """Return satellites by the ids that survive a rename."""
        find = er.async_get(self._hass).async_get
        return tuple(entity.id if (entity := find(s)) else s for s in satellites)

    def alert_for(self, turn: Turn, message: str, kind: Kind, *, insist: bool) -> Alert:
        """Return an alert that rings where a turn was taken."""
        here = [turn.satellite_id] if turn.satellite_id else on_device(self._hass, turn.device_id)
        return Alert(
            message=message,
            language=turn.language,
            kind=kind,
            satellites=self.lasting(here),
            until_acknowledged=insist,
            guest=guest_of(turn),
        )

    async def async_add(self, alert: Alert, moments: Sequence[Moment]) -> Added:
        """Put a reminder on the list for each moment.

        Raises ListFullError, or ValueError for a time that is too far ahead.
        """
        if any(moment.due.year > dt_util.now().year + MOST_YEARS_AHEAD for moment in moments):
            raise ValueError(f"that is more than {MOST_YEARS_AHEAD} years ahead")
        reminders: list[Reminder] = []

        def plan() -> Change:
            for due, start, repeat in ((m.due, m.start, m.repeat) for m in moments):
                new = Reminder(**alert_fields(alert), due=due, start=start, repeat=repeat)
                reminders.append(_twin(new, self.store.pending) or new)
            count = sum(reminder.uid not in self.store.reminders for reminder in reminders)
            if count and not self.store.has_room(count, alert.guest):
                raise ListFullError
            return Change(put=reminders)

        await self.store.async_commit(plan)
        return Added(reminders, self.ringer.cannot_announce(alert))

    def find(self, turn: Turn, kind: Kind | None = None, *, missed: bool = False) -> list[Reminder]:
        """Return the pending reminders that a speaker reaches, soonest first.

        One that was missed is still on the list, but is not what comes next: see `missed`.
        """
        now = dt_util.utcnow()
        return [
            reminder
            for reminder in self.store.pending
            if _reaches(turn, reminder)
            and kind in (None, reminder.kind)
            and (missed or not reminder.is_spent(now) or self.store.rings_of(reminder))
        ]

    def snoozes(self, turn: Turn) -> list[Reminder]:
        """Return the speaker's snoozes. Cancelling one leaves a repeat's own times alone."""
        return [reminder for reminder in self.find(turn) if reminder.snooze_of]

    async def async_cancel(self, reminders: Sequence[Reminder], *, just_once: bool = False) -> None:
        """Take reminders off the list.

        With `just_once`, one that repeats stays, and only misses the time at which it is given:
        its next, or a later one.
        """

        def plan() -> Change:
            kept: dict[str, Reminder] = {}
            for given in reminders:
                stored = kept.get(given.uid) or self.store.reminders.get(given.uid)
                if just_once and stored and stored.repeat and given.due:
                    kept[given.uid] = without(stored, given.due)
            return Change(
                put=list(kept.values()), delete=[r.uid for r in reminders if r.uid not in kept]
            )

        await self.store.async_commit(plan)

    def ringing(self, turn: Turn, *, here: bool = False) -> list[Ring]:
        """Return the alarms that ring where the speaker is, or else, unless `here`, anywhere.

        Where the speaker is, other characters' count too.
        """
        anywhere = [ring for ring in self.sounding() if _reaches(turn, ring)]
        if (satellite := turn.satellite_id) is None:
            return anywhere
        near = [
            ring
            for manager in self._characters()
            for ring in manager.sounding()
            # Even a guest may silence what is ringing at them.
            if satellite in manager.ringer.sounded_on(ring)
            or (_reaches(turn, ring) and satellite in manager.ringer.places(ring))
        ]
        return near if near or here else anywhere

    def sounding(self) -> list[Ring]:
        """Return her alarms that are ringing.

        What nobody can have heard yet is left out, or a "stop" for the music would lose it.
        """
        return [r for r in self.store.rings.values() if r.insists and self.ringer.has_sounded(r)]

    def ringing_at(self, satellites: Collection[str]) -> list[Ring]:
        """Return any character's alarms that ring at some satellites, or with none, all of hers."""
        if not satellites:
            return self.sounding()
        return [
            ring
            for manager in self._characters()
            for ring in manager.sounding()
            if manager.ringer.sounded_on(ring).union(manager.ringer.places(ring)) & set(satellites)
        ]

    def just_said(self) -> list[Heard]:
        """Return her reminders of the last few minutes, oldest first."""
        since, kinds = dt_util.utcnow() - SNOOZABLE_FOR, (Kind.REMINDER, Kind.ALARM, Kind.EVENT)
        return [h for h in self.ringer.heard if h.time >= since and h.ring.kind in kinds]

    def snoozable(self, turn: Turn) -> list[Ring]:
        """Return what is ringing, or else what has only just been said."""
        said = [
            heard
            for manager in (self._characters() if turn.satellite_id else [self])
            for heard in manager.just_said()
            if _reaches(turn, heard.ring) and turn.satellite_id in (None, *heard.satellites)
        ]
        latest = [heard.ring for heard in sorted(said, key=lambda heard: heard.time)[-1:]]
        return self.ringing(turn, here=True) or latest or self.ringing(turn)

    def snoozable_at(self, satellites: Collection[str]) -> list[Ring]:
        """Return what `ringing_at` does, or else the reminder that she has only just said."""
        said = [
            h.ring for h in self.just_said() if not satellites or {*satellites} & {*h.satellites}
        ]
        return self.ringing_at(satellites) or said[-1:]

    def stop(self, rings: Sequence[Ring]) -> None:
        """Silence rings at once. This works even when nothing can be saved."""
        for ring in rings:
            self._owner_of(ring).store.async_change(Change(finish=[ring]))

    async def async_snooze(self, rings: Sequence[Ring], until: datetime) -> None:
        """Ring again later. A repeating reminder keeps its own next time as well."""
        for ring in rings:
            owner = self._owner_of(ring)
            await owner.store.async_commit(partial(_snooze, owner.store, ring, until))
            owner.ringer.forget(ring)

    def _characters(self) -> list[ReminderManager]:
        """Return every character's manager, this one first."""
        entries = self._hass.config_entries.async_loaded_entries(DOMAIN)
        managers = (entry.runtime_data.reminders for entry in entries)
        return [self, *(manager for manager in managers if manager.store is not self.store)]

    def _owner_of(self, ring: Ring) -> ReminderManager:
        owners = (
            manager
            for manager in self._characters()
            if ring.uid in manager.store.rings or manager.ringer.sounded_on(ring)
        )
        return next(owners, self)


def _snooze(store: ReminderStore, ring: Ring, until: datetime) -> Change:
    source = store.reminders.get(ring.reminder or "")
    if source and source.due == ring.due and not source.repeat:
        snooze_of = source.snooze_of or source.uid
        later = replace(source, due=until, start=None, done=None, snooze_of=snooze_of)
    else:
        later = Reminder(**alert_fields(ring), due=until, snooze_of=ring.reminder or ring.uid)
        later = replace(later, kind=Kind.ALARM if ring.kind is Kind.ALARM else Kind.REMINDER)
    return Change(put=[later], finish=[ring])


def _twin(new: Reminder, pending: Sequence[Reminder]) -> Reminder | None:
    """Return the pending reminder that is the same as a new one, if there is one."""
    if new.due is None:
        return None
    now = dt_util.utcnow()
    # "In ten minutes", said twice, is two times some seconds apart.
    leeway = min(_SAME_WITHIN, abs(new.due - now) / 10)
    for old in pending:
        if old.due and not old.is_spent(now) and _identity(old) == _identity(new):
            if new.due in old.skipped:
                return with_again(old, new.due)
            if abs(old.due - new.due) <= leeway:
                return old
    return None


def _identity(r: Reminder) -> tuple[object, ...]:
    return (r.kind, r.message.casefold(), r.repeat, set(r.satellites), r.insists, r.guest)


def _reaches(turn: Turn, alert: Alert) -> bool:
    return guest_of(turn) in (None, alert.guest)
