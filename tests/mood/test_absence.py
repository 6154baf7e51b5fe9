from itertools import pairwise

import pytest

from custom_components.assist_moods.mood import events
from custom_components.assist_moods.mood.absence import curve
from custom_components.assist_moods.mood.change import Cause
from devtools.life import Life

GREETINGS = (Cause.FRESH_START, Cause.HOMECOMING, Cause.REUNION, Cause.GAMING)


def see(life, home, load=None, *, outage=False, **then):
    life.feed(events.Observed(anyone_home=home, gpu_load=load, after_outage=outage))
    life.wait(**then)


def speak(life):
    """Return how she greets the next word, as (cause, warmth gained)."""
    before = life.state.dials.warmth
    changes = life.feed(events.HouseholdSpoke())
    return (changes[-1].cause, round(life.state.dials.warmth - before, 3)) if changes else None


@pytest.fixture
def life():
    life = Life()
    life.feed(events.HouseholdSpoke())
    return life


@pytest.mark.parametrize(
    ("hours", "push"),
    [(0.4, (0, 0)), (3, (0.06, 0.06)), (14, (0.25, 0.12)), (36, (0.12, 0.26)), (500, (0.08, 0.32))],
)
def test_the_curve_passes_through_its_points(hours, push):
    assert (curve(hours * 3600).energy, curve(hours * 3600).warmth) == pytest.approx(push)


def test_the_curve_has_no_jumps():
    points = [curve(minutes * 60).points for minutes in range(6000)]
    assert max(abs(a - b) for a, b in pairwise(points)) < 0.04


@pytest.mark.parametrize(
    ("home", "load", "greeting"),
    [
        (False, None, (Cause.HOMECOMING, 0.06)),
        (False, 95, (Cause.HOMECOMING, 0.06)),
        (True, None, (Cause.FRESH_START, 0.03)),
        (True, 54, (Cause.FRESH_START, 0.03)),
        (True, 55, (Cause.GAMING, -0.02)),
        (None, None, (Cause.FRESH_START, 0.03)),
    ],
)
def test_what_the_house_saw_colours_the_absence(life, home, load, greeting):
    see(life, home, load, hours=3)
    assert speak(life) == greeting
    assert speak(life) is None


def test_a_short_game_in_a_long_unknown_stretch_is_not_a_day_of_gaming(life):
    see(life, True, 95, hours=1)
    see(life, True, None, hours=9)
    assert speak(life)[0] is Cause.FRESH_START


def test_she_greets_the_first_arrival_and_not_again(life):
    see(life, False, days=2)
    for home in (True, False, True):
        see(life, home, hours=1)
    assert speak(life) is None
    assert [c.cause for c in life.changes if c.cause in GREETINGS] == [Cause.REUNION]


def test_a_flapping_tracker_is_nobody_coming_home(life):
    for _ in range(16):
        see(life, True, minutes=25)
        see(life, False, minutes=5)
    see(life, True, minutes=1)
    assert not [change for change in life.changes if change.cause in GREETINGS]
    assert speak(life)[0] is Cause.FRESH_START


def test_an_outage_is_not_counted_as_time_out(life):
    see(life, False, minutes=1)
    see(life, False, minutes=179)
    see(life, True, outage=True, seconds=0)
    assert speak(life) == (Cause.FRESH_START, 0.03)
