"""Turns a change in Home Assistant into one log line and a Repair."""

from collections.abc import Generator
from contextlib import contextmanager
from typing import Final

from homeassistant.core import HomeAssistant
from homeassistant.helpers import issue_registry as ir

from ..const import DOMAIN, LOGGER

ISSUE_CHANGED: Final = "home_assistant_changed"


@contextmanager
def guarded(hass: HomeAssistant, feature: str, repair: str = ISSUE_CHANGED) -> Generator[None]:
    """Carry on after the block if it fails, and tell the household which feature is affected."""
    try:
        yield
    except Exception as err:  # noqa: BLE001 - A changed interface can raise anything.
        issue_id = f"{repair}_{feature}"
        if (issue := ir.async_get(hass).async_get_issue(DOMAIN, issue_id)) and issue.active:
            return
        LOGGER.error("Home Assistant has changed, so %s is not working", feature, exc_info=err)
        ir.async_create_issue(
            hass,
            DOMAIN,
            issue_id,
            is_fixable=False,
            severity=ir.IssueSeverity.ERROR,
            translation_key=repair,
            translation_placeholders={"error": f"{feature}: {err!r}"},
        )
