"""Let pytest-homeassistant-custom-component run on a newer Home Assistant than it pins.

Import it first, so that Home Assistant is imported before the plugin imports httpx.
"""

from homeassistant.components import logger
from homeassistant.components.logger.helpers import _clear_logger_overwrites

logger._clear_logger_overwrites = _clear_logger_overwrites  # type: ignore[attr-defined]  # noqa: SLF001
