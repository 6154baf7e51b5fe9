"""Thirty days of home life through the engine."""

from datetime import timedelta
from random import Random
import time

from custom_components.assist_moods.mood.step import step
from devtools.life import WEDNESDAY, Life, ordinary_day

from ._table import report

DAYS = 30
MOST_SECONDS = 1


def main(_argv: list[str]) -> bool:
    """Measure."""
    dice, life = Random(1), Life(WEDNESDAY)
    month = [event for n in range(DAYS) for event in ordinary_day(WEDNESDAY + timedelta(n), dice)]

    def run() -> float:
        state, start = life.state, time.process_time()
        for now, event in month:
            state, _ = step(state, event, now, life.rules)
        return time.process_time() - start

    seconds = min(run() for _ in range(5))
    what = f"{DAYS} simulated days, {len(month):,} events"
    return report(what, f"{seconds:.2f} s", f"{MOST_SECONDS} s", met=seconds < MOST_SECONDS)
