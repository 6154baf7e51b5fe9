"""Finds the character that a card asks for, and checks that its user may see her."""

from homeassistant.auth.permissions.const import POLICY_READ
from homeassistant.components.websocket_api import ActiveConnection
from homeassistant.core import HomeAssistant
from homeassistant.exceptions import Unauthorized
from homeassistant.helpers import entity_registry as er

from ..const import DOMAIN
from ..runtime import MoodsConfigEntry


def require_read(connection: ActiveConnection, entity_id: str) -> None:
    """Raise Unauthorized unless the connection's user may read an entity."""
    if not connection.user.permissions.check_entity(entity_id, POLICY_READ):
        raise Unauthorized(entity_id=entity_id)


def entry_of(hass: HomeAssistant, entity_id: str) -> MoodsConfigEntry | None:
    """Return the character that an entity belongs to, loaded or not."""
    row = er.async_get(hass).async_get(entity_id)
    entry = hass.config_entries.async_get_entry(row.config_entry_id or "") if row else None
    return entry if entry and entry.domain == DOMAIN else None
