"""The `moods-voice` command."""

import asyncio
from contextlib import suppress
import logging
import sys

from . import NAME
from .errors import VoiceError
from .options import parse
from .server import serve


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
        sys.exit(f"{NAME}: {error}")


if __name__ == "__main__":
    main()
