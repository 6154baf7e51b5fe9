"""Connects her history and memories to the companion."""

from homeassistant.core import HomeAssistant

from ..runtime import MoodsConfigEntry


async def async_setup_entry(hass: HomeAssistant, entry: MoodsConfigEntry) -> None:
    """Start."""


async def async_remove_entry(hass: HomeAssistant, entry: MoodsConfigEntry) -> None:
    """Delete what was stored."""
