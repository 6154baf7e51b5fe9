"""The `moods-voice` command."""

import asyncio
from contextlib import suppress
from functools import partial
import logging
import sys

from wyoming.server import AsyncServer

from .catalog import Catalog
from .errors import VoiceError
from .handler import VoiceHandler
from .library import Library
from .options import Options, parse


async def serve(options: Options) -> None:
    """Serve until told to stop."""
    catalog = Catalog(options)
    library = Library(options, catalog)
    await library.open()
    logging.getLogger(__name__).info("Ready")
    await AsyncServer.from_uri(options.uri).run(partial(VoiceHandler, options, catalog, library))


def main() -> None:
    """Run the server with the flags on the command line."""
    options = parse(sys.argv[1:])
    logging.basicConfig(
        level=logging.DEBUG if options.debug else logging.INFO, format=options.log_format
    )
    try:
        with suppress(KeyboardInterrupt):
            asyncio.run(serve(options))
    except (VoiceError, OSError) as error:
        sys.exit(f"moods-voice: {error}")


if __name__ == "__main__":
    main()
