"""Logbook lines that say why."""

from collections.abc import Callable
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
from .mood.change import Cause

type Describer = Callable[[LazyEventPartialState], dict[str, Any]]


@callback
def async_describe_events(
    _hass: HomeAssistant, async_describe_event: Callable[[str, str, Describer], None]
) -> None:
    """Describe her changes."""
    async_describe_event(DOMAIN, EVENT_CHANGE, _describe)


@callback
def _describe(event: LazyEventPartialState) -> dict[str, Any]:
    data = event.data
    reason = data["reason"]
    if data["cause"] in (Cause.WALKED_AWAY, Cause.CAME_BACK):
        message = reason
    elif data["mood"] != data["previous_mood"]:
        message = f"became {data['mood']}: {reason}"
    else:
        message = f"{'brightened' if data['shift'] > 0 else 'dimmed'}: {reason}"
    return {
        LOGBOOK_ENTRY_NAME: data[ATTR_NAME],
        LOGBOOK_ENTRY_MESSAGE: message,
        LOGBOOK_ENTRY_ENTITY_ID: data[ATTR_ENTITY_ID],
    }
