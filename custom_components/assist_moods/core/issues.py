"""Repairs that belong to one character. Home Assistant withdraws them with her entry."""

from homeassistant.config_entries import ConfigEntry
from homeassistant.core import HomeAssistant, callback
from homeassistant.helpers import issue_registry as ir

from ..const import DOMAIN


@callback
def async_raise(
    hass: HomeAssistant,
    entry: ConfigEntry,
    key: str,
    severity: ir.IssueSeverity = ir.IssueSeverity.ERROR,
    /,
    **placeholders: str,
) -> None:
    """Raise the Repair with this translation key."""
    ir.async_create_issue(
        hass,
        DOMAIN,
        f"{key}_{entry.entry_id}",
        config_entry_id=entry.entry_id,
        is_fixable=False,
        severity=severity,
        translation_key=key,
        translation_placeholders={"name": entry.title, **placeholders},
    )


@callback
def async_clear(hass: HomeAssistant, entry: ConfigEntry, key: str) -> None:
    """Withdraw a Repair, if it stands."""
    ir.async_delete_issue(hass, DOMAIN, f"{key}_{entry.entry_id}")
