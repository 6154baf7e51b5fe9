"""The integration's actions."""

from functools import partial
from typing import Any, Final

import probatio

from homeassistant.components.conversation import DOMAIN as CONVERSATION_DOMAIN
from homeassistant.core import HomeAssistant, ServiceCall, ServiceResponse, callback
from homeassistant.helpers import config_validation as cv
from homeassistant.helpers.service import async_register_platform_entity_service

from ..const import DOMAIN
from ..core.errors import invalid
from ..core.speaker import refuse_guest_user
from ..entity import CharacterEntity
from . import chat, feelings, history, mood, reminders, switches
from .action import Action
from .fields import log_no_effect

ACTIONS: Final = (
    *mood.ACTIONS,
    *feelings.ACTIONS,
    *reminders.ACTIONS,
    *history.ACTIONS,
    *chat.ACTIONS,
    *switches.ACTIONS,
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
            schema=probatio.All(_has_target, cv.make_entity_service_schema(action.schema)),
            supports_response=action.response,
        )


def _has_target(data: dict[str, Any]) -> dict[str, Any]:
    """Refuse a call without a target in plainer words than the schema would."""
    if data.keys().isdisjoint(cv.TARGET_ID_KEYS):
        raise invalid("no_target")
    return data


async def _async_run(action: Action, entity: CharacterEntity, call: ServiceCall) -> ServiceResponse:
    if action.household_only:
        refuse_guest_user(call.context, entity.entry.options)
    await entity.coordinator.async_catch_up()
    if action.needs_moods and not entity.coordinator.settings.moods:
        log_no_effect(entity.entry, call, "her Moods switch is off")
    return await action.handler(entity.entry, call)
