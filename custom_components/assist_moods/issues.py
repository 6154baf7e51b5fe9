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
        is_fixable=False,
        severity=ir.IssueSeverity.ERROR,
        translation_key=key,
        translation_placeholders={"name": entry.title, **placeholders},
    )


@callback
def async_clear(hass: HomeAssistant, entry: ConfigEntry, key: str, *, about: str = "") -> None:
    """Withdraw a Repair, if it stands."""
    ir.async_delete_issue(hass, DOMAIN, _issue_id(entry, key, about))


@callback
def async_clear_all(hass: HomeAssistant, entry: ConfigEntry) -> None:
    """Withdraw all of a character's Repairs."""
    for domain, issue_id in list(ir.async_get(hass).issues):
        if domain == DOMAIN and issue_id.endswith(entry.entry_id):
            ir.async_delete_issue(hass, DOMAIN, issue_id)


def _issue_id(entry: ConfigEntry, key: str, about: str) -> str:
    return "_".join(filter(None, (key, about, entry.entry_id)))
