"""Actions that look at her mood, or overrule it."""

from datetime import timedelta
from typing import Final

import probatio

from homeassistant.core import ServiceCall, ServiceResponse, SupportsResponse
from homeassistant.helpers import config_validation as cv

from .. import status
from ..const import LOGGER
from ..core.errors import invalid
from ..mood.change import Cause
from ..mood.events import Focus, Push, Reset, SetMood
from ..mood.pair import Pair
from ..runtime import MoodsConfigEntry
from .action import Action
from .fields import log_no_effect, number, one_of, short_text

_NO_INTENSITY: Final = "her Intensity is 0"


async def _status(entry: MoodsConfigEntry, _call: ServiceCall) -> ServiceResponse:
    return status.summary(entry.runtime_data)


async def _reset(entry: MoodsConfigEntry, _call: ServiceCall) -> None:
    entry.runtime_data.coordinator.feed(Reset())


async def _set_mood(entry: MoodsConfigEntry, call: ServiceCall) -> None:
    coordinator = entry.runtime_data.coordinator
    mood, energy, warmth = (call.data.get(key) for key in ("mood", "energy", "warmth"))
    if (mood is None) == (energy is None and warmth is None):
        raise invalid("mood_or_dials")
    if mood is not None:
        mood = one_of(coordinator.rules.character.moods, mood, "unknown_mood")
    coordinator.feed(SetMood(mood=mood, energy=energy, warmth=warmth))
    if coordinator.settings.intensity == 0:
        log_no_effect(entry, call, _NO_INTENSITY)
    elif coordinator.state.away and (mood is not None or warmth is not None):
        LOGGER.warning("%s stays cool until she is back: she has walked away", entry.title)


async def _nudge(entry: MoodsConfigEntry, call: ServiceCall) -> None:
    by = Pair(call.data["energy"], call.data["warmth"])
    coordinator = entry.runtime_data.coordinator
    if by == Pair():
        log_no_effect(entry, call, "it gives neither an energy nor a warmth")
    elif coordinator.settings.intensity == 0:
        log_no_effect(entry, call, _NO_INTENSITY)
    else:
        coordinator.feed(Push(Cause.NUDGE, by, call.data.get("reason", "").strip() or None))


async def _focus(entry: MoodsConfigEntry, call: ServiceCall) -> None:
    entry.runtime_data.coordinator.feed(Focus(call.data["duration"].total_seconds()))


ACTIONS: Final = (
    Action("status", _status, response=SupportsResponse.ONLY, household_only=True),
    Action("reset", _reset, household_only=True),
    Action(
        "set_mood",
        _set_mood,
        {
            probatio.Optional("mood"): cv.string,
            probatio.Optional("energy"): number(-1, 1),
            probatio.Optional("warmth"): number(-1, 1),
        },
        household_only=True,
        needs_moods=True,
    ),
    Action(
        "nudge",
        _nudge,
        {
            probatio.Optional("energy", default=0): number(-1, 1),
            probatio.Optional("warmth", default=0): number(-1, 1),
            probatio.Optional("reason"): short_text,
        },
        household_only=True,
        needs_moods=True,
    ),
    Action(
        "focus",
        _focus,
        {
            probatio.Optional("duration", default={"hours": 1}): probatio.All(
                cv.positive_time_period, probatio.Range(max=timedelta(days=7))
            )
        },
        household_only=True,
        needs_moods=True,
    ),
)
