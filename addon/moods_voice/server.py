"""Start the voice and the satellite, and stop them cleanly."""

import asyncio
from contextlib import AsyncExitStack
from functools import partial
import logging
import signal
import socket

from wyoming.event import async_get_stdin, async_get_stdout
from wyoming.server import AsyncServer, AsyncStdioServer, AsyncTcpServer

from . import discovery
from .catalog import Catalog
from .errors import DownloadError
from .handler import VoiceHandler
from .library import Library
from .options import Options
from .satellite.handler import SatelliteHandler
from .satellite.satellite import Satellite

_LOGGER = logging.getLogger(__name__)


async def serve(options: Options) -> None:
    """Warm the default voice up, then serve until told to stop."""
    catalog = Catalog(options)
    library = Library(options, catalog)
    try:
        await library.open()
    except DownloadError as error:
        # After a power cut, the network often comes back later than we do.
        _LOGGER.warning("%s. Trying again when the voice is needed", error)

    handler = partial(VoiceHandler, options, catalog, library)
    server = AsyncServer.from_uri(options.uri)
    if isinstance(server, AsyncStdioServer):
        # Not through Wyoming's own loop, which would read an event of any size.
        await handler(await async_get_stdin(), await async_get_stdout()).run()
        return

    stop = asyncio.Event()
    asyncio.get_running_loop().add_signal_handler(signal.SIGTERM, stop.set)
    async with AsyncExitStack() as stack:
        await server.start(handler)
        stack.push_async_callback(server.stop)
        if isinstance(server, AsyncTcpServer):
            if options.satellite:
                await _start_satellite(options, server.host, stack)
            stack.callback(asyncio.create_task(_advertise(options, server)).cancel)
        _LOGGER.info("Ready")
        await stop.wait()


async def _start_satellite(options: Options, host: str, stack: AsyncExitStack) -> None:
    satellite = Satellite(options)
    stack.push_async_callback(satellite.close)
    server = AsyncTcpServer(host, options.satellite_port)
    await server.start(partial(SatelliteHandler, satellite))
    stack.push_async_callback(server.stop)
    _LOGGER.info(
        "To use the satellite, add the Wyoming integration with host %s and port %d",
        socket.gethostname(),
        options.satellite_port,
    )


async def _advertise(options: Options, voice: AsyncTcpServer) -> None:
    if name := options.zeroconf:
        await discovery.announce(name, voice.host, voice.port)
        if options.satellite:
            await discovery.announce(f"{name}-satellite", voice.host, options.satellite_port)
    if options.options_file:
        await discovery.tell_supervisor(voice.port)
