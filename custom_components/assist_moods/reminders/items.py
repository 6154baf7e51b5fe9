"""Reminders as to-do items. Items have no repeat, so the description's first line holds it."""

from contextlib import suppress
from dataclasses import replace
from datetime import date, datetime, time

from homeassistant.components.todo import TodoItem, TodoItemStatus
from homeassistant.util import dt as dt_util

from .language import Language
from .parsing.when import DEFAULT_HOUR, When
from .reminder import Reminder
from .repeat import Repeat, on_the_wall
from .schedule import moved_on


def as_item(reminder: Reminder, language: Language) -> TodoItem:
    """Return a reminder as the list shows it."""
    repeat = language.repeat(reminder.repeat) if reminder.repeat else ""
    return TodoItem(
        uid=reminder.uid,
        summary=reminder.message or language.reply(f"name_{reminder.kind}"),
        status=TodoItemStatus.COMPLETED if reminder.done else TodoItemStatus.NEEDS_ACTION,
        due=reminder.due and dt_util.as_local(reminder.due),
        description="\n".join(filter(None, (repeat, reminder.notes))) or None,
        completed=reminder.done,
    )


def edited(reminder: Reminder, item: TodoItem, language: Language) -> Reminder:
    """Return a reminder with an item's words, time and repeat. Run it in the executor."""
    shown, zone = as_item(reminder, language), dt_util.get_default_time_zone()
    if item.summary != shown.summary or not reminder.due:
        reminder = replace(reminder, message=item.summary or "")
    if (item.description or None) != shown.description:
        first, _, rest = (item.description or "").partition("\n")
        repeat = _repeat_in(first, language)
        reminder = replace(
            reminder, repeat=repeat, notes=rest if repeat else item.description or ""
        )
    if item.due != shown.due:
        due = _moment(item.due) if item.due else None
        start = due and on_the_wall(due, zone)
        reminder = replace(reminder, due=due, start=start, done=None)
    days = reminder.repeat.days if reminder.repeat else None
    if days and reminder.due and dt_util.as_local(reminder.due).weekday() not in days:
        reminder = moved_on(reminder, reminder.due)
    return reminder


def _moment(due: date) -> datetime:
    return dt_util.as_utc(
        due if isinstance(due, datetime) else datetime.combine(due, time(DEFAULT_HOUR))
    )


def _repeat_in(line: str, language: Language) -> Repeat | None:
    with suppress(ValueError):
        when = language.grammar.time_alone(line) or When()
        return when.repeat or Repeat.parse(line)
    return None
