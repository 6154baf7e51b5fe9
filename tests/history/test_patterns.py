"""Patterns in simulated months, through the engine and the history's thinning."""

from datetime import timedelta
from random import Random

import pytest

from custom_components.assist_moods.history import log
from custom_components.assist_moods.history.patterns import find_patterns
from custom_components.assist_moods.mood import events
from devtools.life import WEDNESDAY, ZONE, Life, ordinary_day

KINDNESS = ("cause", "kindness", True)
FAILED = events.TurnTaken(words=6, failed=True)


def months(seed, days=80, change=lambda event, *_: event):
    dice, life, entries = Random(seed), Life(WEDNESDAY), []
    for day in range(days):
        for when, event in ordinary_day(WEDNESDAY + timedelta(day), dice):
            if not isinstance(event, events.Observed):
                area, life.now = dice.choice(["kitchen", "study", "hall"]), when
                entries += (log.Entry.of(c, area) for c in life.feed(change(event, when, area)))
    return entries, life.now.timestamp()


def found(*args, **options):
    entries, now = months(*args, **options)
    return [
        (p.by, p.value, p.points > 0) for p in find_patterns(log.thin(entries, now, ZONE), ZONE)
    ]


def failing(condition):
    dice = Random(0)

    def change(event, when, area):
        fails = (
            isinstance(event, events.TurnTaken) and condition(when, area) and dice.random() < 0.8
        )
        return FAILED if fails else event

    return change


@pytest.mark.parametrize("seed", range(8))
def test_ordinary_months_show_no_hour_weekday_or_area(seed):
    # This household does thank her several times every day.
    assert found(seed) == [KINDNESS]


@pytest.mark.parametrize(
    ("condition", "pattern"),
    [
        (lambda when, _: when.weekday() == 0, ("weekday", "monday", False)),
        (lambda when, _: when.hour < 9, ("hour", "06:00-09:00", False)),
        (lambda _, area: area == "study", ("area", "study", False)),
    ],
)
def test_a_planted_pattern_is_found_with_its_cause_and_nothing_else(condition, pattern):
    patterns = found(1, change=failing(condition))
    assert set(patterns) - {("cause", "failure", False), KINDNESS} == {pattern}


def test_with_only_the_odd_kind_word_there_is_nothing_at_all():
    dice = Random(0)

    def reserved(event, *_):
        return events.Tick() if isinstance(event, events.Read) and dice.random() < 0.85 else event

    assert found(1, change=reserved) == []


def test_ten_days_are_not_enough():
    assert found(1, 10, failing(lambda _, area: area == "study")) == []


def test_thinning_bounds_the_history_and_keeps_its_sums():
    entries, now = months(1, 100)
    kept = [entry for entry in entries if now - entry.time <= log.KEPT_FOR]
    thinned = log.thin(entries, now, ZONE)
    assert len(thinned) < len(kept) / 2
    assert sum(e.shift for e in thinned) == pytest.approx(sum(e.shift for e in kept), abs=0.1)
    assert thinned[-50:] == entries[-50:]
    assert log.thin(thinned, now, ZONE) == thinned
