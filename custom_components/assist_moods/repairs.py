"""The one Repair that can be fixed from its dialog: a mood that is stuck."""

from typing import override

from homeassistant.components.repairs import ConfirmRepairFlow, RepairsFlow, RepairsFlowResult
from homeassistant.core import HomeAssistant

from .const import DOMAIN
from .mood.events import Reset


class ResetFlow(ConfirmRepairFlow):
    """Shows the reasons, and resets her."""

    def __init__(self, entry_id: object) -> None:
        """Reset the character with this config entry."""
        self._entry_id = entry_id

    @override
    async def async_step_confirm(
        self, user_input: dict[str, str] | None = None
    ) -> RepairsFlowResult:
        """Reset her, once confirmed."""
        for entry in self.hass.config_entries.async_loaded_entries(DOMAIN):
            if user_input is not None and entry.entry_id == self._entry_id:
                entry.runtime_data.coordinator.feed(Reset())
        return await super().async_step_confirm(user_input)


async def async_create_fix_flow(
    _hass: HomeAssistant, _issue_id: str, data: dict[str, str | int | float | None] | None
) -> RepairsFlow:
    """Return the flow for a fixable Repair."""
    return ResetFlow((data or {}).get("entry_id"))
