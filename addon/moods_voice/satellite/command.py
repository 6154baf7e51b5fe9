"""Run the user's record and play commands."""

import asyncio
from asyncio.subprocess import DEVNULL, PIPE, Process
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress
import os
import signal

_ENDING_SECONDS = 2


@asynccontextmanager
async def running(command: list[str], *, records: bool) -> AsyncIterator[Process]:
    """Lend a process with one pipe, and afterwards end it and whatever it started."""
    process = await asyncio.create_subprocess_exec(
        *command,
        stdin=DEVNULL if records else PIPE,
        stdout=PIPE if records else DEVNULL,
        start_new_session=True,
    )
    try:
        yield process
    finally:
        with suppress(ProcessLookupError, PermissionError):
            os.killpg(process.pid, signal.SIGKILL)
        # A driver that hangs, or a child that left the group, can outlast even that.
        with suppress(TimeoutError):
            async with asyncio.timeout(_ENDING_SECONDS):
                # asyncio counts a process as running until its output has been read.
                if process.stdout:
                    await process.stdout.read()
                await process.wait()
