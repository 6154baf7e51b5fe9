"""Whether anyone is home."""

from collections.abc import Callable, Sequence
from typing import Final

from homeassistant.const import (
    STATE_HOME,
    STATE_ON,
    STATE_UNAVAILABLE,
    STATE_UNKNOWN,
)
from homeassistant.core import CALLBACK_TYPE, HomeAssistant, callback
from homeassistant.helpers.event import TrackStates, async_track_state_change_filtered
from homeassistant.helpers.group import expand_entity_ids

_PERSON: Final = "person"


class Presence:
    """Watches the chosen people, trackers and groups, or else every person."""

    def __init__(self, hass: HomeAssistant, entity_ids: Sequence[str]) -> None:
        """Watch these entities."""
        self._hass = hass
        self._chosen = entity_ids

    @property
    def anyone_home(self) -> bool | None:
        """True if someone is, False only if everyone is known to be out, and otherwise None."""
        states = self._hass.states
        if self._chosen:
            # A group reads "not home" while a member is unknown, so its members are asked.
            members = expand_entity_ids(self._hass, self._chosen) or self._chosen
        else:
            # Home Assistant makes a person for each user, and one without a tracker is never seen.
            people = states.async_all(_PERSON)
            members = [p.entity_id for p in people if p.attributes.get("device_trackers") != []]
        seen = {state.state if (state := states.get(m)) else STATE_UNKNOWN for m in members}
        if seen & {STATE_HOME, STATE_ON}:
            return True
        return None if not seen or seen & {STATE_UNKNOWN, STATE_UNAVAILABLE} else False

    @callback
    def async_watch(self, changed: Callable[[], None]) -> CALLBACK_TYPE:
        """Call back whenever the answer changes."""
        last = self.anyone_home

        @callback
        def check(_event: object) -> None:
            nonlocal last
            if last != (last := self.anyone_home):
                changed()

        watched = TrackStates(
            all_states=False,
            entities={*self._chosen, *expand_entity_ids(self._hass, self._chosen)},
            domains=set() if self._chosen else {_PERSON},
        )
        return async_track_state_change_filtered(self._hass, watched, check).async_remove
