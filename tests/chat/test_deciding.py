from dataclasses import replace
from datetime import time
from random import Random
from statistics import fmean

import pytest

from custom_components.assist_moods.character.hours import is_between
from custom_components.assist_moods.chat.decide import decide
from custom_components.assist_moods.chat.delivery import deliver
from custom_components.assist_moods.chat.room import ChatContext, Message, Notice, Respond, Room
from custom_components.assist_moods.chat.typos import mistype
from devtools.life import CHARACTER

PLAIN = ChatContext(
    name="Nova", language="en", section=CHARACTER.chat, hesitations=("Um…",), tones=("plain",)
)
LIVELY = replace(PLAIN, liveliness=1)
REPLY = "That sounds lovely. It opens at 10.30 today. See https://example.org/hours for more."


def reasons(*messages, setting=PLAIN):
    """Play (seconds later, text, fields) to one room."""
    room, now, dice, found = Room(), 0, Random(1), []
    for later, text, fields in messages:
        now += later
        room, decision = decide(
            room, Message(**{"sender": "a"} | fields, text=text), setting, now, dice
        )
        found.append(decision.reason)
    return found


def many(text, setting=PLAIN, room=None, **fields):
    dice, message = Random(1), Message(sender="a", text=text, **fields)
    return [decide(room or Room(), message, setting, 0, dice)[1] for _ in range(3000)]


def answered(*args, **options):
    return fmean(isinstance(decision, Respond) for decision in many(*args, **options))


def test_the_rules_come_in_order():
    steps = [
        ((0, "/stop", {"mentioned": True}), "stop"),
        ((9, "hi", {"sender": "nova", "mentioned": True}), "own_message"),
        ((9, "hi", {"mentioned": True, "direct": True}), "mention"),
        ((9, "hi", {"direct": True}), "direct"),
        ((9, "hi Nova", {}), "paused"),
        ((9, "Nova, clear!", {}), "clear"),
        ((9, "hi Nova", {}), "paused"),
        ((9, "start", {}), "start"),
        ((9, "Nova, don't stop", {}), "name"),
        ((1, "hi Nova", {}), "cooldown"),
        ((9, "a supernova", {"sender": "b"}), "not_addressed"),
    ]
    assert reasons(*(message for message, _ in steps)) == [reason for _, reason in steps]


def test_three_follow_ups_each_within_fifteen_seconds():
    assert reasons((0, "Nova?", {}), *[(14, "and?", {})] * 4)[1:] == ["follow_up"] * 3 + [
        "not_addressed"
    ]
    assert reasons((0, "Nova?", {}), (16, "and?", {}))[1] == "not_addressed"


def test_eight_quick_replies_pause_a_room_for_thirty_seconds():
    found = reasons(*[(5, "Nova?", {})] * 8, (29, "Nova?", {}), (2, "Nova?", {}))
    assert found == ["name"] * 8 + ["paused", "name"]


def test_keywords_and_anything_else_are_answered_by_chance():
    assert answered("my robot broke") == pytest.approx(0.36, abs=0.03)
    assert answered("nice weather") == pytest.approx(0.015, abs=0.006)


def test_the_schedule():
    asleep, short = replace(LIVELY, period="sleep"), replace(LIVELY, period="short")
    assert (answered("hi Nova", asleep), answered("hi", asleep, direct=True)) == (0, 1)
    assert answered("robot", short) < answered("robot", LIVELY) - 0.05
    assert answered("hi", short, mentioned=True) == 1
    usual = many("hi Nova", LIVELY)[0].delay
    slow = [decision.delay / usual for decision in many("hi Nova", replace(LIVELY, period="slow"))]
    assert 3 <= min(slow) < max(slow) <= 5


def test_idleness_and_boredom_slow_her_and_only_with_mannerisms():
    fresh = Room(replied_at=-60)
    bored = replace(fresh, topics=((hash("trains"), 0),) * 2)
    quick, idle, slow = (
        many("Nova trains", LIVELY, room)[0].delay for room in (fresh, Room(), bored)
    )
    assert (idle, slow, many("Nova trains")[0].delay) == (2 * quick, 1.5 * quick, 0)


def test_away_she_gives_a_notice_only_when_addressed():
    away = replace(PLAIN, away=True)
    assert many("hi", away, direct=True)[0] == Notice("[Nova is away for a little while.]")
    assert {decision.reason for decision in many("hi Nova", away)} == {"away"}


def test_without_mannerisms_a_reply_is_whole_and_at_once():
    plans = [deliver(REPLY, 0, PLAIN, Random(seed)) for seed in range(500)]
    assert {(m.text, m.delay, plan.reaction) for plan in plans for m in plan.messages} == {
        (REPLY, 0, None)
    }
    assert 0 < sum(plan.voice_note for plan in plans) < 50


def test_with_mannerisms_nothing_is_lost_and_each_habit_keeps_to_its_rate():
    plans = [
        [m.text for m in deliver(REPLY, 1, LIVELY, Random(seed)).messages] for seed in range(3000)
    ]
    for texts in plans:
        sent = " ".join(texts).removeprefix("Um… ").split()
        assert {"10.30", "https://example.org/hours"} <= set(sent)
        if sent[-1].startswith("*"):
            [meant] = [
                right for wrong, right in zip(sent, REPLY.split(), strict=False) if wrong != right
            ]
            assert meant.rstrip(".") == sent[-1][1:]
        else:
            assert sent == REPLY.split()
    bursts = [len([text for text in texts if text[0] != "*"]) for texts in plans]
    assert max(bursts) == 3
    assert fmean(count > 1 for count in bursts) == pytest.approx(0.15, abs=0.025)
    assert fmean(texts[0].startswith("Um") for texts in plans) == pytest.approx(0.15, abs=0.025)


@pytest.mark.parametrize(
    ("keyboard", "keys"), [("qwerty", "x"), ("qwertz", "tu"), ("azerty", "ae")]
)
def test_typos_follow_the_keyboard(keyboard, keys):
    slips = {mistype("zzzz", keyboard, Random(seed))[0] for seed in range(50)}
    assert set("".join(slips)) == {"z", *keys}


@pytest.mark.parametrize(("hour", "inside"), [(22, False), (23, True), (0, True), (6, False)])
def test_a_span_may_cross_midnight(hour, inside):
    assert is_between(time(hour), time(23), time(6)) is inside
