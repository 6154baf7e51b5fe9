"""The moods or feelings that a trigger or condition asks for, and a Repair for any she lacks."""

from collections import Counter
from collections.abc import Iterable
from typing import Final

from homeassistant.components.event import ATTR_EVENT_TYPES
from homeassistant.components.sensor import ATTR_OPTIONS
from homeassistant.core import CALLBACK_TYPE, HomeAssistant, callback
from homeassistant.helpers import issue_registry as ir
from homeassistant.helpers.target import async_track_target_selector_state_change_event
from homeassistant.helpers.typing import ConfigType
from homeassistant.util.hass_dict import HassKey

from .const import DOMAIN
from .targets import with_key

ISSUE_UNKNOWN_MOOD: Final = "unknown_mood"
ISSUE_UNKNOWN_FEELING: Final = "unknown_feeling"

# By her entity's key: the attribute that lists its possible values, and the Repair.
_KINDS: Final = {
    "mood": (ATTR_OPTIONS, ISSUE_UNKNOWN_MOOD),
    "feeling": (ATTR_EVENT_TYPES, ISSUE_UNKNOWN_FEELING),
}
_LONGEST_SHOWN: Final = 60
# Automations with the same mistake share a Repair, which stands until the last is mended.
_REPORTS: HassKey[Counter[str]] = HassKey(f"{DOMAIN}_unknown_names")


def _plain(name: str) -> str:
    return name.strip().casefold()


class WantedNames:
    """Matches names in any letter case."""

    def __init__(self, hass: HomeAssistant, key: str, names: Iterable[str]) -> None:
        """Want some values of her entity with this key, `mood` or `feeling`."""
        self._hass = hass
        self._key = key
        self._attribute, self._issue = _KINDS[key]
        self._names = {_plain(name): name for name in names}
        self._entity_ids: set[str] = set()
        self._unknown: set[str] = set()

    def __bool__(self) -> bool:
        """Return whether any name is wanted."""
        return bool(self._names)

    def __contains__(self, name: str) -> bool:
        """Return whether this name is wanted."""
        return _plain(name) in self._names

    async def async_watch(self, target: ConfigType) -> CALLBACK_TYPE:
        """Keep a Repair for each name that no targeted character has. Return a way to stop.

        She may load after the automation, and the moods file may gain or lose a name at any time.
        """

        @callback
        def retarget(added: set[str], removed: set[str], _states: object) -> None:
            self._entity_ids = (self._entity_ids | added) - removed
            self._check()

        stop_tracking = await async_track_target_selector_state_change_event(
            self._hass,
            target,
            self._check,
            lambda entities: with_key(self._hass, entities, self._key),
            retarget,
        )

        @callback
        def stop() -> None:
            stop_tracking()
            self._report(set(), [])

        return stop

    @callback
    def _check(self, _change: object = None) -> None:
        states = filter(None, map(self._hass.states.get, sorted(self._entity_ids)))
        known = [name for state in states for name in state.attributes.get(self._attribute, ())]
        self._report(self._names.keys() - map(_plain, known) if known else set(), known)

    def _report(self, unknown: set[str], known: list[str]) -> None:
        reports = self._hass.data.setdefault(_REPORTS, Counter())
        for name in unknown ^ self._unknown:
            issue_id = f"{self._issue}_{name}"
            reports[issue_id] += 1 if name in unknown else -1
            if name in unknown:
                self._raise(issue_id, self._names[name], known)
            elif not reports[issue_id]:
                ir.async_delete_issue(self._hass, DOMAIN, issue_id)
        self._unknown = unknown

    def _raise(self, issue_id: str, given: str, known: list[str]) -> None:
        ir.async_create_issue(
            self._hass,
            DOMAIN,
            issue_id,
            is_fixable=False,
            severity=ir.IssueSeverity.WARNING,
            translation_key=self._issue,
            # It is shown as code within Markdown.
            translation_placeholders={
                "given": " ".join(given.replace("`", "'").split())[:_LONGEST_SHOWN],
                "known": ", ".join(dict.fromkeys(known)),
            },
        )
