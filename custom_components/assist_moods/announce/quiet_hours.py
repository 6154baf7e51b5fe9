"""Quiet hours."""

from datetime import time

from homeassistant.config_entries import ConfigEntry
from homeassistant.util import dt as dt_util

from ..character.hours import is_between
from ..const import CONF_QUIET_END, CONF_QUIET_START, DEFAULT_QUIET_END, DEFAULT_QUIET_START


def is_quiet(entry: ConfigEntry) -> bool:
    """Return whether it is quiet hours now."""
    start = dt_util.parse_time(entry.options.get(CONF_QUIET_START, DEFAULT_QUIET_START))
    end = dt_util.parse_time(entry.options.get(CONF_QUIET_END, DEFAULT_QUIET_END))
    return is_between(dt_util.now().time(), start or time(), end or time())
