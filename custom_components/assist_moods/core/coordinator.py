"""Holds one character's state, passes events to the engine, and notifies listeners."""

import asyncio
from collections import deque
from collections.abc import Callable
from contextvars import Context, copy_context
from dataclasses import asdict, dataclass, replace
from datetime import datetime, timedelta
from typing import Any, Final, Self

import probatio

from homeassistant.config_entries import ConfigEntry
from homeassistant.core import CALLBACK_TYPE, HomeAssistant, callback
from homeassistant.helpers.dispatcher import async_dispatcher_connect, async_dispatcher_send
from homeassistant.helpers.event import async_call_later, async_track_time_interval
from homeassistant.util import dt as dt_util

from ..mood.change import Change
from ..mood.events import Event, Observed, SettingsChanged, Tick
from ..mood.settings import Rules, Settings
from ..mood.state import State
from ..mood.step import first_state, step
from ..mood.style import ReplyStyle, reply_style
from ..mood.walking_away import back_at
from .character_source import CharacterSource
from .faults import contained
from .signals import CHANGED, MOODS_FILE_READ, RECORD, UPDATED
from .storage import GuardedStore
from .turn import Turn

STORE_NAME: Final = "state"
TICK: Final = timedelta(minutes=1)

# Time alone is never saved: it can be worked out again.
_SAVE_SECONDS: Final = 15
_SAVE_SOON_SECONDS: Final = 1
_SAVE_IDLY_SECONDS: Final = 3600
_RECENT: Final = 10
# A reply is handed from task to task on its way to the socket, one pass of the event loop each.
_LOOP_PASSES_TO_SEND: Final = 8


@dataclass(frozen=True, slots=True)
class _Saved:
    settings: Settings
    state: State


_SAVED: Final = probatio.DataclassSchema(_Saved)


class MoodCoordinator:
    """The one owner of a character's state and settings."""

    def __init__(
        self,
        hass: HomeAssistant,
        entry: ConfigEntry,
        source: CharacterSource,
        store: GuardedStore,
        saved: _Saved | None,
    ) -> None:
        """Use `async_create`."""
        settings = saved.settings if saved else Settings()
        self.source = source
        self.rules = self._rules(settings)
        self.state = saved.state if saved else first_state(dt_util.utcnow(), self.rules)
        self.recent: deque[Change] = deque(maxlen=_RECENT)
        self.open_turns: set[Turn] = set()
        self._hass = hass
        self._entry = entry
        self._store = store
        self._deferred: deque[tuple[Context, Callable[[], None]]] = deque()
        self._cancel_return: CALLBACK_TYPE | None = None
        self._stopped = False

    @classmethod
    async def async_create(
        cls, hass: HomeAssistant, entry: ConfigEntry, source: CharacterSource
    ) -> Self:
        """Restore her state, and keep it up to date until the entry unloads."""
        store = GuardedStore(hass, entry, STORE_NAME)
        coordinator = cls(hass, entry, source, store, await store.async_restore(_SAVED))
        coordinator._start()
        return coordinator

    def _start(self) -> None:
        self.feed(Tick())
        hass, on_unload = self._hass, self._entry.async_on_unload
        file_read = MOODS_FILE_READ.format(self._entry.entry_id)
        on_unload(async_dispatcher_connect(hass, file_read, self._apply_settings))
        on_unload(async_track_time_interval(hass, self._async_tick, TICK, cancel_on_shutdown=True))
        on_unload(self._async_stop)

    @property
    def settings(self) -> Settings:
        """The current settings."""
        return self.rules.settings

    @property
    def back_at(self) -> datetime | None:
        """When she will come back by herself, if she is away."""
        end = back_at(self.state, self.rules)
        return None if end is None else self.state.when(end)

    @property
    def labels(self) -> dict[str, str]:
        """The display label of each mood that has one in the home's language."""
        return self.rules.character.labels(self._hass.config.language)

    def style(self, *, private: bool = False, language: str | None = None) -> ReplyStyle:
        """Return how she speaks to the household (`private`), or to anyone else."""
        language = language or self._hass.config.language
        return reply_style(self.state, self.rules, private=private, language=language)

    @callback
    def feed(self, event: Event) -> None:
        """Apply an event to her state, save it and notify listeners."""
        if self._stopped:
            return
        changes = self._step(event)
        if not isinstance(event, Tick):
            self._store.async_delay_save(self._saved, self._save_delay(event, changes))
        self._notify(changes)

    @callback
    def change_settings(self, **changes: Any) -> None:  # noqa: ANN401 - Fields of Settings.
        """Change settings, with effect at once."""
        self._apply_settings(replace(self.settings, **changes))

    @callback
    def forget_recent(self) -> None:
        """Forget what moved her lately."""
        self.recent.clear()
        self._notify([])

    @callback
    def defer(self, bookkeeping: Callable[[], None]) -> None:
        """Run something in the caller's context, once the caller's reply is on its way."""
        if not self._deferred:
            self._hass.async_create_task(self._async_run_deferred_soon(), "assist_moods turn")
        self._deferred.append((copy_context(), bookkeeping))

    async def async_catch_up(self) -> None:
        """Apply deferred work, any edit of the moods file, and the time that has passed."""
        self._run_deferred()
        await self.source.async_refresh()
        if changes := self._step(Tick()):
            self._notify(changes)

    def _step(self, event: Event) -> list[Change]:
        self.state, changes = step(self.state, event, dt_util.utcnow(), self.rules)
        return changes

    def _notify(self, changes: list[Change]) -> None:
        self.recent.extend(change for change in changes if change.is_news)
        self._schedule_return()
        for change in changes:
            async_dispatcher_send(self._hass, RECORD.format(self._entry.entry_id), change)
        async_dispatcher_send(self._hass, UPDATED.format(self._entry.entry_id))
        for change in changes:
            async_dispatcher_send(self._hass, CHANGED.format(self._entry.entry_id), change)

    async def _async_run_deferred_soon(self) -> None:
        for _ in range(_LOOP_PASSES_TO_SEND):
            await asyncio.sleep(0)
        self._run_deferred()

    def _run_deferred(self) -> None:
        while self._deferred:
            context, bookkeeping = self._deferred.popleft()
            if not self._stopped:
                with contained("updating her mood after a turn"):
                    context.run(bookkeeping)

    @callback
    def _apply_settings(self, settings: Settings | None = None) -> None:
        self.feed(Tick())  # The time until now passed under the old rules.
        self.rules = self._rules(settings or self.settings)
        self.feed(SettingsChanged())

    def _rules(self, settings: Settings) -> Rules:
        zone = dt_util.get_default_time_zone()
        return Rules(self.source.character, settings, zone, self.source.identity)

    async def _async_tick(self, _now: datetime) -> None:
        await self.source.async_refresh()
        if self.rules.zone != dt_util.get_default_time_zone():
            self._apply_settings()
        self.feed(Tick())

    def _schedule_return(self) -> None:
        if self._cancel_return:
            self._cancel_return()
            self._cancel_return = None
        if not self._stopped and (end := back_at(self.state, self.rules)) is not None:
            self._cancel_return = async_call_later(
                self._hass, end - self.state.at, self._async_tick
            )

    def _save_delay(self, event: Event, changes: list[Change]) -> float:
        if isinstance(event, Observed) and not changes:
            return _SAVE_IDLY_SECONDS
        return (
            _SAVE_SOON_SECONDS
            if isinstance(event, SettingsChanged) or self.state.away
            else _SAVE_SECONDS
        )

    def _saved(self) -> dict[str, Any]:
        return asdict(_Saved(self.settings, self.state))

    async def _async_stop(self) -> None:
        self._run_deferred()
        self._stopped = True
        self._schedule_return()
        await self._store.async_close()
