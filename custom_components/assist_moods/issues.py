"""Repairs that belong to one character."""

from homeassistant.config_entries import ConfigEntry
from homeassistant.core import HomeAssistant, callback
from homeassistant.helpers import issue_registry as ir

from .const import DOMAIN


@callback
def async_raise(
    hass: HomeAssistant, entry: ConfigEntry, key: str, *, about: str = "", **placeholders: str
) -> None:
    """Raise the Repair with this translation key. `about` tells several of one kind apart."""
    ir.async_create_issue(
        hass,
        DOMAIN,
        _issue_id(entry, key, about),
        config_entry_id=entry.entry_id,
        is_fixable=False,
        severity=ir.IssueSeverity.ERROR,
        translation_key=key,
        translation_placeholders={"name": entry.title, **placeholders},
    )


@callback
def async_clear(hass: HomeAssistant, entry: ConfigEntry, key: str, *, about: str = "") -> None:
    """Withdraw a Repair, if it stands."""
    ir.async_delete_issue(hass, DOMAIN, _issue_id(entry, key, about))


def _issue_id(entry: ConfigEntry, key: str, about: str) -> str:
    return "_".join(filter(None, (key, about, entry.entry_id)))
