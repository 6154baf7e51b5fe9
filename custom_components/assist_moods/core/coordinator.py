"""Holds one character's state, passes events to the engine, and notifies listeners."""

import asyncio
from collections import deque
from collections.abc import Callable
from contextvars import Context, copy_context
from dataclasses import asdict, dataclass, replace
from datetime import datetime, timedelta
from functools import partial
from typing import Any, Final, Self

import probatio

from homeassistant.config_entries import ConfigEntry
from homeassistant.const import EVENT_CORE_CONFIG_UPDATE
from homeassistant.core import CALLBACK_TYPE, HomeAssistant, callback
from homeassistant.helpers.dispatcher import async_dispatcher_connect, async_dispatcher_send
from homeassistant.helpers.event import async_call_later, async_track_time_interval
from homeassistant.util import dt as dt_util

from ..mood import labels
from ..mood.change import Change
from ..mood.events import Event, Observed, SettingsChanged, Tick, is_part_of_turn
from ..mood.settings import Rules, Settings
from ..mood.state import Label, State
from ..mood.step import first_state, step
from ..mood.style import ReplyStyle, reply_style
from ..mood.summary import summarize
from ..mood.walking_away import back_at
from .character_source import CharacterSource
from .faults import contained
from .signals import CHANGED, MOODS_FILE_READ, RECORD, UPDATED
from .storage import GuardedStore
from .turn import Turn
from .wording import Wording, async_load_wording

STORE_NAME: Final = "state"
TICK: Final = timedelta(minutes=1)

# Time alone is never saved: it can be worked out again.
_SAVE_SECONDS: Final = 15
_SAVE_SOON_SECONDS: Final = 1
_SAVE_IDLY_SECONDS: Final = 3600
_RECENT: Final = 10
# An agent that hangs must not freeze the mood sensor.
_LONGEST_HOLD: Final = 120
# A reply is handed from task to task on its way to the socket, one pass of the event loop each.
_LOOP_PASSES_TO_SEND: Final = 8


@dataclass(frozen=True, slots=True)
class _Saved:
    settings: Settings
    state: State


_SAVED: Final = probatio.DataclassSchema(_Saved)


def _in_mood(changes: list[Change], mood: str) -> list[Change]:
    return [replace(change, mood=mood, previous_mood=mood) for change in changes]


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
        self.latest: Change | None = None
        """The last change that was news. For a turn, that is its main cause."""
        self.open_turns: set[Turn] = set()
        self._hass = hass
        self._entry = entry
        self._store = store
        self._deferred: deque[tuple[Context, Callable[[], None]]] = deque()
        self._cancel_return: CALLBACK_TYPE | None = None
        self._stopped = False
        self._holds: dict[object, float] = {}
        self._held_label: Label = self.state.label
        self._held_steps: list[Change] = []

    @classmethod
    async def async_create(
        cls, hass: HomeAssistant, entry: ConfigEntry, source: CharacterSource
    ) -> Self:
        """Restore her state, and keep it up to date until the entry unloads."""
        await async_load_wording(hass)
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
        on_unload(hass.bus.async_listen(EVENT_CORE_CONFIG_UPDATE, self._async_follow_language))
        on_unload(self._async_stop)

    @property
    def settings(self) -> Settings:
        """The current settings."""
        return self.rules.settings

    @property
    def shown(self) -> State:
        """Her state as people see it: during a turn, with the mood that she had before it."""
        return replace(self.state, label=self._held_label) if self._holds else self.state

    @property
    def back_at(self) -> datetime | None:
        """When she will come back by herself, if she is away."""
        end = back_at(self.state, self.rules)
        return None if end is None else self.state.when(end)

    @property
    def wording(self) -> Wording:
        """What puts her reasons in the home's language."""
        return Wording(self._hass)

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
        self._notify(changes, changes)

    @callback
    def hold(self) -> CALLBACK_TYPE:
        """Keep back the steps of a turn, until the returned callback reports them as one change.

        The steps move her at once, so the dials, walking away and coming back show at once too.
        """
        if not self._holds:
            self._held_label = self.state.label
        self._holds[hold := object()] = self._hass.loop.time()
        return partial(self._release, hold)

    @callback
    def change_settings(self, **changes: Any) -> None:  # noqa: ANN401 - Fields of Settings.
        """Change settings, with effect at once."""
        self._apply_settings(replace(self.settings, **changes))

    @callback
    def forget_recent(self) -> None:
        """Forget what moved her lately."""
        self.recent.clear()
        self.latest = None
        self._notify([], [])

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
        was_away, changes = self.state.away, self._step(Tick())
        if changes or was_away != self.state.away:
            self._notify(changes, changes)

    def _step(self, event: Event) -> list[Change]:
        """Apply an event, and return the changes that no turn holds back."""
        now = dt_util.utcnow()
        state, changes = step(self.state, event, now, self.rules)
        if self._holds and is_part_of_turn(event):
            self._held_steps += changes
            changes = []
        elif self._holds and state.label == self.state.label:
            changes = _in_mood(changes, self._held_label.mood)
        elif self._holds:
            # Something else changes her mood in the middle of a turn, and that cannot wait.
            self._report_held()
            state, changes = step(self.state, event, now, self.rules)
            self._held_label = state.label
        self.state = state
        return changes

    @callback
    def _release(self, hold: object) -> None:
        if self._holds.pop(hold, None) is not None and not self._stopped:
            self._report_held()

    def _report_held(self) -> None:
        steps, self._held_steps = self._held_steps, []
        before, self._held_label = self._held_label, self.state.label
        if not steps:
            return
        # A mood that she only passed through is no arrival, and so no reason for a new prompt line.
        bands = self.state.label
        label = labels.enter(before, bands.energy_band, bands.warmth_band, self.rules.character)
        self.state, self._held_label = replace(self.state, label=label), label
        summary = summarize(steps, before, self.state)
        steps = _in_mood(steps, label.mood)
        if summary.is_news and not any(step.is_news for step in steps):
            steps[-1] = replace(steps[-1], previous_mood=before.mood)
        self._notify(steps, [summary])

    def _notify(self, steps: list[Change], changes: list[Change]) -> None:
        """Record each step with its own share, and tell listeners of the changes that they made."""
        self.recent.extend(step for step in steps if step.is_news)
        news = (change for change in reversed([*steps, *changes]) if change.is_news)
        self.latest = next(news, self.latest)
        self._schedule_return()
        for one in steps:
            async_dispatcher_send(self._hass, RECORD.format(self._entry.entry_id), one)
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
        self._report_held()
        self.rules = self._rules(settings or self.settings)
        self.feed(SettingsChanged())

    def _rules(self, settings: Settings) -> Rules:
        zone = dt_util.get_default_time_zone()
        return Rules(self.source.character, settings, zone, self.source.identity)

    async def _async_follow_language(self, _event: object) -> None:
        await async_load_wording(self._hass)
        self._notify([], [])

    async def _async_tick(self, _now: datetime) -> None:
        await self.source.async_refresh()
        if self.rules.zone != dt_util.get_default_time_zone():
            self._apply_settings()
        self.feed(Tick())
        for hold, since in list(self._holds.items()):
            if self._hass.loop.time() - since > _LONGEST_HOLD:
                self._release(hold)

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
