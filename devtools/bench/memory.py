"""Recall by feeling against matching on the two dials, and its speed."""

from functools import partial
from random import Random
from statistics import fmean
from timeit import repeat

from custom_components.assist_moods.history import recall
from devtools import episodes

from ._table import report

SEEDS = range(5)
LEAST_FOUND = 0.8
MOST_MS = 50


def main(_argv: list[str]) -> bool:
    """Measure."""
    by_feeling, by_dials = map(fmean, zip(*map(episodes.scores, SEEDS), strict=True))
    report("Same shape found by the nearest dials", f"{by_dials:.1%}")
    finds = report(
        "Same shape found by recall",
        f"{by_feeling:.1%}",
        f"{LEAST_FOUND:.0%} and above the dials",
        met=by_feeling >= LEAST_FOUND and by_feeling > by_dials,
    )

    dice = Random(0)
    felt = [episodes.live(dice.choice(list(episodes.SHAPES)), dice).signature for _ in range(100)]
    memories = [
        recall.Memory(str(n), n * 1000, "", "", "", "", recall.pack(dice.choice(felt)))
        for n in range(recall.MOST_MEMORIES)
    ]
    query = partial(recall.recall, memories, felt[0], memories[-1].time, limit=3)
    ms = 1000 * min(repeat(query, number=1, repeat=20))
    what = f"Recall over {len(memories):,} memories"
    return finds & report(what, f"{ms:.1f} ms", f"{MOST_MS} ms", met=ms < MOST_MS)
