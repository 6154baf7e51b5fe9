"""Connects each feature to the companion, so that no feature has to know of it."""

from typing import Final, Protocol

from homeassistant.core import HomeAssistant

from ..runtime import MoodsConfigEntry
from . import home, manners, memory, reminders


class Feature(Protocol):
    """A module in this package."""

    async def async_setup_entry(self, hass: HomeAssistant, entry: MoodsConfigEntry) -> None:
        """Start the feature. Her entities do not exist yet."""

    async def async_remove_entry(self, hass: HomeAssistant, entry: MoodsConfigEntry) -> None:
        """Delete what the feature has stored."""


FEATURES: Final[tuple[Feature, ...]] = (reminders, home, manners, memory)
"""In the order that they start: each may use those before it."""
