"""Which of the reminders on the list a sentence means."""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import timedelta

from homeassistant.util import dt as dt_util

from ..core.turn import Turn
from .manager import ReminderManager
from .parsing.moments import fits
from .parsing.request import LAST, Request
from .parsing.search import likeness
from .parsing.when import When
from .reminder import Reminder
from .schedule import occurrences


@dataclass(frozen=True, slots=True)
class Selection:
    """The reminders that may be meant, soonest first, each at the time that is meant."""

    reminders: list[Reminder]
    is_sure: bool = True
    """False if they have only some of the words that were said, or none."""


def select(manager: ReminderManager, turn: Turn, request: Request) -> Selection:
    """Return what a request means, among those that the speaker reaches."""
    found = manager.find(turn, request.kind, missed=bool(request.message or request.among))
    if request.among:
        found = [reminder for reminder in found if reminder.uid in request.among]
    if request.when.unit:
        found = [reminder for reminder in found if reminder.repeat]
    if request.when:
        found = [times[0] for r in found if (times := times_meant(r, request.when))]
        found.sort(key=lambda reminder: reminder.due or dt_util.utcnow())
    best = 1.0
    if request.message and found:
        scores = [likeness(request.message, reminder.message) for reminder in found]
        best = max(scores)
        found = [r for r, score in zip(found, scores, strict=True) if score == best]
    return Selection(_at_place(manager, found, request), is_sure=best == 1)


def _at_place(manager: ReminderManager, found: list[Reminder], request: Request) -> list[Reminder]:
    if request.place is None:
        return found
    if request.place != LAST:
        return found[request.place - 1 : request.place]
    # In an answer it is the last that she read out, and otherwise the last that was set.
    order = {uid: index for index, uid in enumerate(request.among or manager.store.reminders)}
    return sorted(found, key=lambda reminder: order[reminder.uid])[-1:]


def times_meant(reminder: Reminder, when: When) -> Sequence[Reminder]:
    """Return a reminder at each of its times that fit, within a week of the first."""
    now, zone = dt_util.utcnow(), dt_util.get_default_time_zone()
    times = [(r.due, r) for r in occurrences(reminder) if r.due and fits(when, r.due, now, zone)]
    return [r for due, r in times if due - times[0][0] < timedelta(days=6, hours=22)]
