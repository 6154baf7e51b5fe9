"""Repairs for satellites that an action names in vain. The action itself still succeeds."""

from collections.abc import Iterable
from typing import Final

from homeassistant.config_entries import ConfigEntry
from homeassistant.core import HomeAssistant, callback
from homeassistant.helpers import issue_registry as ir

from ..const import DOMAIN
from ..home.satellites import can_announce, exists

ISSUE_MISSING: Final = "satellite_missing"
ISSUE_CANNOT_ANNOUNCE: Final = "satellite_cannot_announce"


@callback
def async_check_satellites(
    hass: HomeAssistant, entry: ConfigEntry, satellites: Iterable[str]
) -> None:
    """Raise a Repair for each satellite that she cannot speak on, and withdraw any for the rest."""
    for satellite in satellites:
        for issue, check in ((ISSUE_MISSING, exists), (ISSUE_CANNOT_ANNOUNCE, can_announce)):
            issue_id = f"{issue}_{entry.entry_id}_{satellite}"
            if check(hass, satellite):
                ir.async_delete_issue(hass, DOMAIN, issue_id)
                continue
            ir.async_create_issue(
                hass,
                DOMAIN,
                issue_id,
                config_entry_id=entry.entry_id,
                is_fixable=False,
                severity=ir.IssueSeverity.WARNING,
                translation_key=issue,
                translation_placeholders={"name": entry.title, "satellite": satellite},
            )
