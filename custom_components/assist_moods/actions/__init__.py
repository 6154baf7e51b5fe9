"""The integration's actions."""

from functools import partial
from typing import Final

from homeassistant.components.conversation import DOMAIN as CONVERSATION_DOMAIN
from homeassistant.core import HomeAssistant, ServiceCall, ServiceResponse, callback
from homeassistant.helpers.service import async_register_platform_entity_service

from ..const import DOMAIN
from ..core.speaker import refuse_guest_user
from ..entity import CharacterEntity
from . import chat, feelings, history, mood, reminders
from .action import Action

ACTIONS: Final = (
    *mood.ACTIONS,
    *feelings.ACTIONS,
    *reminders.ACTIONS,
    *history.ACTIONS,
    *chat.ACTIONS,
)


@callback
def async_register_actions(hass: HomeAssistant) -> None:
    """Register every action."""
    for action in ACTIONS:
        async_register_platform_entity_service(
            hass,
            DOMAIN,
            action.name,
            admin_only=action.admin_only,
            entity_domain=CONVERSATION_DOMAIN,
            func=partial(_async_run, action),
            schema=action.schema,
            supports_response=action.response,
        )


async def _async_run(action: Action, entity: CharacterEntity, call: ServiceCall) -> ServiceResponse:
    if action.household_only:
        refuse_guest_user(call.context, entity.entry.options)
    await entity.coordinator.async_catch_up()
    return await action.handler(entity.entry, call)
