"""Puts the changes that people would notice on the event bus, where the logbook finds them."""

from typing import Final

from homeassistant.config_entries import ConfigEntry
from homeassistant.const import ATTR_DEVICE_ID, ATTR_ENTITY_ID, ATTR_NAME, Platform
from homeassistant.core import HomeAssistant, callback
from homeassistant.helpers import entity_registry as er
from homeassistant.helpers.dispatcher import async_dispatcher_connect

from ..const import DOMAIN, EVENT_CHANGE
from ..core.coordinator import MoodCoordinator
from ..core.signals import CHANGED
from ..mood.change import REASONS, Cause, Change, feeling_in
from .trend import SIGNIFICANT_POINTS

_ABOUT_HER: Final = (Cause.WALKED_AWAY, Cause.CAME_BACK, Cause.FOCUS)


@callback
def async_fire_change_events(
    hass: HomeAssistant, entry: ConfigEntry, coordinator: MoodCoordinator
) -> None:
    """Fire an event for each notable change, until the entry unloads."""
    registry = er.async_get(hass)

    @callback
    def changed(change: Change) -> None:
        if not _is_notable(change):
            return
        # A line starts with its entity's name: "Nova walked away", but "Mood became calm".
        is_about_her = change.cause in _ABOUT_HER
        platform = Platform.CONVERSATION if is_about_her else Platform.SENSOR
        unique_id = f"{entry.entry_id}_{'conversation' if is_about_her else 'mood'}"
        entity_id = registry.async_get_entity_id(platform, DOMAIN, unique_id)
        if entity := registry.async_get(entity_id or ""):
            hass.bus.async_fire(
                EVENT_CHANGE,
                {
                    ATTR_ENTITY_ID: entity.entity_id,
                    ATTR_DEVICE_ID: entity.device_id,
                    ATTR_NAME: entry.title,
                    "mood": change.mood,
                    "label": coordinator.labels.get(change.mood),
                    "previous_mood": change.previous_mood,
                    "cause": change.cause.value,
                    "reason": coordinator.wording.reason(change.cause, _main_reason(change)),
                    "shift": round(change.shift, 1),
                },
            )

    entry.async_on_unload(async_dispatcher_connect(hass, CHANGED.format(entry.entry_id), changed))


def _main_reason(change: Change) -> str:
    """Leave out the lesser signals that a turn's reason lists after its cause."""
    main = REASONS[change.cause]
    is_list = change.cause is not Cause.NUDGE and change.reason.startswith(f"{main}, ")
    return main if is_list else change.reason


def _is_notable(change: Change) -> bool:
    return (
        change.mood != change.previous_mood
        or change.cause in (*_ABOUT_HER, Cause.HOSTILITY)
        or abs(change.shift) >= SIGNIFICANT_POINTS
        or _is_explained(change)
    )


def _is_explained(change: Change) -> bool:
    """Whether an automation gave a reason or a source, which its author will look for."""
    if change.cause is Cause.NUDGE:
        return change.reason != REASONS[Cause.NUDGE]
    felt = feeling_in(change.reason)
    return bool(felt and felt[1])
