"""One character: holds her state, feeds the engine, and tells listeners."""

import asyncio
from collections import deque
from collections.abc import Callable
from dataclasses import asdict, dataclass, replace
from datetime import datetime, timedelta
from typing import Any, Final

import probatio

from homeassistant.config_entries import ConfigEntry
from homeassistant.core import CALLBACK_TYPE, HomeAssistant, callback
from homeassistant.helpers.dispatcher import async_dispatcher_connect, async_dispatcher_send
from homeassistant.helpers.event import async_call_later, async_track_time_interval
from homeassistant.util import dt as dt_util

from .character_source import CharacterSource
from .engine.change import Change
from .engine.events import Event, Observed, Retuned, Tick
from .engine.manner import Manner, manner
from .engine.settings import Rules, Settings
from .engine.state import State
from .engine.step import first_state, step
from .engine.walking_away import back_at
from .faults import contained
from .signals import CHANGED, MOODS_FILE_READ, RECORD, UPDATED
from .storage import GuardedStore

STORE_NAME: Final = "state"
TICK: Final = timedelta(minutes=1)

# Time alone is never saved: it can be worked out again.
_SAVE_SECONDS: Final = 15
_SAVE_SOON_SECONDS: Final = 1
_SAVE_IDLY_SECONDS: Final = 3600
_RECENT: Final = 10


@dataclass(frozen=True, slots=True)
class _Saved:
    settings: Settings
    state: State


_SAVED: Final = probatio.DataclassSchema(_Saved)


class Companion:
    """The one owner of a character's state and settings."""

    state: State

    def __init__(self, hass: HomeAssistant, entry: ConfigEntry, source: CharacterSource) -> None:
        """Call `async_start` before anything else."""
        self.source = source
        self.recent: deque[Change] = deque(maxlen=_RECENT)
        self.rules = Rules(source.character, Settings(), dt_util.get_default_time_zone())
        self._hass = hass
        self._entry = entry
        self._store = GuardedStore(hass, entry, STORE_NAME)
        self._deferred = 0
        self._cancel_return: CALLBACK_TYPE | None = None
        self._stopped = False

    async def async_start(self) -> None:
        """Restore her, faded by the time that has passed, and keep her up with the clock."""
        if saved := await self._store.async_restore(_SAVED):
            self.rules, self.state = replace(self.rules, settings=saved.settings), saved.state
        else:
            self.state = first_state(dt_util.utcnow(), self.rules)
        self.feed(Tick())

        hass, on_unload = self._hass, self._entry.async_on_unload
        on_unload(async_dispatcher_connect(hass, MOODS_FILE_READ, self._retune))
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

    def manner(self, *, private: bool = False, language: str | None = None) -> Manner:
        """Return her manner towards the household (`private`), or towards anyone else."""
        language = language or self._hass.config.language
        return manner(self.state, self.rules, private=private, language=language)

    @callback
    def feed(self, event: Event) -> None:
        """Let something happen to her, now."""
        if self._stopped:
            return
        changes = self._step(event)
        if not isinstance(event, Tick):
            self._store.async_delay_save(self._saved, self._save_delay(event, changes))
        self._tell(changes)

    @callback
    def change_settings(self, **changes: Any) -> None:  # noqa: ANN401 - Fields of Settings.
        """Change settings, with effect at once."""
        self._retune(replace(self.settings, **changes))

    @callback
    def forget_recent(self) -> None:
        """Forget what moved her lately."""
        self.recent.clear()
        self._tell([])

    @callback
    def defer(self, bookkeeping: Callable[[], None]) -> None:
        """Run something once the caller has had its answer, in the caller's context."""
        self._deferred += 1
        self._hass.loop.call_soon(self._run_deferred, bookkeeping)

    async def async_catch_up(self) -> None:
        """Bring her up to now, past what was deferred, and up to any edit of the moods file."""
        if self._deferred:
            await asyncio.sleep(0)
        await self.source.async_refresh()
        if changes := self._step(Tick()):
            self._tell(changes)

    def _step(self, event: Event) -> list[Change]:
        self.state, changes = step(self.state, event, dt_util.utcnow(), self.rules)
        return changes

    def _tell(self, changes: list[Change]) -> None:
        self.recent.extend(change for change in changes if change.is_news)
        self._schedule_return()
        for change in changes:
            async_dispatcher_send(self._hass, RECORD.format(self._entry.entry_id), change)
        async_dispatcher_send(self._hass, UPDATED.format(self._entry.entry_id))
        for change in changes:
            async_dispatcher_send(self._hass, CHANGED.format(self._entry.entry_id), change)

    @callback
    def _run_deferred(self, bookkeeping: Callable[[], None]) -> None:
        self._deferred -= 1
        if not self._stopped:
            with contained("keeping books after a turn"):
                bookkeeping()

    @callback
    def _retune(self, settings: Settings | None = None) -> None:
        self.feed(Tick())  # The time until now passed under the old rules.
        zone = dt_util.get_default_time_zone()
        self.rules = Rules(self.source.character, settings or self.settings, zone)
        self.feed(Retuned())

    async def _async_tick(self, _now: datetime) -> None:
        await self.source.async_refresh()
        if self.rules.zone != dt_util.get_default_time_zone():
            self._retune()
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
            _SAVE_SOON_SECONDS if isinstance(event, Retuned) or self.state.away else _SAVE_SECONDS
        )

    def _saved(self) -> dict[str, Any]:
        return asdict(_Saved(self.settings, self.state))

    async def _async_stop(self) -> None:
        await asyncio.sleep(0)  # For what was deferred.
        self._stopped = True
        self._schedule_return()
        await self._store.async_close()
