"""Telling the household when her mood has gone wrong."""

from collections import Counter
from collections.abc import Callable
from typing import Final

from homeassistant.config_entries import ConfigEntry
from homeassistant.core import HomeAssistant, callback
from homeassistant.helpers import issue_registry as ir
from homeassistant.util import dt as dt_util

from ..announce.remarks import Remarks
from ..const import DOMAIN
from ..core.coordinator import MoodCoordinator
from ..mood.change import REASONS, Cause
from ..mood.tuning import DAY, HOUR, MINUTE
from .history import History
from .trend import held_since

_STUCK: Final[dict[str, Callable[[float], bool]]] = {
    "stuck_low": lambda score: score < 20,  # noqa: PLR2004
    "stuck_high": lambda score: score > 90,  # noqa: PLR2004
}
_STUCK_FOR: Final = 6 * HOUR
_REASONS: Final = 3

_CHECK_IN: Final = "check_in"
_LOW: Final = 35
_LOW_FOR: Final = 2 * HOUR
_ERRORS: Final = 3
_ERRORS_WITHIN: Final = 30 * MINUTE


class Safeguards:
    """Raises a Repair when she is stuck, and lets her ask for a check-in."""

    def __init__(
        self,
        hass: HomeAssistant,
        entry: ConfigEntry,
        coordinator: MoodCoordinator,
        history: History,
        remarks: Remarks,
    ) -> None:
        """Watch this character."""
        self._hass = hass
        self._entry = entry
        self._coordinator = coordinator
        self._history = history
        self._remarks = remarks

    @callback
    def async_check(self) -> None:
        """Raise or withdraw the Repairs, and ask for a check-in if one is due."""
        for key, is_stuck in _STUCK.items():
            issue_id = f"{key}_{self._entry.entry_id}"
            if (seconds := self._held_for(is_stuck)) < _STUCK_FOR:
                ir.async_delete_issue(self._hass, DOMAIN, issue_id)
            elif not (issue := ir.async_get(self._hass).async_get_issue(DOMAIN, issue_id)) or (
                not issue.active
            ):
                self._raise(key, issue_id, seconds)

        if (
            self._coordinator.rules.settings.check_ins
            and self._coordinator.state.since(_CHECK_IN) >= DAY
        ):
            check_in = self._coordinator.rules.character.insight.check_in
            if (
                sum(e.cause == Cause.FAILURE for e in self._history.lately(_ERRORS_WITHIN))
                >= _ERRORS
            ):
                self._remarks.async_ask(_CHECK_IN, check_in.errors)
            elif self._held_for(lambda score: score < _LOW) >= _LOW_FOR:
                self._remarks.async_ask(_CHECK_IN, check_in.low)

    def _held_for(self, holds: Callable[[float], bool]) -> float:
        if not self._coordinator.rules.settings.moods or not holds(
            self._coordinator.state.dials.score
        ):
            return 0.0
        since = held_since(self._history.entries, holds)
        return 0.0 if since is None else dt_util.utcnow().timestamp() - since

    def _raise(self, key: str, issue_id: str, seconds: float) -> None:
        weight: Counter[str] = Counter()
        wording = self._coordinator.wording
        for entry in self._history.lately(seconds + HOUR):
            if entry.cause != Cause.DRIFT:
                reason = wording.reason(entry.cause, REASONS[Cause(entry.cause)])
                weight[reason] += round(abs(entry.shift))
        ir.async_create_issue(
            self._hass,
            DOMAIN,
            issue_id,
            config_entry_id=self._entry.entry_id,
            data={"entry_id": self._entry.entry_id},
            is_fixable=True,
            severity=ir.IssueSeverity.WARNING,
            translation_key=key,
            translation_placeholders={
                "name": self._entry.title,
                "reasons": ", ".join(reason for reason, _ in weight.most_common(_REASONS)),
            },
        )
