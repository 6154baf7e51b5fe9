"""Her days differ, and she takes a while to get over a sulk."""

from dataclasses import replace
from datetime import timedelta

import pytest

from custom_components.assist_moods.mood import events
from devtools.life import NOON, WEDNESDAY, Life, waking_moods


def test_an_ordinary_month_has_many_moods_and_no_cool_one():
    moods = waking_moods(WEDNESDAY + timedelta(days=40), 30, seed=40)
    assert max(moods.values()) <= 0.55 * moods.total()
    assert len(moods) >= 8
    assert not moods.keys() & {"sad", "annoyed", "mad"}


def test_a_day_is_the_same_however_often_it_is_computed():
    often, once = Life(), Life()
    for life in (often, once):
        life.wait()
    for _ in range(9 * 24):
        often.wait(hours=1)
    once.wait(days=9)
    assert often.state.rest == once.state.rest
    assert once.state.rest != Life(NOON + timedelta(days=9)).state.rest


def test_neither_the_day_nor_the_weather_makes_her_cool():
    life = Life(resting_warmth=-0.1, intensity=2)
    life.feed(events.WeatherSeen("pouring"))
    for _ in range(60):
        life.wait(hours=7)
        assert life.state.label.warmth_band > 0


@pytest.mark.parametrize("back", [events.ComeBack("made up"), events.Tick()])
def test_for_half_an_hour_after_a_sulk_she_is_neither_wired_nor_very_warm(back):
    life = Life(WEDNESDAY.replace(hour=19), intensity=2)
    for _ in range(3):
        life.turn(after=5, hostile=True)
    life.feed(events.Leave())
    life.feed(back, minutes=10 if back == events.Tick() else 1)
    moods = set()
    for _ in range(29):
        moods.add(life.state.label.mood)
        life.state = replace(life.state, flattery=type(life.state.flattery)())
        life.turn(rating=3, energy=1)
    assert moods <= {"annoyed", "calm", "happy"}
    for _ in range(3):
        life.turn(rating=3, energy=1)
    assert life.state.label.mood == "flirty"
