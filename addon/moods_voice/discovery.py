"""Tell Home Assistant where we are. We serve just the same if it cannot be told."""

import asyncio
from http.client import HTTPException
from ipaddress import ip_address
import json
import logging
import os
import socket
from urllib.request import ProxyHandler, Request, build_opener

_LOGGER = logging.getLogger(__name__)

_RETRY_SECONDS = (1, 5, 30, 120)


async def tell_supervisor(port: int) -> None:
    """Have the Supervisor offer the voice to Home Assistant, if we run under one.

    It keeps one message for each add-on and service, so the satellite cannot be offered as well.
    """
    if not (token := os.environ.get("SUPERVISOR_TOKEN")):
        return
    message = {"service": "wyoming", "config": {"uri": f"tcp://{socket.gethostname()}:{port}"}}
    request = Request(  # noqa: S310 - The address comes from whoever started us.
        f"{os.environ.get('SUPERVISOR_API', 'http://supervisor')}/discovery",
        json.dumps(message).encode(),
        {"Authorization": f"Bearer {token}", "Content-Type": "application/json"},
    )
    direct = build_opener(ProxyHandler({}))  # A proxy meant for downloads must not see the token.
    for delay in _RETRY_SECONDS:
        try:
            (await asyncio.to_thread(direct.open, request, timeout=5)).close()
        except (OSError, HTTPException) as error:
            _LOGGER.warning("Could not tell the Supervisor about the voice: %s", error)
            await asyncio.sleep(delay)
        else:
            return


async def announce(name: str, host: str, port: int) -> None:
    """Announce a Wyoming service by zeroconf."""
    # Imported late, since it takes memory that most servers have no use for.
    from wyoming.zeroconf import HomeAssistantZeroconf  # noqa: PLC0415
    from zeroconf import Error  # noqa: PLC0415

    try:
        address = None if host == "::" else await asyncio.to_thread(socket.gethostbyname, host)
        if address and ip_address(address).is_unspecified:
            address = None  # Nobody can connect to "everywhere". Wyoming then finds our own.
        await HomeAssistantZeroconf(port, name, address).register_server()
    except (OSError, Error) as error:
        _LOGGER.warning("Could not announce %s by zeroconf: %r", name, error)
