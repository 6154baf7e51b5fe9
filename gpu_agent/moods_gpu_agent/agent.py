"""Measure and report, once or for good."""

import asyncio
import logging
import time
from typing import NoReturn

from .meter import Meter, UnknownLoadError
from .webhook import NotDeliveredError, Webhook

FIRST_PERIOD = 3
"""Seconds. Short, because someone is probably watching."""

_LOGGER = logging.getLogger(__name__)


class Agent:
    """Reports this PC's load, and logs only what has changed since the last report."""

    def __init__(self, webhook: Webhook, interval: int) -> None:
        """Report to `webhook` every `interval` seconds."""
        self._webhook = webhook
        self._interval = interval
        self._period = min(FIRST_PERIOD, interval)
        self._meter = Meter()
        self._problems: dict[str, str | None] = {}

    async def run(self) -> NoReturn:
        """Report until cancelled."""
        while True:
            due = time.monotonic() + self._period
            await self.report()
            # A measurement that ends early must not turn this into a busy loop.
            await asyncio.sleep(due - time.monotonic())
            self._period = self._interval

    async def report(self) -> bool:
        """Measure one period and post it. Return whether a known load arrived."""
        load = None
        try:
            load = await self._meter.measure(self._period)
        except UnknownLoadError as error:
            self._log("GPU", f"load unknown. {error}", ok=False)
        else:
            self._log("GPU", f"{load:g}% load.", ok=True)
        try:
            await self._webhook.post(load)
        except NotDeliveredError as error:
            self._log("Report", f"not delivered. {error}", ok=False)
            return False
        self._log("Report", f"delivered as {self._webhook.host}.", ok=True)
        return load is not None

    def _log(self, topic: str, message: str, *, ok: bool) -> None:
        problem = None if ok else message
        if (topic, problem) not in self._problems.items():
            self._problems[topic] = problem
            _LOGGER.log(logging.INFO if ok else logging.WARNING, "%s: %s", topic, message)
