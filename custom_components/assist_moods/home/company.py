"""Turns that never reach her: sentence triggers, and a pipeline's own local commands."""

from collections.abc import Callable
from typing import Any

from homeassistant.components import assist_satellite, conversation
from homeassistant.components.conversation.chat_log import async_subscribe_chat_logs
from homeassistant.config_entries import ConfigEntry
from homeassistant.core import HomeAssistant, callback
from homeassistant.helpers import chat_session

from ..const import CONF_GUEST_USERS
from ..faults import contained
from ..pipeline import async_own_ids
from ..turns.turn import current_turn
from .satellites import PROCESSING, is_hers, is_household


@callback
def async_watch_company(hass: HomeAssistant, entry: ConfigEntry, heard: Callable[[], None]) -> None:
    """Call back when Home Assistant answers the household without her."""

    def is_from_household() -> bool:
        session = chat_session.current_session.get()
        if session and isinstance(session.user_id, str):
            return session.user_id not in entry.options.get(CONF_GUEST_USERS, ())
        # A chat log names no device, but the satellite that waits for this answer shows it.
        return any(
            state.state == PROCESSING
            and is_household(hass, entry, state.entity_id)
            and is_hers(hass, entry, state.entity_id)
            for state in hass.states.async_all(assist_satellite.DOMAIN)
        )

    @callback
    def on_chat_log(_conversation_id: str, _event: object, data: dict[str, Any]) -> None:
        if (turn := current_turn.get()) and turn.is_open:
            return
        # This runs inside other people's turns.
        with contained("noticing company"):
            content = data.get("content", {})
            if content.get("role") != "assistant":
                return
            agents = (conversation.HOME_ASSISTANT_AGENT, async_own_ids(hass, entry)[0])
            if content["agent_id"] in agents and is_from_household():
                heard()

    entry.async_on_unload(async_subscribe_chat_logs(hass, on_chat_log))
