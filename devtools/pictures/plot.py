"""The manual's plot of a simulated day."""

from datetime import datetime, timedelta
from itertools import groupby
from random import Random

from matplotlib.figure import Figure

from custom_components.assist_moods.mood.state import State
from devtools.house.process import ROOT
from devtools.life import WEDNESDAY, Life, ordinary_day

_NAMED_FROM_HOURS = 0.9


def draw() -> None:
    """Plot both dials and their resting points through the second of two working days."""
    dice, life, day = Random(3), Life(WEDNESDAY), WEDNESDAY + timedelta(1)
    states: dict[float, State] = {}
    for when, event in (*ordinary_day(WEDNESDAY, dice), *ordinary_day(day, dice)):
        life.now = when
        life.feed(event)
        if when >= day:
            states[_hour(when)] = life.state

    figure = Figure(figsize=(10, 3.8), layout="constrained")
    axes, hours = figure.subplots(), list(states)
    for dial, colour in (("energy", "#f08c00"), ("warmth", "#d6336c")):
        axes.plot(hours, [getattr(s.dials, dial) for s in states.values()], colour, label=dial)
        rest = [getattr(state.rest, dial) for state in states.values()]
        axes.plot(hours, rest, colour, linestyle=":", label=f"resting {dial}")
    spells = groupby(hours, key=lambda hour: states[hour].label.mood)
    for number, (mood, (start, *later)) in enumerate(spells):
        end = max([start, *later])
        axes.axvspan(start, end, color="#868e96", alpha=0.12 * (number % 2), linewidth=0)
        if end - start >= _NAMED_FROM_HOURS:
            axes.text((start + end) / 2, 1.04, mood, horizontalalignment="center")
    axes.set(xlim=(0, 24), ylim=(-1, 1), xticks=range(0, 25, 3), xlabel="hour")
    axes.legend(loc="lower right", ncols=2)
    figure.savefig(ROOT / "docs/images/day.png", dpi=120)


def _hour(when: datetime) -> float:
    return when.hour + when.minute / 60 + when.second / 3600
