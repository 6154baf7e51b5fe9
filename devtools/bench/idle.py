"""What a day in a silent house writes."""

import asyncio
from collections import Counter
from datetime import timedelta
from typing import Any
from unittest.mock import patch

from ._home import MODEL, add_her, home  # isort: skip

from freezegun import freeze_time
from pytest_homeassistant_custom_component import patch_time  # noqa: F401 - Lets time be frozen.
from pytest_homeassistant_custom_component.common import (
    async_capture_events,
    async_fire_time_changed,
)

from custom_components.assist_moods.core.storage import GuardedStore
from homeassistant.const import EVENT_STATE_CHANGED

from ._table import report

MINUTES_A_DAY = 24 * 60


async def _measure() -> None:
    written: Counter[str] = Counter()
    prepare = GuardedStore._prepare_data  # noqa: SLF001

    def count(store: GuardedStore, data: dict[str, Any]) -> tuple[str, str | bytes]:
        mode, content = prepare(store, data)
        written.update(files=1, size=len(content))
        return mode, content

    with freeze_time("2027-03-03") as clock, patch.object(GuardedStore, "_prepare_data", count):
        async with home() as hass:
            await add_her(hass, MODEL)
            states = async_capture_events(hass, EVENT_STATE_CHANGED)
            for minute in range(2 * MINUTES_A_DAY):
                if minute == MINUTES_A_DAY:
                    states.clear()
                    written.clear()
                clock.tick(timedelta(minutes=1))
                async_fire_time_changed(hass)
                await hass.async_block_till_done(wait_background_tasks=True)
            report("States written in an idle day", f"{len(states)}")
            report("Files written", f"{written['files']}, {written['size'] / 1000:.0f} kB in all")


def main(_argv: list[str]) -> bool:
    """Measure the second of two idle days. There is no target."""
    asyncio.run(_measure())
    return True
