"""Logbook lines that say why."""

from collections.abc import Callable, Mapping
from typing import Any

from homeassistant.components.logbook import (
    LOGBOOK_ENTRY_ENTITY_ID,
    LOGBOOK_ENTRY_MESSAGE,
    LOGBOOK_ENTRY_NAME,
    LazyEventPartialState,
)
from homeassistant.const import ATTR_ENTITY_ID, ATTR_NAME
from homeassistant.core import HomeAssistant, callback

from .const import DOMAIN, EVENT_CHANGE
from .core.wording import Wording
from .mood.change import Cause

type Describer = Callable[[LazyEventPartialState], dict[str, Any]]


@callback
def async_describe_events(
    hass: HomeAssistant, async_describe_event: Callable[[str, str, Describer], None]
) -> None:
    """Describe her changes."""

    @callback
    def describe(event: LazyEventPartialState) -> dict[str, Any]:
        return {
            LOGBOOK_ENTRY_NAME: event.data[ATTR_NAME],
            LOGBOOK_ENTRY_MESSAGE: _message(event.data, Wording(hass)),
            LOGBOOK_ENTRY_ENTITY_ID: event.data[ATTR_ENTITY_ID],
        }

    async_describe_event(DOMAIN, EVENT_CHANGE, describe)


def _message(data: Mapping[str, Any], wording: Wording) -> str:
    cause, shift = data["cause"], data["shift"]
    # An event from version 0.1 has its reason in English, and no label.
    reason = wording.reason(cause, data["reason"])
    mood = data.get("label") or wording.mood(data["mood"])
    if cause in (Cause.WALKED_AWAY, Cause.CAME_BACK):
        return reason
    if cause == Cause.FOCUS:
        return wording.line("focus")
    if data["mood"] != data["previous_mood"]:
        return wording.line("became", mood=mood, reason=reason)
    # From low enough, a turn's drift outweighs an insult in it.
    if shift == 0 or (shift > 0 and cause == Cause.HOSTILITY):
        return wording.line("stayed", mood=mood, reason=reason)
    return wording.line("brightened" if shift > 0 else "dimmed", reason=reason)
