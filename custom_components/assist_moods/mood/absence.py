"""Coming back: how long the household has been silent, and what the house saw meanwhile."""

from bisect import bisect_right
from collections.abc import Iterator
from dataclasses import replace
from math import cos, pi

from . import tuning
from .change import Cause, Move
from .dials import push
from .events import Observed
from .pair import Pair
from .settings import Rules
from .state import Absence, Homecoming, State


def curve(seconds: float) -> Pair:
    """Return the push for an absence: eased from point to point, so that it has no corners."""
    times, pushes = list(tuning.COMING_BACK), list(tuning.COMING_BACK.values())
    after = bisect_right(times, seconds)
    if after in (0, len(times)):
        return pushes[max(0, after - 1)]
    share = (1 - cos(pi * (seconds - times[after - 1]) / (times[after] - times[after - 1]))) / 2
    return pushes[after - 1] * (1 - share) + pushes[after] * share


def is_due(state: State) -> bool:
    """Whether the household has been silent long enough for a push."""
    return _gap(state) >= tuning.SHORTEST_ABSENCE


def observe(state: State, seen: Observed, rules: Rules) -> Iterator[Move]:
    """Take note of the house, and greet the first person to come home."""
    tally = state.absence if seen.after_outage else _tally(state)
    arrived = seen.anyone_home and tally.out_lately >= tuning.SHORTEST_ABSENCE
    if arrived:
        homecoming = Homecoming(at=state.at, seconds=tally.out_lately, arrived=True)
        state = replace(state, homecoming=homecoming)
    tally = replace(
        tally,
        at=state.at,
        anyone_home=seen.anyone_home,
        gpu_load=seen.gpu_load,
        out_lately=0.0 if seen.anyone_home else tally.out_lately,
    )
    state = replace(state, absence=tally)
    yield _greet(state, rules) if arrived else Move(state)


def end(state: State, rules: Rules) -> Move:
    """End the absence: apply its push, and start counting again."""
    tally = _tally(state)
    if homecoming := _unseen_homecoming(state, tally):
        state = replace(state, homecoming=homecoming)
    move = _greet(replace(state, absence=tally), rules) if is_due(state) else Move(state)
    fresh = Absence(at=state.at, anyone_home=tally.anyone_home, gpu_load=tally.gpu_load)
    return move._replace(state=replace(move.state, last_talked=state.at, absence=fresh))


def welcomed(state: State) -> Move:
    """Note that she has said her welcome."""
    homecoming = state.homecoming and replace(state.homecoming, welcomed=True)
    return Move(replace(state, homecoming=homecoming))


def _unseen_homecoming(state: State, tally: Absence) -> Homecoming | None:
    """Return the homecoming that a first word shows, if the house saw nobody come in."""
    gap = _gap(state)
    if gap < tuning.REUNION_AFTER or tally.greeted:
        return None
    stayed_home = tally.home > tally.out
    return Homecoming(at=state.at, seconds=gap, arrived=False, stayed_home=stayed_home)


def _gap(state: State) -> float:
    return 0.0 if state.last_talked is None else state.at - state.last_talked


def _tally(state: State) -> Absence:
    """Add the time since the last look. What was unknown adds to nothing."""
    tally = state.absence
    elapsed = state.at - tally.at
    out = elapsed if tally.anyone_home is False else 0.0
    return replace(
        tally,
        home=tally.home + (elapsed if tally.anyone_home else 0.0),
        out=tally.out + out,
        out_lately=tally.out_lately + out,
        gpu_seen=tally.gpu_seen + (0.0 if tally.gpu_load is None else elapsed),
        gpu_total=tally.gpu_total + (tally.gpu_load or 0.0) * elapsed,
    )


def _greet(state: State, rules: Rules) -> Move:
    tally, gap = state.absence, _gap(state)
    if tally.greeted or not is_due(state) or not rules.settings.moods:
        return Move(state)

    by = curve(gap)
    cause = Cause.REUNION if gap >= tuning.REUNION_AFTER else Cause.HOMECOMING
    if tally.out < max(tuning.SHORTEST_ABSENCE, tuning.OUT_SHARE * (tally.out + tally.home)):
        by = Pair(by.energy, by.warmth * tuning.AT_HOME_WARMTH)
        if cause is Cause.HOMECOMING:
            cause = Cause.FRESH_START
        watched = tally.gpu_seen >= tuning.GPU_SEEN_SHARE * gap
        if watched and tally.gpu_total >= tuning.GPU_BUSY * tally.gpu_seen:
            by, cause = by + tuning.GAMING, Cause.GAMING
    return Move(push(replace(state, absence=replace(tally, greeted=True)), by, rules), cause)
