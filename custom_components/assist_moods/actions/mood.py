"""Actions that look at her mood, or overrule it."""

from datetime import timedelta
from typing import Final

import probatio

from homeassistant.core import ServiceCall, ServiceResponse, SupportsResponse
from homeassistant.helpers import config_validation as cv

from .. import status
from ..core.errors import invalid
from ..mood.change import Cause
from ..mood.events import Focus, Push, Reset, SetMood
from ..mood.pair import Pair
from ..runtime import MoodsConfigEntry
from .action import Action
from .fields import number, one_of, short_text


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


async def _nudge(entry: MoodsConfigEntry, call: ServiceCall) -> None:
    by = Pair(call.data["energy"], call.data["warmth"])
    entry.runtime_data.coordinator.feed(Push(Cause.NUDGE, by, call.data.get("reason")))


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
    ),
)
