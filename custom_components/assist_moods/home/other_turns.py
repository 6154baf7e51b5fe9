"""Notices turns that never reach her: sentence triggers, and a pipeline's local commands."""

from collections.abc import Callable

from homeassistant.components import assist_satellite, conversation
from homeassistant.config_entries import ConfigEntry
from homeassistant.core import HomeAssistant, callback

from ..const import CONF_GUEST_USERS
from ..core.pipeline import async_own_ids
from ..core.turn import current_turn
from ..ha_compat.chat_logs import async_watch_answers
from .satellites import PROCESSING, is_hers, is_household


@callback
def async_watch_other_turns(
    hass: HomeAssistant, entry: ConfigEntry, heard: Callable[[], None]
) -> None:
    """Call back when Home Assistant answers the household without her."""

    def is_from_household(user_id: str | None) -> bool:
        if user_id:
            return user_id not in entry.options.get(CONF_GUEST_USERS, ())
        # A chat log names no device, so look for a satellite that is waiting for an answer.
        return any(
            state.state == PROCESSING
            and is_household(hass, entry, state.entity_id)
            and is_hers(hass, entry, state.entity_id)
            for state in hass.states.async_all(assist_satellite.DOMAIN)
        )

    def answered(agent_id: str, user_id: str | None) -> None:
        if (turn := current_turn.get()) and turn.is_open:
            return
        agents = (conversation.HOME_ASSISTANT_AGENT, async_own_ids(hass, entry)[0])
        if agent_id in agents and is_from_household(user_id):
            heard()

    entry.async_on_unload(async_watch_answers(hass, answered))
