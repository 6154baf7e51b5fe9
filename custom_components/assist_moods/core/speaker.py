"""Telling the household from guests, plain devices and automations."""

from collections.abc import Mapping
from typing import Any

from homeassistant.components.conversation import ConversationInput
from homeassistant.core import Context, HomeAssistant
from homeassistant.exceptions import Unauthorized
from homeassistant.helpers import entity_registry as er

from ..const import CONF_GUEST_DEVICES, CONF_GUEST_USERS, CONF_PLAIN_DEVICES
from .turn import Speaker


def device_of(hass: HomeAssistant, entity_id: str) -> str | None:
    """Return the device that an entity belongs to."""
    return entity.device_id if (entity := er.async_get(hass).async_get(entity_id)) else None


def device_spoken_to(hass: HomeAssistant, user_input: ConversationInput) -> str | None:
    """Return the device of a turn, also when the caller named only its satellite."""
    if user_input.device_id or not user_input.satellite_id:
        return user_input.device_id
    return device_of(hass, user_input.satellite_id)


def is_guest_user(user_id: str | None, options: Mapping[str, Any]) -> bool:
    """Return whether the household has listed a user as a guest."""
    return user_id in options.get(CONF_GUEST_USERS, ())


def refuse_guest_user(context: Context | None, options: Mapping[str, Any]) -> None:
    """Raise Unauthorized if a call comes from a guest user."""
    if context and is_guest_user(context.user_id, options):
        raise Unauthorized(context=context)


def who_is_speaking(
    user_input: ConversationInput, device_id: str | None, options: Mapping[str, Any]
) -> Speaker:
    """Return the kind of speaker."""
    context = user_input.context
    if device_id in options.get(CONF_PLAIN_DEVICES, ()):
        return Speaker.PLAIN
    if device_id in options.get(CONF_GUEST_DEVICES, ()) or is_guest_user(context.user_id, options):
        return Speaker.GUEST
    return Speaker.HOUSEHOLD if is_from_a_person(user_input) else Speaker.AUTOMATION


def is_from_a_person(user_input: ConversationInput) -> bool:
    """Return whether a turn was spoken at a satellite or typed by a user, guest or not."""
    context = user_input.context
    return bool(user_input.satellite_id or (context.user_id and not context.parent_id))
