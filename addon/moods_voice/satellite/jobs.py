"""Background work that is stopped by kind."""

import asyncio
from collections.abc import Coroutine
from typing import Any


class Jobs:
    """Tasks of one kind."""

    def __init__(self) -> None:
        """Start with none."""
        self._tasks: set[asyncio.Task[None]] = set()

    def start(self, work: Coroutine[Any, Any, None]) -> None:
        """Add one."""
        task = asyncio.create_task(work)
        self._tasks.add(task)
        task.add_done_callback(self._tasks.discard)

    def replace(self, work: Coroutine[Any, Any, None]) -> None:
        """Make this the only one."""
        self.stop()
        self.start(work)

    def stop(self) -> None:
        """Cancel them all, but not twice: that would cut their clearing up short."""
        for task in self._tasks:
            if not task.cancelling():
                task.cancel()

    async def close(self) -> None:
        """Stop them, and wait until they have ended."""
        self.stop()
        await asyncio.gather(*self._tasks, return_exceptions=True)
