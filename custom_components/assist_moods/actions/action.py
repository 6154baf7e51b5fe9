"""What an action is."""

from collections.abc import Awaitable, Callable
from dataclasses import dataclass, field

from homeassistant.core import ServiceCall, ServiceResponse, SupportsResponse
from homeassistant.helpers.typing import VolDictType

from ..runtime import MoodsConfigEntry


@dataclass(frozen=True, slots=True)
class Action:
    """An action that targets her conversation entity."""

    name: str
    handler: Callable[[MoodsConfigEntry, ServiceCall], Awaitable[ServiceResponse]]
    schema: VolDictType = field(default_factory=dict)
    response: SupportsResponse = SupportsResponse.NONE
    admin_only: bool = False
    household_only: bool = False
    needs_moods: bool = False
    """With her Moods switch off it succeeds, does nothing, and says so in the log."""
