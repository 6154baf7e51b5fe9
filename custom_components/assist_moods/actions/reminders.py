"""Actions that make her speak, now or later, and that stop or snooze her."""

from datetime import datetime, timedelta
from typing import Any, Final

import probatio

from homeassistant.components import assist_satellite
from homeassistant.core import ServiceCall, ServiceResponse, SupportsResponse
from homeassistant.helpers import config_validation as cv
from homeassistant.util import dt as dt_util

from ..announce.satellite_repairs import async_check_satellites
from ..const import CONF_SATELLITES, LOGGER
from ..core.errors import invalid
from ..reminders.action_times import TimePassedError, moment_of
from ..reminders.manager import SNOOZE, ListFullError
from ..reminders.reminder import LONGEST_MESSAGE, Alert, Kind, Ring
from ..reminders.repeat import Repeat
from ..reminders.schedule import alert_fields
from ..reminders.store import MOST_REMINDERS
from ..runtime import MoodsConfigEntry
from .action import Action

_MOST_WAITING: Final = 100
_MESSAGE: Final = probatio.All(cv.string, probatio.Length(max=LONGEST_MESSAGE))
_SATELLITES: Final = cv.entities_domain(assist_satellite.DOMAIN)


def _kind(*kinds: Kind) -> dict[Any, Any]:
    return {
        probatio.Optional("kind", default=kinds[0].value): probatio.All(
            probatio.Lower, probatio.In([kind.value for kind in kinds]), probatio.Coerce(Kind)
        )
    }


def _chosen(value: object) -> object:
    """Return what was entered in a `choose` selector, which also keeps the other choices."""
    if isinstance(value, dict) and isinstance(choice := value.get("active_choice"), str):
        return value.get(choice)
    return value


def _is_blank(call: ServiceCall) -> bool:
    return bool(call.data.get("message", "").isspace())


def _alert(entry: MoodsConfigEntry, call: ServiceCall) -> Alert:
    named = call.data.get("satellites", ())
    async_check_satellites(call.hass, entry, named or entry.options.get(CONF_SATELLITES, ()))
    return Alert(
        message="" if _is_blank(call) else call.data.get("message", ""),
        language=call.hass.config.language,
        kind=call.data["kind"],
        satellites=entry.runtime_data.reminders.lasting(named),
        until_acknowledged=call.data.get("until_acknowledged", False),
    )


async def _announce(entry: MoodsConfigEntry, call: ServiceCall) -> ServiceResponse:
    if _is_blank(call):
        LOGGER.warning("%s announced nothing, because the message is only spaces", entry.title)
        return {"text": ""}
    manager = entry.runtime_data.reminders
    ring = Ring(**alert_fields(_alert(entry, call)), due=dt_util.utcnow())
    if len(manager.store.rings) >= _MOST_WAITING and ring.kind is not Kind.URGENT:
        raise invalid("too_many_announcements", most=_MOST_WAITING)
    return {"text": await manager.ringer.async_announce(ring)}


async def _set_reminder(entry: MoodsConfigEntry, call: ServiceCall) -> ServiceResponse:
    at, given = call.data.get("at"), call.data.get("repeat")
    if not at or not str(at).strip():
        raise invalid("no_time")
    # An alarm needs no words to do its job.
    if _is_blank(call) and call.data["kind"] is not Kind.ALARM:
        LOGGER.warning("%s set no reminder, because the message is only spaces", entry.title)
        return {"uid": None, "at": None, "cannot_announce": []}
    try:
        repeat = Repeat.parse(", ".join(given)) if given and given not in (["none"], [""]) else None
    except ValueError as err:
        raise invalid("invalid_repeat", given=", ".join(given or ())[:60]) from err
    try:
        moment = moment_of(at, repeat)
        [added], mute = await entry.runtime_data.reminders.async_add(_alert(entry, call), [moment])
    except TimePassedError as err:
        raise invalid("time_passed") from err
    except (ValueError, OverflowError) as err:
        raise invalid("invalid_time", given=str(at)[:60]) from err
    except ListFullError as err:
        raise invalid("list_full", most=MOST_REMINDERS) from err
    return {
        "uid": added.uid,
        "at": dt_util.as_local(moment.due).isoformat(),
        "cannot_announce": list(mute),
    }


async def _stop(entry: MoodsConfigEntry, call: ServiceCall) -> None:
    manager = entry.runtime_data.reminders
    manager.stop(manager.ringing_at(call.data.get("satellites", ())))


async def _snooze(entry: MoodsConfigEntry, call: ServiceCall) -> None:
    manager = entry.runtime_data.reminders
    rings = manager.snoozable_at(call.data.get("satellites", ()))
    await manager.async_snooze(rings, dt_util.utcnow() + call.data.get("duration", SNOOZE))


ACTIONS: Final = (
    Action(
        "announce",
        _announce,
        {
            probatio.Required("message"): probatio.All(_MESSAGE, probatio.Length(min=1)),
            **_kind(Kind.NOTICE, Kind.REMINDER, Kind.ALARM, Kind.TIMER, Kind.URGENT),
            probatio.Optional("satellites"): _SATELLITES,
        },
        SupportsResponse.OPTIONAL,
    ),
    Action(
        "set_reminder",
        _set_reminder,
        {
            probatio.Optional("message"): _MESSAGE,
            # Not required, so that its absence gets our message and not "requires field at".
            probatio.Optional("at"): probatio.All(
                _chosen, probatio.Any(None, datetime, cv.time_period_dict, cv.string)
            ),
            probatio.Optional("repeat"): probatio.All(probatio.EnsureList(), [cv.string]),
            **_kind(Kind.REMINDER, Kind.ALARM),
            probatio.Optional("satellites"): _SATELLITES,
            probatio.Optional("until_acknowledged"): cv.boolean,
        },
        SupportsResponse.OPTIONAL,
    ),
    Action("stop", _stop, {probatio.Optional("satellites"): _SATELLITES}, household_only=True),
    Action(
        "snooze",
        _snooze,
        {
            probatio.Optional("duration"): probatio.All(
                cv.time_period, probatio.Range(timedelta(seconds=1), timedelta(days=1))
            ),
            probatio.Optional("satellites"): _SATELLITES,
        },
        household_only=True,
    ),
)
