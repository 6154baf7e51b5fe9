"""What holds for any life at all. Each seed is another."""

from dataclasses import replace
from random import Random

import pytest

from custom_components.assist_moods.character.moods_file import parse
from custom_components.assist_moods.mood import events
from custom_components.assist_moods.mood.change import Cause
from custom_components.assist_moods.mood.pair import Pair
from custom_components.assist_moods.mood.reading import Reading
from custom_components.assist_moods.mood.style import reply_style
from devtools.life import DEFAULTS, Life

UNCAPPED = {
    Cause.TIME,
    Cause.DRIFT,
    Cause.SETTINGS,
    Cause.RESET,
    Cause.SET_MOOD,
    Cause.WALKED_AWAY,
    Cause.CAME_BACK,
}


def any_event(dice, moods):
    reading = Reading(
        rating=dice.randrange(4),
        hostile=dice.random() < 0.5,
        amends=dice.random() < 0.1,
        energy=dice.randint(-1, 1),
        feeling=dice.choice([None, "laughing", "no such feeling"]),
    )
    return dice.choice(
        [
            events.TurnTaken(words=dice.randrange(20), failed=dice.random() < 0.2),
            *[events.Read(reading, "kitchen")] * 4,
            events.Push(Cause.NUDGE, Pair(dice.uniform(-1, 1), dice.uniform(-1, 1))),
            events.SetMood(mood=dice.choice(moods)),
            events.Observed(
                anyone_home=dice.choice([True, False, None]), gpu_load=dice.choice([None, 5, 90])
            ),
            events.SelfAdjustment(dice.uniform(-9, 9)),
            events.BusyRoom(dice.randrange(20)),
            *(events.Leave(), events.TalkedOver(), events.Unanswered(), events.HouseholdSpoke()),
            dice.choice([events.Reset(), events.Focus(60), events.Feel("sad")]),
        ]
    )


def any_life(dice):
    return Life(
        intensity=dice.uniform(0.1, 2), recovery=dice.random(), resting_warmth=dice.uniform(-1, 1)
    )


def any_grid(dice):
    def dial(size):
        edges = sorted(edge / 100 for edge in dice.sample(range(-99, 100), size - 1))
        return {"edges": edges, "words": [f"band {n}" for n in range(size)]}

    columns, rows = dice.randint(1, 7), dice.randint(1, 7)
    grid = [[f"mood {row} {column}" for column in range(columns)] for row in range(rows)]
    states = {mood: {"private": dice.random() < 0.3} for row in grid for mood in row}
    sections = {"energy": dial(columns), "warmth": dial(rows), "grid": grid, "states": states}
    return parse(sections, DEFAULTS).character


@pytest.mark.parametrize("seed", range(20))
def test_dials_stay_in_range_and_pushes_within_the_cap(seed):
    dice = Random(seed)
    life = any_life(dice)
    for _ in range(300):
        later = dice.choice([0, 5, 5, 20, 20, 600, 20_000, -3000])
        life.feed(any_event(dice, life.rules.character.moods), seconds=later)
    assert all(-1 <= c.energy <= 1 and -1 <= c.warmth <= 1 for c in life.changes)
    assert max(abs(c.shift) for c in life.changes if c.cause not in UNCAPPED) <= 10 + 1e-6


@pytest.mark.parametrize("seed", range(20))
def test_any_grid_works_even_when_swapped_in_mid_life(seed):
    dice = Random(seed)
    life = any_life(dice)
    for _ in range(3):
        character = any_grid(dice)
        life.rules = replace(life.rules, character=character)
        for _ in range(50):
            life.feed(any_event(dice, character.moods), seconds=dice.choice([5, 600]))
            assert life.state.label.mood in character.moods
            public = reply_style(life.state, life.rules).mood
            assert public is None or not character.states[public].private


@pytest.mark.parametrize("seed", range(20))
def test_time_steps_compose(seed):
    dice = Random(seed)
    often, once = any_life(dice), Life()
    for _ in range(30):
        often.feed(any_event(dice, often.rules.character.moods), seconds=10)
    once.rules, once.state, once.now = often.rules, often.state, often.now
    steps = [dice.randint(1, 240) for _ in range(dice.choice([3, 30, 300]))]
    for seconds in steps:
        often.wait(seconds=seconds)
    once.wait(seconds=sum(steps))
    assert once.state.dials.energy == pytest.approx(often.state.dials.energy)
    assert once.state.dials.warmth == pytest.approx(often.state.dials.warmth)
    assert (once.state.label.mood, once.state.away) == (often.state.label.mood, often.state.away)
