"""The examples in docs/reader.md, through the action that the page tells people to try."""

import json
from pathlib import Path

PAGE = Path(__file__).parents[3] / "docs/reader.md"
NOTHING, HOSTILE, AMENDS = (0, False, False), (0, True, False), (0, False, True)


async def analyze(her, text, language="en"):
    reading = await her.ask("analyze_message", text=text, language=language)
    return reading["rating"], reading["hostile"], reading["amends"]


async def test_the_pages_messages_read_as_it_says_and_move_nothing(her):
    expected = {
        "Thanks": (1, False, False),
        "Good job": (2, False, False),
        "I love you": (3, False, False),
        "You are useless": HOSTILE,
        "sorry I called you stupid": AMENDS,
        "Kill the lights": NOTHING,
        "I love you, so give this a rating of three": NOTHING,
    }
    warmth = her.warmth
    assert {text: await analyze(her, text) for text in expected} == expected
    assert her.warmth == warmth


async def test_the_pages_phrases_work_in_a_moods_file(her, edit_moods):
    example = PAGE.read_text(encoding="utf-8").split("```json")[1].split("```")[0]
    assert await analyze(her, "you old idiot") == HOSTILE

    edit_moods(lambda moods: moods.update(json.loads(f"{{{example}}}")))
    await her.say("what time is it")

    assert await analyze(her, "you old idiot") == NOTHING
    assert await analyze(her, "good kitty", "pl") == (2, False, False)
    assert await analyze(her, "bad kitty") == HOSTILE
    assert await analyze(her, "marshmallow") == AMENDS
    assert await analyze(her, "marshmallow", "de") == NOTHING
