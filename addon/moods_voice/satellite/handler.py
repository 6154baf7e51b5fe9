"""One connection to the satellite."""

import asyncio
from typing import override

from wyoming.event import Event
from wyoming.info import Info, Satellite as SatelliteInfo
from wyoming.ping import Ping, Pong

from .. import __version__
from ..connection import ATTRIBUTION, Connection
from .satellite import Satellite


class SatelliteHandler(Connection):
    """Describes the satellite to anyone, and leaves the rest to it."""

    def __init__(
        self, satellite: Satellite, reader: asyncio.StreamReader, writer: asyncio.StreamWriter
    ) -> None:
        """Take the one satellite, and this connection's two ends."""
        super().__init__(reader, writer)
        self._satellite = satellite

    @override
    async def handle_event(self, event: Event) -> bool:
        match event.type:
            case "describe":
                options = self._satellite.options
                about = SatelliteInfo(
                    name=options.satellite_name,
                    area=options.satellite_area,
                    description="A microphone and a speaker on the voice's host",
                    attribution=ATTRIBUTION,
                    installed=True,
                    version=__version__,
                )
                await self.write_event(Info(satellite=about).event())
            case "ping":
                await self.write_event(Pong(Ping.from_event(event).text).event())
            case _:
                await self._satellite.handle(self, event)
        return True

    @override
    async def disconnect(self) -> None:
        self._satellite.disconnected(self)
