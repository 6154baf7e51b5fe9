"""Setting, listing, cancelling, snoozing and stopping by voice, with no model."""

from collections.abc import Awaitable, Callable
from dataclasses import replace
from functools import partial
from typing import Final, NamedTuple

from homeassistant.const import Platform
from homeassistant.core import HomeAssistant
from homeassistant.util import dt as dt_util

from ..core.turn import Turn
from .language import Language
from .manager import SNOOZE, ListFullError, ReminderManager
from .parsing.grammar import Command, Request
from .parsing.when import When, resolve
from .reminder import LONGEST_MESSAGE, Kind, Reminder
from .store import NotSavedError

_MOST_LISTED: Final = 5
_ANSWER_WITHIN: Final = 60.0


class _Asked(NamedTuple):
    request: Request
    until: float


class ReminderSentences:
    """Understands and answers what people say about alarms and reminders."""

    def __init__(self, hass: HomeAssistant, manager: ReminderManager, name: str) -> None:
        """Take her name, which may appear in a sentence."""
        self._hass = hass
        self._manager = manager
        self._name = name
        self._asked: dict[str, _Asked] = {}

    async def async_understand(self, turn: Turn) -> Callable[[], Awaitable[str | None]] | None:
        """If the words are about reminders, return the function that carries them out.

        That function returns the reply, or None if it left everything as it was.
        """
        if (language := self._manager.languages.get(turn.language)) is None:
            return None
        asked = self._asked.pop(turn.place, None)
        if asked and asked.until < self._hass.loop.time():
            asked = None
        if not (asked or language.may_concern_us(turn.text) or self._manager.snoozable(turn)):
            return None
        request = await self._hass.async_add_executor_job(
            partial(
                self._understand, language, turn.text[:LONGEST_MESSAGE], asked and asked.request
            )
        )
        if request is None:
            return None
        return partial(self._async_carry_out, turn, request, language)

    async def _async_carry_out(
        self, turn: Turn, request: Request, language: Language
    ) -> str | None:
        if len(turn.text) > LONGEST_MESSAGE:
            # Passed on, it would be taken for a delayed command, which never rings.
            return language.reply("too_long") if request.command is Command.SET else None
        carry_out = {
            Command.SET: self._set,
            Command.LIST: self._list,
            Command.CANCEL: self._cancel,
            Command.SNOOZE: self._snooze,
            Command.STOP: self._stop,
        }[request.command]
        try:
            return await carry_out(turn, request, language)
        except NotSavedError:
            return language.reply("not_saved")

    def _understand(self, language: Language, text: str, asked: Request | None) -> Request | None:
        if asked and (when := language.grammar.time_alone(text)):
            try:
                return replace(asked, when=asked.when | when)
            except ValueError:
                return replace(asked, when=when)
        return language.grammar.understand(text, self._name)

    async def _set(self, turn: Turn, request: Request, language: Language) -> str:
        when, kind = request.when, request.kind or Kind.REMINDER
        # "Tomorrow" will do for a reminder. Nobody wants to be woken at a guess.
        if not (when.is_exact or (kind is Kind.REMINDER and when != When())):
            now = self._hass.loop.time()
            self._asked = {
                place: asked for place, asked in self._asked.items() if asked.until > now
            }
            self._asked[turn.place] = _Asked(request, now + _ANSWER_WITHIN)
            turn.asks_back = True
            return language.reply("ask_when")
        try:
            _ = when.repeat
        except ValueError:
            return language.reply("too_often")
        alert = self._manager.alert_for(turn, request.message, kind, insist=request.insist)
        try:
            zone = dt_util.get_default_time_zone()
            moments = resolve(when, dt_util.utcnow(), zone, request.purpose)
            added, mute = await self._manager.async_add(alert, moments)
        except ValueError:
            return language.reply("impossible")
        except ListFullError:
            return language.reply("full")
        times = language.listing([language.when(r.due, r.repeat) for r in added if r.due])
        reply = _with_message(language.reply(f"set_{kind}", when=times), request.message)
        if mute:
            reply += f" {language.reply('cannot_announce', names=language.listing(mute))}"
        if not self._manager.ringer.places(alert):
            reply += f" {language.reply('by_notification')}"
        return reply

    async def _list(self, turn: Turn, request: Request, language: Language) -> str | None:
        if not (found := self._manager.find(turn, request.kind, when=request.when)):
            return self._none(request, language)
        return _listed(found, language)

    async def _cancel(self, turn: Turn, request: Request, language: Language) -> str | None:
        manager, when = self._manager, request.when
        found = manager.find(turn, request.kind, request.message, when)
        # Said to one that is ringing, it means "be quiet", not "never again".
        is_bare = not (request.message or request.soonest or request.skip) and when == When()
        meant = {reminder.uid for reminder in found}
        rings = [
            ring
            for ring in manager.ringing(turn)
            if request.kind in (None, ring.kind) and (is_bare or ring.reminder in meant)
        ]
        if rings and not (request.everything or when.has_day):
            manager.stop(rings)
            return language.reply("stopped")

        if request.soonest or (request.skip and not request.message):
            del found[1:]
        if not found:
            return self._none(request, language)
        if len(found) > 1 and not request.everything:
            return f"{language.reply('which')} {_listed(found, language)}"
        # "Cancel tomorrow's alarm" is about one morning, not all of them.
        just_once = request.skip or request.soonest or (when.has_day and not when.unit)
        skipped = [reminder for reminder in found if reminder.repeat and just_once]
        await manager.async_cancel(found, just_once=just_once)
        if len(found) > 1:
            return language.reply("cancelled_many", count=len(found))
        if skipped:
            found = [replace(skipped[0], repeat=None)]
        return f"{language.reply('skipped' if skipped else 'cancelled')} {_listed(found, language)}"

    def _none(self, request: Request, language: Language) -> str | None:
        """Say that there is no such thing, unless it may be the fire or the burglar alarm."""
        has_panel = self._hass.states.async_entity_ids_count(Platform.ALARM_CONTROL_PANEL)
        if request.kind is Kind.ALARM and (request.message or has_panel):
            return None
        return language.reply(f"none_{request.kind}" if request.kind else "none")

    async def _snooze(self, turn: Turn, request: Request, language: Language) -> str | None:
        if not (rings := self._manager.snoozable(turn)):
            return None if request.shared else language.reply("not_ringing")
        when = request.when if request.when.is_exact else When(delay=SNOOZE)
        try:
            until = resolve(when, dt_util.utcnow(), dt_util.get_default_time_zone())[0].due
        except ValueError:
            return language.reply("impossible")
        await self._manager.async_snooze(rings, until)
        return language.reply("snoozed", time=language.time(until))

    async def _stop(self, turn: Turn, request: Request, language: Language) -> str | None:
        # With nothing ringing, it is meant for the music, a timer or the burglar alarm.
        if not (rings := self._manager.ringing(turn, here=request.shared)):
            return None
        self._manager.stop(rings)
        return language.reply("stopped")


def _listed(found: list[Reminder], language: Language) -> str:
    lines = [
        _with_message(
            language.reply(
                r.kind, when=language.when(r.due, r.repeat) if r.due else language.reply("undated")
            ),
            r.message,
        )
        for r in found[:_MOST_LISTED]
    ]
    if len(found) > _MOST_LISTED:
        lines.append(language.reply("more", count=len(found) - _MOST_LISTED))
    return " ".join(lines)


def _with_message(fact: str, message: str) -> str:
    return f"{fact}: {message}." if message else f"{fact}."
