"""Actions about feelings and readings."""

from typing import Final

import probatio

from homeassistant.core import ServiceCall, ServiceResponse, SupportsResponse
from homeassistant.helpers import config_validation as cv
from homeassistant.util import dt as dt_util

from ..character.emotion import Emotion
from ..mood.cues import Cue
from ..mood.events import Feel
from ..reader.tracker import UNNAMED_SOURCE
from ..runtime import MoodsConfigEntry
from .action import Action
from .fields import number, one_of, short_text


async def _feel(entry: MoodsConfigEntry, call: ServiceCall) -> None:
    coordinator = entry.runtime_data.coordinator
    feelings = coordinator.rules.character.feelings
    coordinator.feed(Feel(one_of(feelings, call.data["feeling"], "unknown_feeling")))


async def _report_emotion(entry: MoodsConfigEntry, call: ServiceCall) -> None:
    entry.runtime_data.readings.async_report(
        Cue(
            time=dt_util.utcnow(),
            source=call.data["source"],
            emotion=call.data["emotion"],
            intensity=call.data["intensity"],
            confidence=call.data["confidence"],
            correlation_id=call.context.id,
        )
    )


async def _analyze_message(entry: MoodsConfigEntry, call: ServiceCall) -> ServiceResponse:
    language = call.data.get("language", call.hass.config.language)
    reading = await entry.runtime_data.readings.async_analyze(call.data["text"], language)
    return reading.as_dict()


ACTIONS: Final = (
    Action("feel", _feel, {probatio.Required("feeling"): cv.string}, needs_moods=True),
    Action(
        "report_emotion",
        _report_emotion,
        {
            probatio.Required("emotion"): probatio.All(probatio.Lower, probatio.Coerce(Emotion)),
            probatio.Optional("intensity", default=1): number(0, 1),
            probatio.Optional("confidence", default=1): number(0, 1),
            probatio.Optional("source", default=UNNAMED_SOURCE): short_text,
        },
        needs_moods=True,
    ),
    Action(
        "analyze_message",
        _analyze_message,
        {
            probatio.Required("text"): probatio.All(cv.string, probatio.Length(max=10_000)),
            probatio.Optional("language"): short_text,
        },
        SupportsResponse.ONLY,
    ),
)
