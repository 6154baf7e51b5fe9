"""A wrapped turn against a direct one, and what a long history adds to it."""

import asyncio

from custom_components.assist_moods.history.log import Entry
from custom_components.assist_moods.mood.change import Cause
from custom_components.assist_moods.mood.events import Push
from custom_components.assist_moods.mood.pair import Pair
from custom_components.assist_moods.runtime import MoodsConfigEntry
from devtools.house.fake_ollama import FakeOllama
from homeassistant.util import dt as dt_util

from ._home import HER, MODEL, add_her, add_ollama, asker, home, side_by_side
from ._table import report

MOST_WRAPPED = 1.25
MOST_WITH_HISTORY = 1.05
SHORT_HISTORY = 1_000


def _lengthen_history(entry: MoodsConfigEntry, entries: int) -> None:
    her, now = entry.runtime_data, dt_util.utcnow().timestamp()
    rows = her.history._journal.rows  # noqa: SLF001
    rows[:0] = (
        Entry(now - 600 * ago, 0.1, 0.4, "happy", Cause.COMMAND, "", 0.5, f"area {ago % 18}")
        for ago in range(entries, 0, -1)
    )
    her.coordinator.feed(Push(Cause.NUDGE, Pair(0.01, 0)))


async def _measure() -> bool:
    async with home() as hass:
        with FakeOllama() as server:
            agent = await add_ollama(hass, server.url, "model", llm_hass_api=["assist"])
            await add_her(hass, agent)
            direct, wrapped = await side_by_side(hass, asker(hass, agent), asker(hass, HER))
        fast = report(
            "Wrapped turn, instant model behind the Ollama integration",
            f"{wrapped:.2f} / {direct:.2f} ms = {wrapped / direct:.2f}",
            f"{MOST_WRAPPED}",
            met=wrapped <= MOST_WRAPPED * direct,
        )

        _lengthen_history(await add_her(hass, MODEL, "Young"), SHORT_HISTORY)
        _lengthen_history(await add_her(hass, MODEL, "Old"), 10 * SHORT_HISTORY)
        agents = (MODEL, "conversation.young", "conversation.old")
        direct, young, old = await side_by_side(hass, *(asker(hass, agent) for agent in agents))
        report("Added to a turn, model in the same process", f"{young - direct:.2f} ms")
        return fast & report(
            "Turn with ten times the history",
            f"{old:.2f} / {young:.2f} ms = {old / young:.2f}",
            f"{MOST_WITH_HISTORY}",
            met=old <= MOST_WITH_HISTORY * young,
        )


def main(_argv: list[str]) -> bool:
    """Measure."""
    return asyncio.run(_measure())
