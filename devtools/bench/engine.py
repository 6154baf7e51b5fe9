"""Thirty days of home life through the engine."""

from datetime import timedelta
from random import Random
import time

from custom_components.assist_moods.mood.step import step
from devtools.life import WEDNESDAY, Life, ordinary_day, waking_moods

from ._table import report

DAYS = 30
MOST_SECONDS = 1
HOMES = 10
LARGEST_SHARE = 0.55
FEWEST_MOODS = 8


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
    fast = report(what, f"{seconds:.2f} s", f"{MOST_SECONDS} s", met=seconds < MOST_SECONDS)
    return _report_variety() and fast


def _report_variety() -> bool:
    months = [waking_moods(WEDNESDAY + timedelta(home), DAYS, home) for home in range(HOMES)]
    share = max(max(moods.values()) / moods.total() for moods in months)
    fewest = min(map(len, months))
    results = [
        report(
            f"Largest share of waking time for one mood, worst of {HOMES} homes",
            f"{share:.0%}",
            f"{LARGEST_SHARE:.0%}",
            met=share <= LARGEST_SHARE,
        ),
        report(
            f"Moods seen in the month, worst of {HOMES} homes",
            str(fewest),
            str(FEWEST_MOODS),
            met=fewest >= FEWEST_MOODS,
        ),
    ]
    return all(results)
