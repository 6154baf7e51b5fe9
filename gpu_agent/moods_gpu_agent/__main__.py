"""The `moods-gpu-agent` command."""

import asyncio
import logging
import signal
import sys

from .agent import Agent
from .options import parse
from .webhook import Webhook


def main() -> int:
    """Run the agent, and return the exit status."""
    options = parse()
    logging.basicConfig(
        level=logging.INFO,
        format="%(message)s" if options.once else "%(asctime)s %(message)s",
        datefmt="%Y-%m-%d %H:%M:%S",
    )
    webhook = Webhook(options.url, options.host, verify_certificate=not options.insecure)
    agent = Agent(webhook, options.interval)
    try:
        return 0 if asyncio.run(_run(agent, once=options.once)) else 1
    except (KeyboardInterrupt, asyncio.CancelledError):
        return 1 if options.once else 0


async def _run(agent: Agent, *, once: bool) -> bool:
    work = asyncio.create_task(agent.report() if once else agent.run())
    if sys.platform != "win32":
        # A service manager's stop then unwinds like Ctrl-C, and takes the probe along.
        asyncio.get_running_loop().add_signal_handler(signal.SIGTERM, work.cancel)
    return await work


if __name__ == "__main__":
    sys.exit(main())
