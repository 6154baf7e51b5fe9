"""Her history: every change with its reason, and nobody's words."""

from collections.abc import Sequence
from datetime import datetime
from itertools import takewhile
from typing import Any, Final

from homeassistant.config_entries import ConfigEntry
from homeassistant.core import HomeAssistant, callback
from homeassistant.helpers import area_registry as ar, device_registry as dr
from homeassistant.util import dt as dt_util

from ..core.turn import current_turn
from ..core.wording import Wording
from ..mood.change import REASONS, Cause, Change
from ..mood.state import State
from ..mood.tuning import HOUR, MINUTE
from . import log, trend
from .journal import Journal
from .log import Entry
from .patterns import Pattern, find_patterns

STORE_NAME: Final = "history"

_SAVE_WITHIN: Final = 5 * MINUTE
_SAVE_IDLY_WITHIN: Final = 3 * HOUR
# Time moves her without a change to report, so its passing is sampled.
_SAMPLE_EVERY: Final = HOUR
_SAMPLE_POINTS: Final = 3.0
_DISCREET_FOR: Final = 5 * MINUTE
_MOST_AROUND: Final = 100


class History:
    """Keeps the entries, and answers questions about them."""

    def __init__(self, hass: HomeAssistant, entry: ConfigEntry) -> None:
        """Call `async_load` before anything else."""
        self.last_shift: Entry | None = None
        self._hass = hass
        self._discreet_until = 0.0
        self._journal = Journal(hass, entry, STORE_NAME, _parse, _thin)

    @property
    def entries(self) -> Sequence[Entry]:
        """All entries, in the order they came."""
        return self._journal.rows

    async def async_load(self) -> None:
        """Read the history."""
        await self._journal.async_load()
        self.last_shift = next(filter(trend.is_significant, reversed(self.entries)), None)

    @callback
    def async_record(self, change: Change) -> None:
        """Log a change."""
        now = change.time.timestamp()
        if change.cause is Cause.HOSTILITY:
            # The turns around it would tell where it came from just as well.
            self._discreet_until = now + _DISCREET_FOR
            self._journal.async_amend_latest(
                _MOST_AROUND, lambda e: e._replace(area=None) if now - e.time < _DISCREET_FOR else e
            )
        entry = Entry.of(change, self._area() if now > self._discreet_until else None)
        if trend.is_significant(entry):
            self.last_shift = entry
        is_idle = change.cause is Cause.TIME
        self._journal.async_append(entry, _SAVE_IDLY_WITHIN if is_idle else _SAVE_WITHIN)

    @callback
    def async_sample(self, state: State) -> None:
        """Log where time has taken her, if that is worth an entry."""
        now, dials = state.when(state.at).timestamp(), state.dials
        last = self.entries[-1] if self.entries else None
        shift = dials.score - last.score if last else 0.0
        if not last or abs(now - last.time) >= _SAMPLE_EVERY or abs(shift) >= _SAMPLE_POINTS:
            position = round(dials.energy, 3), round(dials.warmth, 3), state.label.mood
            why = Cause.TIME.value, REASONS[Cause.TIME], round(shift, 2)
            self._journal.async_append(Entry(round(now, 3), *position, *why), _SAVE_IDLY_WITHIN)

    @callback
    def async_tidy(self) -> None:
        """Let old entries expire, also while no new ones come."""
        self._journal.async_settle_if_due()

    def lately(self, seconds: float) -> list[Entry]:
        """Return the entries of the last seconds, newest first."""
        start = dt_util.utcnow().timestamp() - seconds
        return list(takewhile(lambda entry: entry.time >= start, reversed(self.entries)))

    def trend(self, score: float) -> trend.Trend:
        """Return where the score has been heading."""
        return trend.trend(self.entries, score, dt_util.utcnow().timestamp())

    def describe(self, entry: Entry) -> dict[str, Any]:
        """Return an entry as it is shown, less its area."""
        return _describe(entry, Wording(self._hass))

    async def async_between(self, start: datetime, end: datetime) -> list[dict[str, Any]]:
        """Return the changes of a period, as they are shown."""
        entries, areas = list(self.entries), self._area_names()
        wording = Wording(self._hass)

        def describe_all() -> list[dict[str, Any]]:
            found = log.between(entries, start.timestamp(), end.timestamp())
            return [
                _describe(e, wording) | {"area": areas.get(e.area or "", e.area)} for e in found
            ]

        return await self._hass.async_add_executor_job(describe_all)

    async def async_patterns(self) -> list[Pattern]:
        """Return what holds over weeks, with areas by name."""
        entries, areas = list(self.entries), self._area_names()
        named = (entry._replace(area=areas.get(entry.area or "", entry.area)) for entry in entries)
        zone = dt_util.get_default_time_zone()
        return await self._hass.async_add_executor_job(find_patterns, named, zone)

    async def async_forget(self) -> None:
        """Erase the history."""
        await self._journal.async_rewrite(lambda _: [])
        self.last_shift = None

    def _area(self) -> str | None:
        turn = current_turn.get()
        if turn is None or turn.device_id is None:
            return None
        device = dr.async_get(self._hass).async_get(turn.device_id)
        return device.area_id if device else None

    def _area_names(self) -> dict[str, str]:
        return {area.id: area.name for area in ar.async_get(self._hass).async_list_areas()}


def _describe(entry: Entry, wording: Wording) -> dict[str, Any]:
    return {
        "time": dt_util.utc_from_timestamp(entry.time).isoformat(),
        "energy": entry.energy,
        "warmth": entry.warmth,
        "score": round(entry.score, 1),
        "mood": entry.mood,
        "reason": wording.reason(entry.cause, entry.reason),
        "cause": entry.cause,
        "shift": entry.shift,
    }


def _parse(row: Sequence[Any]) -> Entry:
    time, energy, warmth, mood, cause, reason, shift, area, merged = row
    position = float(time), float(energy), float(warmth), str(mood)
    return Entry(*position, Cause(cause).value, str(reason), float(shift), area, int(merged))


def _thin(entries: list[Entry]) -> list[Entry]:
    return log.thin(entries, dt_util.utcnow().timestamp(), dt_util.get_default_time_zone())
