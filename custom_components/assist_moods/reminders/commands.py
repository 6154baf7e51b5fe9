"""Sets, lists, cancels, moves, snoozes and stops, and words the reply."""

from dataclasses import replace
from datetime import timedelta
from typing import Final, NamedTuple

from homeassistant.const import Platform
from homeassistant.core import HomeAssistant
from homeassistant.util import dt as dt_util

from ..core.turn import Turn
from ..text.words import contains
from .language import MOST_LISTED, Language, with_message
from .manager import SNOOZE, Added, ListFullError, ReminderManager
from .parsing.answers import Question, Topic, updated
from .parsing.clock import NOON, Clock
from .parsing.moments import Moment, Problem, Purpose, TimeError, resolve
from .parsing.request import Command, Request
from .parsing.when import When
from .reminder import Alert, Kind, Reminder
from .repeat import Unit
from .schedule import alert_fields
from .selection import Selection, select, times_meant
from .store import NotSavedError

_SWITCHES: Final = ("automation", "input_boolean", "script", Platform.SIREN, Platform.SWITCH)


class Reply(NamedTuple):
    """What she says."""

    text: str
    question: Question | None = None
    is_done: bool = False
    """Something was changed, or could not be saved, so this must be heard."""
    read_back: tuple[str, ...] = ()
    """The uids of those that she has set or moved."""


class SpokenCommand:
    """Carries out the request of one turn. A method that returns None has changed nothing."""

    def __init__(
        self,
        hass: HomeAssistant,
        manager: ReminderManager,
        turn: Turn,
        language: Language,
        *,
        has_model: bool,
    ) -> None:
        """Take whether her agent is a model, which may know of other alarms."""
        self._hass = hass
        self._manager = manager
        self._turn = turn
        self._language = language
        self._has_model = has_model

    async def async_run(self, request: Request) -> Reply | None:
        """Return the reply, or None if the words are for the agent after all."""
        try:
            return await self._async_dispatch(request)
        except NotSavedError:
            return self._say("not_saved")._replace(is_done=True)
        except ListFullError:
            return self._say("full")
        except TimeError as err:
            return self._ask_when(request, err.problem)

    async def _async_dispatch(self, request: Request) -> Reply | None:
        match request.command:
            case Command.SET if request.may_snooze and self._manager.snoozable(self._turn):
                return await self._async_snooze(replace(request, unclear=False))
            case Command.SET:
                return await self._async_set(request)
            case Command.LIST:
                return self._list(request)
            case Command.CANCEL:
                return await self._async_cancel(request)
            case Command.MOVE:
                return await self._async_move(request)
            case Command.SNOOZE:
                return await self._async_snooze(request)
            case Command.CANCEL_SNOOZE:
                return await self._async_cancel_snooze()
            case Command.STOP:
                return self._stop()
            case _:
                # Passed on, a long one would be taken for a delayed command, which never rings.
                return self._say("too_long" if request.command is Command.REFUSE else "dropped")

    async def _async_set(self, request: Request) -> Reply | None:
        if self._is_for_the_house(request):
            return None
        moments = _moments(request, request.when)
        kind = request.kind or Kind.REMINDER
        alert = self._manager.alert_for(self._turn, request.message, kind, insist=request.insist)
        return self._confirm(alert, await self._manager.async_add(alert, moments))

    def _confirm(self, alert: Alert, added: Added) -> Reply:
        language = self._language
        times = language.listing([language.when(r.due, r.repeat) for r in added.reminders if r.due])
        parts = [with_message(language.reply(f"set_{alert.kind}", when=times), alert.message)]
        if names := added.cannot_announce:
            parts.append(language.reply("cannot_announce", names=language.listing(names)))
        if not self._manager.ringer.places(alert):
            parts.append(language.reply("by_notification"))
        return Reply(" ".join(parts), is_done=True, read_back=tuple(r.uid for r in added.reminders))

    def _listed(self, reminders: list[Reminder]) -> str:
        stored = self._manager.store.reminders
        under_way = {r.uid for r in reminders if r.due != stored.get(r.uid, r).due}
        return self._language.listed(reminders, under_way)

    def _ask_when(self, request: Request, problem: Problem) -> Reply:
        if problem in (Problem.TOO_FAR, Problem.TOO_OFTEN):
            return self._say(problem)
        when = request.when
        if problem is Problem.UNCLEAR and request.command is not Command.MOVE:
            # Keep the day, but none of what may have been misread.
            when = replace(when, clocks=(), periods=(), delay=None, others=(), same_time=None)
            when = replace(when, until=None, lasts=None, times=None)
        key = "ask_when" if problem is Problem.NO_TIME and not when.has_day else problem
        waiting = replace(request, when=when, shared=False)
        return Reply(self._language.reply(key), Question(Topic.WHEN, waiting))

    def _list(self, request: Request) -> Reply | None:
        if self._is_for_the_house(request):
            return None
        if request.just_once or request.countdown:
            request = replace(request, place=request.place or 1)
        found = select(
            self._manager, self._turn, replace(request, when=When()) if request.unclear else request
        )
        if not found.reminders:
            return self._none(request)
        text, due = self._listed(found.reminders), found.reminders[0].due
        if request.countdown and due:
            text = f"{self._language.countdown(due)} {text}"
        return Reply(text if found.is_sure else f"{self._language.reply('no_match')} {text}")

    async def _async_cancel(self, request: Request) -> Reply | None:
        found = select(self._manager, self._turn, request)
        if stopped := self._silence(request, found):
            return stopped
        if request.switching and self._is_for_the_house(request):
            return None
        if request.just_once and not (request.everything or request.message):
            found = replace(found, reminders=found.reminders[:1])
        if not found.reminders or (request.message and request.among and not found.is_sure):
            return self._none(request)
        if question := self._ask_which(request, found) or self._ask_how_much(request, found):
            return question
        # "Cancel tomorrow's alarm" is about one morning, not all of them.
        once = request.just_once
        if once is None:
            once = request.when.has_day and not request.when.unit
        reminders = found.reminders
        if once and request.when.has_day:
            reminders = [time for r in reminders for time in times_meant(r, request.when)]
        await self._manager.async_cancel(reminders, just_once=once)
        return Reply(self._cancelled(reminders, once=once), is_done=True)

    def _cancelled(self, reminders: list[Reminder], *, once: bool) -> str:
        language = self._language
        if once and any(reminder.repeat for reminder in reminders):
            times = [replace(reminder, repeat=None) for reminder in reminders]
            return f"{language.reply('skipped')} {language.listed(times)}"
        if len(reminders) > 1:
            return language.reply("cancelled_many", count=len(reminders))
        return f"{language.reply('cancelled')} {language.listed(reminders)}"

    def _silence(self, request: Request, found: Selection) -> Reply | None:
        """Said to one that is ringing, "cancel" means "be quiet", not "never again"."""
        if request.among or request.when.has_day or (request.everything and not request.switching):
            return None
        meant = {reminder.uid for reminder in found.reminders if found.is_sure}
        rings = [
            ring
            for ring in self._manager.ringing(self._turn)
            if (request.kind in (None, ring.kind) or request.switching)
            and (request.is_bare or ring.reminder in meant)
        ]
        if not rings:
            return None
        self._manager.stop(rings)
        return self._say("stopped")._replace(is_done=True)

    def _ask_which(self, request: Request, found: Selection) -> Reply | None:
        """Ask, unless it is plain which are meant."""
        reminders = found.reminders
        has_rung = bool(self._manager.snoozable(self._turn))
        # "Turn off the alarm" may be for one that has only just stopped.
        may_be_late = request.switching and request.is_bare and (request.shared or has_rung)
        is_sure = found.is_sure and not (request.unclear or may_be_late)
        is_all = request.everything and request.command is Command.CANCEL
        if request.confirmed or (is_sure and (len(reminders) == 1 or is_all)):
            return None
        topic, key = Topic.WHICH, "which" if is_sure else "which_unsure"
        if len(reminders) == 1:
            topic, key = Topic.CONFIRM, f"confirm_{request.command.name.lower()}"
        listed = self._listed(reminders)
        return Reply(
            self._language.reply(key, listed=listed), Question(topic, _among(request, reminders))
        )

    def _ask_how_much(self, request: Request, found: Selection) -> Reply | None:
        """Ask before a series goes, unless the words name the series."""
        reminder, when = found.reminders[0], request.when
        if not reminder.repeat or request.just_once is not None or (when.has_day and not when.unit):
            return None
        is_other_days = bool(when.weekdays) and when.weekdays != reminder.repeat.days
        by_words = reminder.kind is Kind.REMINDER and (request.message or request.place)
        if (request.everything or when.unit or by_words) and not is_other_days:
            return None
        waiting = replace(_among(request, found.reminders), confirmed=True)
        text = self._language.reply("next_or_all", listed=self._listed(found.reminders))
        return Reply(text, Question(Topic.NEXT_OR_ALL, waiting))

    async def _async_move(self, request: Request) -> Reply | None:
        if self._is_for_the_house(request) and not request.new_time:
            return None
        found = select(self._manager, self._turn, request)
        if not found.reminders or (request.message and request.among and not found.is_sure):
            return self._none(request)
        if question := self._ask_which(request, found):
            return question
        [old], new = found.reminders, request.new_time
        if not new or new.lasts:
            waiting = replace(_among(request, [old]), confirmed=True)
            return Reply(self._language.reply("ask_when"), Question(Topic.WHEN, waiting))
        # A day makes it about one time of a series.
        once = bool(request.just_once) or any(w.has_day and not w.unit for w in (request.when, new))
        once &= not request.just_set
        alert = Alert(**alert_fields(old))
        purpose = Purpose.ALARM if old.kind is Kind.ALARM else Purpose.REMINDER
        when = updated(_when_of(old, once=once), _nearest(new, old))
        if request.just_set and not new.unit:
            when = _in_series(when, old)
        moments = resolve(when, dt_util.utcnow(), dt_util.get_default_time_zone(), purpose)
        if old.repeat and not (once or new.unit):
            until = old.repeat.until
            moments = [
                replace(m, repeat=m.repeat and replace(m.repeat, until=until)) for m in moments
            ]
        # The new one first, so that a failure loses neither.
        added = await self._manager.async_add(alert, moments)
        if all(reminder.uid != old.uid for reminder in added.reminders):
            await self._manager.async_cancel([old], just_once=once)
        return self._confirm(alert, added)

    async def _async_snooze(self, request: Request) -> Reply | None:
        if not (rings := self._manager.snoozable(self._turn)):
            if request.kind and request.when.clocks:  # "Postpone my alarm to eight."
                move = Request(command=Command.MOVE, kind=request.kind, new_time=request.when)
                return await self._async_move(move)
            return None if request.shared else self._say("not_ringing")
        until = _moments(replace(request, kind=None), request.when or When(delay=SNOOZE))[0].due
        await self._manager.async_snooze(rings, until)
        return Reply(self._language.reply("snoozed", time=self._language.time(until)), is_done=True)

    async def _async_cancel_snooze(self) -> Reply:
        if not (snoozes := self._manager.snoozes(self._turn)):
            return self._stop() or self._say("no_snooze")
        await self._manager.async_cancel(snoozes)
        return Reply(self._cancelled(snoozes, once=False), is_done=True)

    def _stop(self) -> Reply | None:
        # With nothing ringing, it is meant for the music or a timer.
        if not (rings := self._manager.ringing(self._turn, here=True)):
            return None
        self._manager.stop(rings)
        return self._say("stopped")._replace(is_done=True)

    def _none(self, request: Request) -> Reply | None:
        """Say that there is no such thing, unless the agent may know of one."""
        if request.among and request.message:
            return None  # The words were no answer to her question.
        if self._is_for_the_house(request) or (
            request.shared and request.switching and self._has_model
        ):
            return None
        return self._say(f"none_{request.kind}" if request.kind else "none")

    def _is_for_the_house(self, request: Request) -> bool:
        """Return whether the words may mean the burglar alarm, or a switch by that name."""
        states = self._hass.states
        if request.shared and states.async_entity_ids_count(Platform.ALARM_CONTROL_PANEL):
            return True
        if not (request.shared or (request.switching and not request.when)):
            return False
        names = (state.name for state in states.async_all(_SWITCHES))
        return contains(self._turn.text, filter(self._language.may_concern_us, names))

    def _say(self, key: str) -> Reply:
        return Reply(self._language.reply(key))


def _moments(request: Request, when: When) -> list[Moment]:
    if request.unclear:
        raise TimeError(Problem.UNCLEAR if request.message or when else Problem.NO_TIME)
    return resolve(when, dt_util.utcnow(), dt_util.get_default_time_zone(), request.purpose)


def _among(request: Request, reminders: list[Reminder]) -> Request:
    """Return a request that waits for an answer about these."""
    uids = [reminder.uid for reminder in reminders]
    return replace(
        request,
        among=tuple(uids[MOST_LISTED:] + uids[:MOST_LISTED]),
        when=When() if request.unclear else request.when,
        message="",
        place=None,
        shared=False,
        switching=False,
    )


def _when_of(reminder: Reminder, *, once: bool) -> When:
    """Return a reminder's time, as if it had just been said."""
    if not reminder.due:
        return When()
    local, repeat = dt_util.as_local(reminder.due), None if once else reminder.repeat
    clocks = (Clock.exactly(local.hour, local.minute),)
    if repeat and (
        repeat.days or repeat.interval or repeat == replace(repeat, unit=Unit.DAYS, every=1)
    ):
        return When(clocks=clocks, unit=repeat.unit, every=repeat.every, weekdays=repeat.days)
    when = When(clocks=clocks, day=local.day, month=local.month, year=local.year)
    return replace(when, unit=repeat.unit, every=repeat.every) if repeat else when


def _in_series(when: When, reminder: Reminder) -> When:
    """Keep a reminder's repeat when its day is corrected, and a late start when its hour is."""
    if not ((repeat := reminder.repeat) and reminder.due):
        return when
    if not when.unit:
        days = repeat.days if len(repeat.days) > 1 else frozenset()
        return replace(when, unit=repeat.unit, every=repeat.every, weekdays=when.weekdays or days)
    if when.day or when.starts or reminder.due - dt_util.utcnow() <= timedelta(days=1):
        return when
    local = dt_util.as_local(reminder.due)
    return replace(when, starts=When(day=local.day, month=local.month, year=local.year))


def _nearest(when: When, reminder: Reminder) -> When:
    """Read the "eight" of "move it to eight" as the one that is nearer to the old time."""
    if not reminder.due:
        return when
    local, now = dt_util.as_local(reminder.due), dt_util.now()
    if len(when.periods) == 1 and not when.clocks:
        # "In the evening" turns 7 AM into 7 PM.
        clock = Clock(local.hour % NOON or NOON, local.minute)
        is_other_half = when.periods[0].is_early != (local.hour < NOON)
        return replace(when, clocks=(clock,)) if is_other_half else when
    if when.periods or len(when.clocks) != 1:
        return when
    readings = when.clocks[0].readings()
    if local.date() == now.date() and not (when.has_day or when.unit or reminder.repeat):
        passed = timedelta(hours=now.hour, minutes=now.minute)
        readings = [reading for reading in readings if reading > passed] or readings
    old = timedelta(hours=local.hour, minutes=local.minute)
    new = min(readings, key=lambda reading: abs(reading - old))
    return replace(when, clocks=(Clock.exactly(*divmod(new // timedelta(minutes=1), 60)),))
