"""Reminders as to-do items. Items have no repeat, so a line of the description holds it."""

from dataclasses import replace
from datetime import date, datetime, time, timedelta
from typing import Final

from homeassistant.components.todo import TodoItem, TodoItemStatus
from homeassistant.util import dt as dt_util

from ..core.errors import invalid
from . import descriptions
from .descriptions import RepeatLine
from .language import Language
from .parsing.moments import resolve
from .parsing.when import DEFAULT_HOUR
from .reminder import LONGEST_MESSAGE, MOST_YEARS_AHEAD, Reminder
from .repeat import instant, on_the_wall
from .schedule import first_after, moved_on, with_again, without

_SKIPPED_MARK: Final = "»»"
# A browser sends a time back with less precision than it was given.
_SAME_WITHIN: Final = timedelta(seconds=1)


def as_item(reminder: Reminder, language: Language, skipped_note: str) -> TodoItem:
    """Return a reminder as the list shows it. `skipped_note` has a place for `{times}`."""
    lines = [_repeat_line(reminder, language), reminder.notes]
    if skipped := _skipped(reminder):
        times = language.listing([language.when(at) for at in skipped])
        lines.insert(0, f"{_SKIPPED_MARK} {skipped_note.format(times=times)}")
    due = reminder.due and dt_util.as_local(reminder.due)
    return TodoItem(
        uid=reminder.uid,
        summary=_summary(reminder, language),
        status=TodoItemStatus.COMPLETED if reminder.done else TodoItemStatus.NEEDS_ACTION,
        due=due.date() if due and reminder.day_only else due,
        description="\n".join(filter(None, lines)) or None,
        completed=reminder.done,
    )


def read_description(
    reminder: Reminder, item: TodoItem, language: Language
) -> tuple[RepeatLine | None, str] | None:
    """Return an item's repeat and notes, or None if they are unchanged. Run it in the executor."""
    lines = (item.description or "").splitlines()
    typed = "\n".join(line for line in lines if not line.startswith(_SKIPPED_MARK))
    if max(len(item.summary or ""), len(typed)) > LONGEST_MESSAGE:
        raise invalid("too_long", most=LONGEST_MESSAGE)
    if typed == "\n".join(filter(None, (_repeat_line(reminder, language), reminder.notes))):
        return None
    return descriptions.split(typed, language, reminder.notes.splitlines())


def edited(
    reminder: Reminder,
    item: TodoItem,
    description: tuple[RepeatLine | None, str] | None,
    language: Language,
) -> Reminder:
    """Return a reminder with an item's words and time, and what `read_description` found."""
    now, line = dt_util.utcnow(), None
    if item.summary != _summary(reminder, language) or not reminder.due:
        reminder = replace(reminder, message=item.summary or "")
    if description:
        line, notes = description
        reminder = replace(reminder, notes=notes)
        if line is None:
            reminder = replace(reminder, repeat=None, repeat_words="", skipped=())
        elif line.text == _repeat_line(reminder, language):
            line = None
    before = reminder
    reminder = _with_due(reminder, item.due, now)
    if line:
        reminder = _with_repeat(reminder, line, now)
    if reminder != before and reminder.repeat and (due := reminder.due):
        # A series begins on one of its own days, and never in the past.
        reminder = replace(reminder, day_only=False, done=None)
        return first_after(reminder, max(now, due - _SAME_WITHIN))
    return reminder


def ticked(reminder: Reminder) -> Reminder:
    """Return a reminder that is not ringing, after a tick.

    A repeating item never shows as ticked, so a tick skips its next time and another undoes that.
    """
    now = dt_util.utcnow()
    if not (reminder.repeat and reminder.due):
        return replace(reminder, done=now)
    coming = min([reminder.due, *_skipped(reminder)])
    # Pills are ticked once taken, and that tick is about the time that has just rung.
    if reminder.rang and timedelta() <= now - reminder.rang < coming - now:
        return reminder
    return without(reminder, coming) if coming == reminder.due else with_again(reminder, coming)


def unticked(reminder: Reminder) -> Reminder:
    """Return a reminder that is open again. A time that has passed stays, and does not ring."""
    now = dt_util.utcnow()
    if reminder.due and reminder.due <= now:
        return moved_on(replace(reminder, done=None, rang=now), now)
    return replace(reminder, done=None)


def _summary(reminder: Reminder, language: Language) -> str:
    return reminder.message or language.reply(f"name_{reminder.kind}")


def _repeat_line(reminder: Reminder, language: Language) -> str:
    return reminder.repeat_words or (language.repeat(reminder.repeat) if reminder.repeat else "")


def _skipped(reminder: Reminder) -> list[datetime]:
    now = dt_util.utcnow()
    return [at for at in reminder.skipped if at > now]


def _with_due(reminder: Reminder, given: date | None, now: datetime) -> Reminder:
    if given is None:
        return replace(reminder, due=None, start=None, day_only=False, skipped=())
    if abs(given.year - now.year) > MOST_YEARS_AHEAD:
        raise invalid("too_far", years=MOST_YEARS_AHEAD)
    zone = dt_util.get_default_time_zone()
    if isinstance(given, datetime):
        due, day_only = dt_util.as_utc(given), False
    else:
        due = instant(datetime.combine(given, time(DEFAULT_HOUR)), zone)
        day_only = due <= now
    if _is_as_it_was(reminder, due, now):
        return reminder
    return replace(
        reminder,
        due=due,
        start=on_the_wall(due, zone),
        day_only=day_only,
        skipped=tuple(at for at in reminder.skipped if at > due + _SAME_WITHIN),
        repeat_words="",
        done=reminder.done if due <= now else None,
    )


def _is_as_it_was(reminder: Reminder, due: datetime, now: datetime) -> bool:
    """Return whether a time is the reminder's own, or was so when a form was opened."""
    if reminder.due is None:
        return False
    if abs(due - reminder.due) < _SAME_WITHIN:
        return True
    if due > now:
        return False
    if reminder.repeat:
        then = first_after(reminder, due - _SAME_WITHIN).due
        return then is not None and then - due < _SAME_WITHIN
    return bool(reminder.snooze_of)


def _with_repeat(reminder: Reminder, line: RepeatLine, now: datetime) -> Reminder:
    """Return a reminder with a line's repeat, and with its day and time where it names them."""
    zone, when = dt_util.get_default_time_zone(), line.when
    wall = reminder.due and on_the_wall(reminder.due, zone)
    eve = instant(datetime.combine(wall.date(), time()), zone) - _SAME_WITHIN if wall else now
    try:
        [first] = resolve(when, max(now, eve), zone)
    except ValueError as err:
        raise invalid("unclear_repeat", line=line.text) from err
    names_a_time = bool(when.clocks or when.periods)
    if wall is None or names_a_time:
        due, start = first.due, first.start
    elif when.day:
        due = instant(datetime.combine(on_the_wall(first.due, zone).date(), wall.time()), zone)
        start = datetime.combine(first.start.date(), wall.time())
    else:
        due, start = reminder.due or first.due, wall
    words = line.text if names_a_time or when.day else ""
    return replace(
        reminder, repeat=first.repeat, repeat_words=words, due=due, start=start, skipped=()
    )
