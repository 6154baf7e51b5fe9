"""Average the probe's samples, whatever the driver does to the probe."""

import asyncio
from asyncio.subprocess import DEVNULL, PIPE, STDOUT, Process
from contextlib import suppress
from statistics import fmean
import subprocess
import sys
import time

from .power import all_asleep

PATIENCE = 15.0
"""The longest wait for one sample, in seconds."""

HUNG = "The NVIDIA driver does not answer."
NO_CONSOLE_WINDOW: int = getattr(subprocess, "CREATE_NO_WINDOW", 0)


class UnknownLoadError(Exception):
    """The load could not be measured. The message says why."""


class Meter:
    """Measures each period in a new process.

    A process can be killed in the middle of a hung call, takes a crash with it, and loads the
    driver's library as it is on disk now. A thread would do none of these.
    """

    def __init__(self) -> None:
        """Start nothing yet."""
        self._probe: Process | None = None

    async def measure(self, seconds: int) -> float:
        """Return the mean load of the busiest card over the coming seconds, in percent.

        It ends early if the cards are asleep or idle, so that a laptop's can stay or fall asleep.
        """
        if self._probe is not None and self._probe.returncode is None:
            # Stuck in the kernel, where even a kill has to wait. More probes would only join it.
            raise UnknownLoadError(HUNG)
        if all_asleep():
            return 0.0
        try:
            self._probe = probe = await asyncio.create_subprocess_exec(
                *(sys.executable, "-P", "-m", f"{__package__}.probe", str(seconds)),
                stdin=DEVNULL,
                stdout=PIPE,
                stderr=STDOUT,
                creationflags=NO_CONSOLE_WINDOW,
            )
        except OSError as error:
            raise UnknownLoadError(f"Could not start a measurement: {error}") from error
        try:
            async with asyncio.timeout(PATIENCE) as watchdog:
                return await _mean(probe, watchdog)
        except TimeoutError:
            raise UnknownLoadError(HUNG) from None
        finally:
            with suppress(ProcessLookupError, TimeoutError):
                probe.kill()
                await asyncio.wait_for(probe.wait(), PATIENCE)


async def _mean(probe: Process, watchdog: asyncio.Timeout) -> float:
    assert probe.stdout is not None  # noqa: S101 (for the type checker)
    samples: list[int] = []
    reason = "The NVIDIA driver crashed."
    sampled_at = time.time()
    async for line in probe.stdout:
        if line.strip().isdigit():
            watchdog.reschedule(asyncio.get_running_loop().time() + PATIENCE)
            # Timeouts stand still while Linux sleeps, and the wall clock does not. Last night's
            # game must not be reported as this morning's.
            before, sampled_at = sampled_at, time.time()
            if sampled_at - before > PATIENCE:
                samples.clear()
            samples.append(int(line))
        else:
            reason = line.decode(errors="replace").strip() or reason
    if await probe.wait() != 0 or not samples:
        raise UnknownLoadError(reason)
    return round(fmean(samples), 1)
