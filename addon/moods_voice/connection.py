"""What the voice's and the satellite's connections share."""

import logging
from typing import override

from wyoming.info import Attribution
from wyoming.server import AsyncEventHandler

_LOGGER = logging.getLogger(__name__)

ATTRIBUTION = Attribution(name="Assist Moods", url="https://github.com/OWNER/assist-moods")


class Connection(AsyncEventHandler):
    """A connection whose client may vanish, or talk nonsense, without filling the log."""

    @override
    async def run(self) -> None:
        try:
            await super().run()
        except (ConnectionError, EOFError):
            _LOGGER.debug("The client hung up")
        except (AttributeError, KeyError, TypeError) as error:
            _LOGGER.warning("Hanging up on a malformed event: %r", error)
            _LOGGER.debug("It failed here", exc_info=error)
