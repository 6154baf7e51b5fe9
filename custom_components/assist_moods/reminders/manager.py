"""Adds, finds, skips and snoozes reminders, for sentences, tools and actions alike."""

from collections.abc import Sequence
from dataclasses import replace
from datetime import datetime, timedelta
from typing import Final

from homeassistant.core import HomeAssistant
from homeassistant.helpers import entity_registry as er
from homeassistant.util import dt as dt_util

from ..core.turn import Speaker, Turn
from ..home.satellites import on_device
from ..text.words import contains
from .language import Languages
from .parsing.when import Moment, When, fits
from .reminder import Alert, Kind, Reminder, Ring
from .ringer import SNOOZABLE_FOR, Ringer
from .schedule import alert_fields, moved_on, occurrences
from .store import ReminderStore

SNOOZE: Final = timedelta(minutes=9)


class ListFullError(Exception):
    """No more reminders fit."""


def guest_of(turn: Turn) -> str | None:
    """Return who a turn is with, if that is a guest."""
    return turn.place if turn.speaker is Speaker.GUEST else None


class ReminderManager:
    """Guests reach only their own reminders, and the household reaches them all."""

    def __init__(
        self, hass: HomeAssistant, store: ReminderStore, ringer: Ringer, languages: Languages
    ) -> None:
        """Serve one character's list."""
        self.store = store
        self.ringer = ringer
        self.languages = languages
        self._hass = hass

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

    def add(self, alert: Alert, moments: Sequence[Moment]) -> list[Reminder]:
        """Put a reminder on the list for each moment. Raises ListFullError."""
        if not self.store.has_room(len(moments), alert.guest):
            raise ListFullError
        added = [
            Reminder(
                **alert_fields(alert), due=moment.due, start=moment.start, repeat=moment.repeat
            )
            for moment in moments
        ]
        self.store.async_put(*added)
        return added

    def find(
        self, turn: Turn, kind: Kind | None = None, words: str = "", when: When | None = None
    ) -> list[Reminder]:
        """Return the pending reminders that a speaker may mean, each at the time that is meant."""
        now, zone = dt_util.utcnow(), dt_util.get_default_time_zone()
        found = [
            reminder
            for reminder in self.store.pending
            if _reaches(turn, reminder)
            and kind in (None, reminder.kind)
            and _is_about(reminder, words)
        ]
        if when is None or when == When():
            return found
        then = (
            next((r for r in occurrences(reminder) if r.due and fits(when, r.due, now, zone)), None)
            for reminder in found
        )
        return list(filter(None, then))

    def skip(self, occurrence: Reminder) -> None:
        """Let a repeating reminder miss one of its times."""
        reminder = self.store.reminders[occurrence.uid]
        if occurrence.due and occurrence.due == reminder.due:
            self.store.async_put(moved_on(reminder, occurrence.due))
        elif occurrence.due:
            self.store.async_put(replace(reminder, skipped=(*reminder.skipped, occurrence.due)))

    def ringing(self, turn: Turn, *, here: bool = False) -> list[Ring]:
        """Return the alarms that ring where the speaker is, or else, unless `here`, anywhere.

        What nobody can have heard yet is left out, or a "stop" for the music would lose it.
        """
        rings = [r for r in self.store.rings.values() if r.insists and self.ringer.has_sounded(r)]
        heard_here = {h.ring.uid for h in self.ringer.heard if turn.satellite_id in h.satellites}
        # Even a guest may silence what is ringing at them.
        rings = [ring for ring in rings if _reaches(turn, ring) or ring.uid in heard_here]
        near = [
            ring
            for ring in rings
            if ring.uid in heard_here or turn.satellite_id in (None, *self.ringer.places(ring))
        ]
        return near if near or here else rings

    def snoozable(self, turn: Turn) -> list[Ring]:
        """Return what is ringing, or else what she has only just said."""
        since = dt_util.utcnow() - SNOOZABLE_FOR
        said = [
            heard.ring
            for heard in self.ringer.heard
            if heard.time >= since
            and heard.ring.kind in (Kind.REMINDER, Kind.ALARM, Kind.EVENT)
            and _reaches(turn, heard.ring)
            and turn.satellite_id in (None, *heard.satellites)
        ]
        return self.ringing(turn, here=True) or said[-1:] or self.ringing(turn)

    def snooze(self, rings: Sequence[Ring], until: datetime) -> None:
        """Ring again later. A repeating reminder keeps its own next time as well."""
        again = []
        for ring in rings:
            kind = Kind.ALARM if ring.kind is Kind.ALARM else Kind.REMINDER
            later = replace(Reminder(**alert_fields(ring), due=until), kind=kind)
            source = self.store.reminders.get(ring.reminder or "")
            if source and source.due == ring.due:
                later = replace(source, due=until, done=None)
            again.append(later)
            for heard in [heard for heard in self.ringer.heard if heard.ring.uid == ring.uid]:
                self.ringer.heard.remove(heard)
        self.store.async_put(*again)
        self.store.async_finish(*rings)


def _reaches(turn: Turn, alert: Alert) -> bool:
    return guest_of(turn) in (None, alert.guest)


def _is_about(reminder: Reminder, words: str) -> bool:
    return not words or contains(reminder.message, [words]) or contains(words, [reminder.message])
