"""Checks of their input that several actions share."""

from collections.abc import Collection
from typing import Final

import probatio

from homeassistant.config_entries import ConfigEntry
from homeassistant.core import ServiceCall
from homeassistant.helpers import config_validation as cv
from homeassistant.util import dt as dt_util

from ..const import LOGGER
from ..core.errors import invalid

short_text: Final = probatio.All(cv.string, probatio.Length(max=200))
moment: Final = probatio.All(cv.datetime, dt_util.as_utc)
"""A date and time. Without a zone, it is the home's."""


def number(low: float, high: float) -> probatio.All[float]:
    """Accept a number within bounds."""
    return probatio.All(probatio.Coerce(float), probatio.Range(low, high))


def one_of(names: Collection[str], given: str, error_key: str) -> str:
    """Return the name from the moods file that was meant, in whatever letter case."""
    for name in names:
        if name.casefold() == given.strip().casefold():
            return name
    raise invalid(error_key, given=given[:60], known=", ".join(names))


def log_no_effect(entry: ConfigEntry, call: ServiceCall, why: str) -> None:
    """Say why a call changes nothing. It still succeeds, so that its automation goes on."""
    LOGGER.warning("%s.%s had no effect on %s: %s", call.domain, call.service, entry.title, why)
