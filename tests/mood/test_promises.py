"""What the manual promises about her dials."""

from dataclasses import asdict, replace
from datetime import datetime

import probatio
import pytest

from custom_components.assist_moods.mood import events
from custom_components.assist_moods.mood.change import Cause
from custom_components.assist_moods.mood.pair import Pair
from custom_components.assist_moods.mood.reading import Reading
from custom_components.assist_moods.mood.state import State
from custom_components.assist_moods.mood.style import reply_style
from devtools.life import CHARACTER, WEDNESDAY, ZONE, Life

LANGUAGES = ("en", "de", "fr", "es", "nl")


def mood_at(life, **dials):
    life.feed(events.SetMood(**dials))
    return life.state.label.mood


@pytest.mark.parametrize(("hour", "mood"), [(3, "sleepy"), (10, "happy"), (19, "excited")])
def test_she_rests_with_the_clock(hour, mood):
    assert Life(WEDNESDAY.replace(hour=hour)).state.label.mood == mood


@pytest.mark.parametrize(
    ("day", "hour", "rest"),
    [(3, 19, (0.36, 0.45)), (5, 19, (0.44, 0.45)), (6, 9, (0.15, 0.49)), (8, 9, (0.10, 0.43))],
)
def test_the_week_moves_her_rest(day, hour, rest):
    state = Life(WEDNESDAY.replace(day=day, hour=hour)).state
    assert (state.rest.energy, state.rest.warmth) == pytest.approx(rest)


def test_the_label_never_flickers():
    life = Life()
    wobble = [mood_at(life, energy=energy) for energy in (0.36, 0.34, 0.41, 0.43, 0.3, 0.36, 0.27)]
    assert wobble == ["happy"] * 3 + ["excited"] * 3 + ["happy"]


def test_warmth_needs_no_margin_on_its_way_home():
    life = Life()
    path = [mood_at(life, warmth=warmth) for warmth in (0.70, 0.74, 0.65, 0.30, 0.27, 0.36)]
    assert path == ["happy", "loving", "happy", "happy", "calm", "happy"]


@pytest.mark.parametrize("mood", CHARACTER.moods)
@pytest.mark.parametrize("hour", [4, 19])
def test_every_mood_can_be_set(mood, hour):
    assert mood_at(Life(WEDNESDAY.replace(hour=hour)), mood=mood) == mood


@pytest.mark.parametrize("intensity", [0.5, 1, 2])
@pytest.mark.parametrize("sign", [1, -1])
def test_no_event_moves_the_score_by_more_than_ten(intensity, sign):
    [change] = Life(intensity=intensity).feed(events.Push(Cause.NUDGE, Pair(sign, sign)))
    assert change.shift == pytest.approx(10 * sign, abs=1e-3)


@pytest.mark.parametrize("intensity", [1, 2])
def test_kindness_at_five_in_the_morning_never_makes_her_wired(intensity):
    life = Life(WEDNESDAY.replace(hour=5), intensity=intensity)
    for _ in range(40):
        life.turn(after=10, rating=3, energy=1, feeling="laughing")
    assert {change.mood for change in life.changes} <= {"sleepy", "cuddly", "happy", "loving"}


def test_a_compliment_is_mostly_there_three_turns_later():
    life = Life()
    life.turn(rating=3)
    glow = life.state.offset.warmth
    for _ in range(3):
        life.turn()
    assert life.state.offset.warmth > 0.6 * glow > 0.15


def test_she_is_back_from_the_coldest_patch_within_ten_turns():
    life = Life()
    life.feed(events.SetMood(warmth=-1))
    for _ in range(10):
        life.turn(after=30)
    assert life.state.label.mood == "happy"


@pytest.mark.parametrize(
    ("offset", "minutes"), [(Pair(0.4, 0), 45), (Pair(0, 0.4), 90), (Pair(0, -0.4), 15)]
)
def test_offsets_halve_with_time(offset, minutes):
    life = Life()
    life.state = replace(life.state, offset=offset)
    life.wait(minutes=minutes)
    assert life.state.offset.points == pytest.approx(offset.points / 2)


def test_a_restart_resumes_after_five_minutes_and_forgets_by_the_next_day():
    life = Life()
    life.feed(events.SetMood(mood="flirty"))
    life.state = probatio.DataclassSchema(State)(asdict(life.state))
    life.wait(minutes=5)
    assert life.state.label.mood == "flirty"
    life.wait(hours=12)
    assert life.state.offset.points == pytest.approx(0, abs=0.1)


def test_a_clock_that_jumps_back_does_no_harm():
    life = Life()
    life.feed(events.SetMood(warmth=0.9))
    life.wait(days=-400)
    assert life.state.offset.warmth == pytest.approx(0.45)
    life.wait(minutes=90)
    assert life.state.offset.warmth == pytest.approx(0.225)


def test_daylight_saving_fades_by_the_time_that_really_passed():
    life = Life(datetime(2027, 3, 28, 1, 30, tzinfo=ZONE))
    life.state = replace(life.state, offset=Pair(0, 0.4))
    life.wait(minutes=90)
    assert life.state.offset.warmth == pytest.approx(0.2)
    assert life.state.rest.energy == pytest.approx(-0.55)


@pytest.mark.parametrize(("recovery", "left"), [(0, 0.4), (1, 0)])
def test_recovery_at_its_ends(recovery, left):
    life = Life(recovery=recovery)
    life.state = replace(life.state, offset=Pair(0.4, 0.4))
    life.turn()
    assert (life.state.offset.energy, life.state.offset.warmth) == pytest.approx((left, left))


def test_at_intensity_zero_she_is_calm_and_never_leaves():
    life = Life(intensity=0)
    for _ in range(24):
        for _ in range(4):
            life.turn(after=900, hostile=True)
        life.feed(events.Leave())
        assert (life.state.label.mood, life.state.away) == ("calm", False)


def test_a_long_stretch_of_talking_tires_her_only_so_far():
    life, silent = Life(), Life()
    for hours, cost in ((1, 0.05), (9, 0.35)):
        for _ in range(6 * hours):
            life.turn(after=600)
        silent.wait(hours=hours)
        assert silent.state.rest.energy - life.state.rest.energy == pytest.approx(cost)


def test_flattery_wears_thin_and_recovers():
    life = Life(resting_warmth=0)

    def compliment():
        life.feed(events.TurnTaken(words=12))
        before = life.state.dials.warmth
        life.feed(events.Read(Reading(rating=2), "kitchen"))
        return life.state.dials.warmth - before

    assert [compliment() for _ in range(3)] == pytest.approx([0.18, 0.09, 0.06])
    life.wait(hours=4)
    assert compliment() == pytest.approx(0.18, abs=0.001)


def test_failures_close_together_hurt_more():
    life = Life()
    for failed in (True, False, True, False, False, False, False, True):
        life.turn(after=400, failed=failed)
    shifts = [change.shift for change in life.changes if change.cause is Cause.FAILURE]
    assert shifts == pytest.approx([-4.5, -7.2, -4.5])


def test_tempo_conversations_and_clean_runs_each_come_when_due():
    life = Life()
    reasons = [life.feed(events.TurnTaken(words=3), seconds=20) for _ in range(12)]
    said = [changes[-1].reason if changes else "" for changes in reasons]
    assert [n for n, reason in enumerate(said, 1) if "quick" in reason] == list(range(2, 13))
    assert [n for n, reason in enumerate(said, 1) if "conversation" in reason] == [6]
    assert [n for n, reason in enumerate(said, 1) if "ten turns" in reason] == [10]


def test_she_may_ask_for_five_points_three_times_a_day():
    life = Life()
    shifts = [[c.shift for c in life.feed(events.SelfAdjustment(-50))] for _ in range(4)]
    assert shifts == [[pytest.approx(-5)]] * 3 + [[]]
    assert not life.state.away
    assert life.feed(events.SelfAdjustment(2), days=1)[-1].cause is Cause.OWN_REQUEST


def test_the_line_holds_until_the_label_changes_and_then_rotates():
    life = Life()
    lines = []
    for _ in range(4):
        life.feed(events.SetMood(mood="sad"))
        life.feed(events.SetMood(mood="happy"))
        lines.append(reply_style(life.state, life.rules).line)
        life.turn()
        assert reply_style(life.state, life.rules).line == lines[-1]
    assert len(set(lines)) == 4
    assert not any(char.isdigit() or char == "\n" for line in lines for char in line)


@pytest.mark.parametrize("mood", CHARACTER.moods)
def test_the_tint_is_capped_at_any_intensity(mood):
    life = Life(intensity=2)
    life.feed(events.SetMood(mood=mood))
    tint = reply_style(life.state, life.rules, private=True).tint
    assert 0.93 <= tint.speed <= 1.07
    assert abs(tint.pitch) <= 0.45


@pytest.mark.parametrize("mood", ["cuddly", "flirty"])
def test_private_moods_have_a_public_face(mood):
    life = Life()
    life.feed(events.SetMood(mood=mood))
    assert reply_style(life.state, life.rules).mood == "loving"
    assert reply_style(life.state, life.rules, private=True).mood == mood
    life.set(private_moods=False)
    assert reply_style(life.state, life.rules, private=True).mood == "loving"


@pytest.mark.parametrize("language", LANGUAGES)
def test_the_default_character_is_whole(language):
    assert all(len(CHARACTER.states[mood].lines.get("en")) >= 4 for mood in CHARACTER.moods)
    parting = CHARACTER.walk_away.lines.get(language)
    assert parting
    assert not any(line.endswith("?") for line in parting)
    assert CHARACTER.walk_away.always_answer.get(language)
    for sayings in (CHARACTER.flourishes, CHARACTER.reminders.reminder, CHARACTER.insight.because):
        assert all(phrases.get(language) for phrases in sayings.values())
