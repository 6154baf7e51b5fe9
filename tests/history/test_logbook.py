"""One turn is one line in the logbook and one change of mood, in the home's language."""

import asyncio
from itertools import pairwise, product
from types import SimpleNamespace
from unittest.mock import patch

import pytest
from pytest_homeassistant_custom_component.common import async_capture_events

from custom_components.assist_moods import logbook
from custom_components.assist_moods.core.wording import Wording
from custom_components.assist_moods.mood.change import REASONS, Cause, Return
from custom_components.assist_moods.reader.readers import Readers

INSULT = "you are a useless idiot"
COMPLIMENT = "you are wonderful, I love you"
PLAIN = "what time is it"


@pytest.fixture
def describe(hass):
    describers = []
    logbook.async_describe_events(hass, lambda _domain, _type, one: describers.append(one))
    return lambda event: describers[0](event)["message"]


@pytest.fixture
def news(her, hass, describe):
    """Return the lines, and the mood sensor's new states, since the last call."""
    events = async_capture_events(hass, "assist_moods_change")
    states = async_capture_events(hass, "state_changed")

    async def news():
        await hass.async_block_till_done()
        pairs = [(e.data["old_state"], e.data["new_state"]) for e in states]
        moods = [
            b.state for a, b in pairs if b.entity_id == "sensor.nova_mood" and a.state != b.state
        ]
        lines = [describe(event) for event in events]
        events.clear()
        states.clear()
        return lines, moods

    return news


@pytest.fixture
def slow_reader():
    """Make each reading wait, as a model's does, until the returned event is set."""
    done, read = asyncio.Event(), Readers.async_read

    async def read_late(*arguments):
        await done.wait()
        return await read(*arguments)

    with patch.object(Readers, "async_read", read_late):
        yield done


async def test_any_turn_from_any_mood_is_one_line_and_one_change_at_most(her, news, clock):
    await her.set(walking_away=False)
    moods = her.sensor("mood").attributes["options"]
    for mood, text, minutes in product(moods, (INSULT, COMPLIMENT, PLAIN), (0, 200)):
        await clock(minutes=minutes)
        await her.call("set_mood", mood=mood)
        await news()
        line = her.sensor("mood").attributes["prompt_line"]
        await her.say(text)
        lines, shown = await news()
        assert len(shown) <= len(lines) <= 1, (mood, text)
        assert not any("," in line for line in lines)
        assert shown or her.sensor("mood").attributes["prompt_line"] == line
        if text == INSULT:
            assert lines[0].endswith(": hostile words")
            assert not lines[0].startswith("brightened")
            assert her.sensor("mood").attributes["cause"] == "hostility"


async def test_a_late_reading_still_makes_one_change(her, news, slow_reader, clock):
    # The turn's drift alone would bring her to calm.
    await her.call("set_mood", energy=0.2, warmth=-0.3)
    await news()
    await her.say(INSULT)
    await clock(seconds=61)
    await her.call("report_emotion", emotion="curiosity", intensity=0.1)
    assert (await news(), her.mood) == (([], []), "annoyed")
    assert her.warmth > -0.2

    slow_reader.set()
    await her.hass.async_block_till_done(wait_background_tasks=False)
    await asyncio.sleep(0)
    assert await news() == (["dimmed: hostile words"], [])
    changes = (await her.ask("history"))["changes"]
    assert {"drift", "hostility"} <= {change["cause"] for change in changes}
    assert sum(a["mood"] != b["mood"] for a, b in pairwise(changes)) == 1


async def test_an_action_during_a_turn_shows_at_once(her, news, slow_reader):
    await her.say(PLAIN)
    await her.call("set_mood", mood="sad")
    assert await news() == (["became sad: the mood was set"], ["sad"])


async def test_a_turn_that_never_ends_does_not_freeze_her_mood(her, news, slow_reader, wait):
    await her.call("set_mood", energy=0.2, warmth=-0.3)
    await news()
    await her.say(PLAIN)
    await wait(240, 60)
    assert await news() == (["became calm: settling back"], ["calm"])


async def test_leaving_and_coming_back_are_their_turns_line(her, news):
    await her.set(walk_away_after=1)
    await her.say(INSULT)
    assert (await news(), her.away) == ((["walked away after hostile words"], ["annoyed"]), True)
    await her.say("I'm sorry, I didn't mean that")
    assert ((await news())[0], her.away) == (["came back when someone made up"], False)


@pytest.mark.parametrize(
    ("action", "data", "lines"),
    [
        ("nudge", {"warmth": 0.01}, []),
        ("nudge", {"warmth": 0.001, "reason": "sun"}, ["stayed happy: sun"]),
        ("nudge", {"energy": -0.02, "reason": "rain, {wind}"}, ["dimmed: rain, {wind}"]),
        ("nudge", {"warmth": -0.3}, ["became calm: a nudge"]),
        ("focus", {}, ["was asked to focus"]),
        (
            "report_emotion",
            {"emotion": "joy", "source": "cam"},
            ["brightened: feeling happy, reported by cam"],
        ),
    ],
)
async def test_actions_have_lines(her, news, action, data, lines):
    await her.call(action, **data)
    assert (await news())[0] == lines


async def test_reasons_and_lines_are_in_the_homes_language(her, hass, news, describe):
    await her.say(COMPLIMENT)
    await hass.config.async_update(language="de")
    await news()
    await her.call("set_mood", mood="sleepy")
    await her.call("report_emotion", emotion="joy", source="Flur")
    await her.call("nudge", energy=0.02, reason="kind words")
    assert (await news())[0] == [
        "wurde schläfrig: die Stimmung wurde gesetzt",
        "hellte sich auf: das Gefühl „fröhlich“, gemeldet von Flur",
        "hellte sich auf: kind words",
    ]

    await her.call("reset")
    shown = her.sensor("mood").attributes
    assert (shown["reason"], shown["cause"]) == ("zurückgesetzt", "reset")
    for changes in ((await her.status())["recent"], (await her.ask("history"))["changes"]):
        assert [c["reason"] for c in changes if c["cause"] == "kindness"] == ["liebe Worte"]

    stored = {"name": "Nova", "entity_id": "sensor.nova_mood", "shift": 1.5, "cause": "tempo"}
    stored |= {"mood": "excited", "previous_mood": "happy"}
    stored["reason"] = "a quick back-and-forth, a command carried out"
    assert describe(SimpleNamespace(data=stored)).endswith(
        ": ein schnelles Hin und Her, ein ausgeführter Befehl"
    )


async def test_every_reason_has_a_text_to_show(her, hass):
    wording = Wording(hass)
    for cause, reason in (*REASONS.items(), *product([Cause.CAME_BACK], Return)):
        assert wording.reason(cause, reason), reason
