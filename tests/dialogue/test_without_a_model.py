from itertools import pairwise

import pytest

from devtools.life import CHARACTER


def replies(kind, language="en"):
    return [line for lines in CHARACTER.replies[kind].values() for line in lines.get(language)]


@pytest.mark.parametrize(
    ("mood", "tone"), [("happy", "bright"), ("mad", "curt"), ("sleepy", "drowsy")]
)
async def test_her_mood_goes_around_a_whole_answer(her, lamp, mood, tone):
    await her.set(chattiness=100)
    await her.call("set_mood", mood=mood)
    phrases = CHARACTER.flourishes[tone].get("en")
    expected = [phrase.format(answer="Turned on the light.") for phrase in phrases]
    assert await her.say("turn on the lamp") in expected
    assert len(lamp) == 1


@pytest.mark.parametrize(
    ("settings", "least", "most"),
    [({}, 6, 24), ({"chattiness": 0}, 0, 0), ({"intensity": 0}, 0, 0)],
)
async def test_chattiness_is_the_share_that_get_a_flourish(her, lamp, settings, least, most):
    await her.set(**settings)
    her.entry.runtime_data.rng.seed(1)
    said = [await her.say("turn on the lamp") for _ in range(60)]
    flourished = [answer for answer in said if answer != "Turned on the light"]
    assert least <= len(flourished) <= most
    assert all(one != other for one, other in pairwise(flourished))


async def test_errors_get_no_flourish(her):
    assert await her.say("flibber the jabberwock") == "Sorry, I couldn't understand that"


async def test_she_never_speaks_the_wrong_language(her, lamp):
    reply = await her.say("accendi lamp", language="it")
    await her.set(prompt_line=False)
    assert reply == await her.say("accendi lamp", language="it")


@pytest.mark.parametrize(
    ("text", "language", "kind"),
    [
        ("thank you", "en", "thanks"),
        ("you are wonderful", "en", "compliment"),
        ("you are a useless idiot", "en", "insult"),
        ("I'm sorry I was rude", "en", "apology"),
        ("How are you?", "en", "how_are_you"),
        ("du bist wunderbar", "de", "compliment"),
        ("merci beaucoup", "fr", "thanks"),
        ("eres una inútil", "es", "insult"),
        ("het spijt me", "nl", "apology"),
    ],
)
async def test_small_talk_gets_a_reply(her, text, language, kind):
    result = await her.converse(text, language=language)
    assert result.response.speech["plain"]["speech"] in replies(kind, language)
    assert result.response.error_code is None


async def test_a_compliment_warms_her(her):
    await her.say("you are wonderful")
    assert her.warmth > 0.6
    assert (await her.status())["last_reading"]["rating"] >= 2


async def test_a_household_can_add_its_own_phrases(her, edit_moods):
    edit_moods(lambda moods: moods["phrases"].update(warm=["good kitty"]))
    await her.say("good kitty")
    assert her.warmth > 0.55


async def test_with_affection_off_nothing_is_read(her):
    await her.set(affection=False)
    for _ in range(4):
        await her.say("you are a useless idiot")
    assert her.warmth >= 0.45
    assert not her.away


@pytest.mark.parametrize(
    "text",
    [
        "thanks, now turn off the oven",
        "great job, now close the garage",
        "are you okay to start the dishwasher",
    ],
)
async def test_a_command_that_failed_never_sounds_done(her, text):
    assert (await her.converse(text)).response.error_code


async def test_a_flourish_never_contradicts_a_no(her, lamp):
    await her.set(chattiness=100)
    openings = {
        phrase.partition("{")[0] for phrase in CHARACTER.query_flourishes["bright"].get("en")
    }
    for _ in range(6):
        assert (await her.say("is the lamp on")).partition("No")[0] in openings
