"""Quiet hours."""

from dataclasses import replace
from datetime import time

from homeassistant.config_entries import ConfigEntry
from homeassistant.util import dt as dt_util

from ..character.hours import is_between
from ..character.tint import Tint
from ..const import CONF_QUIET_END, CONF_QUIET_START, DEFAULT_QUIET_END, DEFAULT_QUIET_START
from ..mood.settings import Settings


def is_quiet(entry: ConfigEntry) -> bool:
    """Return whether it is quiet hours now."""
    start = dt_util.parse_time(entry.options.get(CONF_QUIET_START, DEFAULT_QUIET_START))
    end = dt_util.parse_time(entry.options.get(CONF_QUIET_END, DEFAULT_QUIET_END))
    return is_between(dt_util.now().time(), start or time(), end or time())


def for_the_hour(tint: Tint, entry: ConfigEntry, settings: Settings) -> Tint:
    """Return the tint, made soft in quiet hours unless the home has turned that off."""
    return replace(tint, soft=settings.soft_in_quiet_hours and is_quiet(entry))
