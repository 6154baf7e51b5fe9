"""Actions about her history and memories."""

from dataclasses import asdict
from datetime import timedelta
from typing import Any, Final

import probatio

from homeassistant.core import ServiceCall, ServiceResponse, SupportsResponse
from homeassistant.helpers import config_validation as cv
from homeassistant.util import dt as dt_util

from ..core.errors import invalid
from ..history import recall
from ..mood.tuning import DAY
from ..runtime import MoodsConfigEntry
from .action import Action
from .fields import moment, number, short_text

_DEFAULT_PERIOD: Final = timedelta(days=1)


async def _history(entry: MoodsConfigEntry, call: ServiceCall) -> dict[str, Any]:
    # Entries are stamped to the millisecond, so the newest may be a hair ahead of now.
    end = call.data.get("end") or dt_util.utcnow() + timedelta(milliseconds=1)
    start = call.data.get("start") or end - _DEFAULT_PERIOD
    if "end" in call.data and start > end:
        raise invalid("end_before_start")
    return {"changes": await entry.runtime_data.history.async_between(start, end)}


async def _patterns(entry: MoodsConfigEntry, _call: ServiceCall) -> ServiceResponse:
    return {
        "patterns": [asdict(found) for found in await entry.runtime_data.history.async_patterns()]
    }


async def _recall(entry: MoodsConfigEntry, call: ServiceCall) -> dict[str, Any]:
    runtime, limit = entry.runtime_data, call.data["limit"]
    if call.data["latest"]:
        return {"memories": runtime.memories.latest(limit)}
    if not runtime.coordinator.settings.memory:
        return {"memories": []}
    window = {"threshold": call.data["threshold"], "fresh_for": call.data["days"] * DAY}
    return {"memories": await runtime.memories.async_recall(limit, **window)}


async def _forget(entry: MoodsConfigEntry, call: ServiceCall) -> None:
    runtime, memory_id = entry.runtime_data, call.data.get("memory")
    if not (memory_id or call.data["all_memories"] or call.data["history"]):
        raise invalid("forget_what")
    if memory_id and not await runtime.memories.async_forget(memory_id):
        raise invalid("unknown_memory")
    if call.data["all_memories"]:
        await runtime.memories.async_forget_all()
    if call.data["history"]:
        await runtime.history.async_forget()
        runtime.coordinator.forget_recent()


ACTIONS: Final = (
    Action(
        "history",
        _history,
        {probatio.Optional("start"): moment, probatio.Optional("end"): moment},
        SupportsResponse.ONLY,
        household_only=True,
    ),
    Action("patterns", _patterns, response=SupportsResponse.ONLY, household_only=True),
    Action(
        "recall",
        _recall,
        {
            probatio.Optional("limit", default=3): probatio.All(number(1, 100), round),
            probatio.Optional("threshold", default=recall.THRESHOLD): number(0, 1),
            probatio.Optional("days", default=recall.FRESH_FOR / DAY): number(1, 365),
            probatio.Optional("latest", default=False): cv.boolean,
        },
        SupportsResponse.ONLY,
        admin_only=True,
        household_only=True,
    ),
    Action(
        "forget",
        _forget,
        {
            probatio.Optional("memory"): short_text,
            probatio.Optional("all_memories", default=False): cv.boolean,
            probatio.Optional("history", default=False): cv.boolean,
        },
        admin_only=True,
    ),
)
