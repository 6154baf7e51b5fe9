"""She is good company with no model."""

import json

import pytest

from custom_components.assist_moods.character.topics import KINDS, TOPICS
from devtools.house.fake_ollama import Rubbish
from devtools.life import CHARACTER
from homeassistant.core import Context
from homeassistant.setup import async_setup_component

LANGUAGES = ("en", "de", "fr", "es", "nl")


def lines(topic, tone=None, language="en"):
    sayings = CHARACTER.replies[topic]
    tones = [tone] if tone else sayings
    return [line.format(name="Nova") for tone in tones for line in sayings[tone].get(language)]


def family(name, language="en"):
    topics = [topic for topic in CHARACTER.replies if topic.partition(".")[0] == name]
    return [line for topic in topics for line in lines(topic, language=language)]


async def until_she_asks(her, text):
    for _ in range(12):
        if (await her.converse(text)).continue_conversation:
            return
    pytest.fail("She never asked")


@pytest.mark.parametrize("language", LANGUAGES)
def test_the_default_character_has_words_for_everything(language):
    assert set(KINDS) <= CHARACTER.replies.keys() <= TOPICS
    assert all(lines(topic, "plain", language) for topic in CHARACTER.replies)
    tones = {mood.tone for mood in CHARACTER.states.values()}
    assert all(len(set(CHARACTER.flourishes[tone].get(language))) >= 12 for tone in tones)


@pytest.mark.parametrize(
    ("language", "text", "topic"),
    [
        ("en", "Hello", "hello"),
        ("en", "Good night, Nova", "good_night"),
        ("en", "I'm home", "im_home"),
        ("en", "What's your name?", "name"),
        ("en", "who made you", "about_her"),
        ("en", "I had a bad day at school", "user_low"),
        ("de", "Erzähl mir einen Witz", "joke"),
        ("fr", "Bonjour", "hello"),
        ("es", "¿Cuántos años tienes?", "about_her"),
        ("nl", "ik verveel me", "user_bored"),
    ],
)
async def test_small_talk_is_answered(her, language, text, topic):
    assert await her.say(text, language=language) in family(topic, language)


@pytest.mark.parametrize(
    ("mood", "tone"), [("sleepy", "drowsy"), ("excited", "excited"), ("annoyed", "curt")]
)
async def test_a_greeting_shows_her_mood_and_fits_the_hour(her, clock, mood, tone):
    await clock(hours=20)
    await her.call("set_mood", mood=mood)
    assert await her.say("good morning") in lines("hello.morning", tone)


async def test_she_does_not_echo_a_greeting_for_the_wrong_hour(her, clock):
    await clock(hours=9)
    assert await her.say("good morning") in lines("hello")
    assert await her.say("hi there") in lines("hello.evening")


async def test_she_repeats_no_joke_until_she_has_told_the_others(her):
    jokes = lines("joke")
    told = [await her.say("tell me a joke")]
    told += [await her.say("another one") for _ in jokes]
    assert sorted(told[:-1]) == sorted(jokes)
    assert told[-1] != told[-2]


async def test_she_says_it_again_only_where_she_said_it(her):
    time = await her.say("what time is it")
    assert await her.say("say that again", "study") in lines("say_again")
    assert await her.say("say that again") == time


async def test_she_follows_up_her_own_question(her):
    await until_she_asks(her, "how are you")
    assert await her.say("not so good") in lines("answer.bad") + family("user_low")
    await until_she_asks(her, "how are you")
    assert await her.say("yes") in lines("answer.good")
    assert await her.say("and you?") in lines("and_you")
    await until_she_asks(her, "I'm bored")
    assert await her.say("yes please") in lines("joke")


async def test_a_question_of_fact_gets_an_honest_error_even_after_her_question(her):
    await until_she_asks(her, "how are you")
    assert (await her.converse("what is the capital of Peru")).response.error_code
    assert (await her.converse("another one")).response.error_code


async def test_chat_is_not_quoted_back_as_an_unknown_area(her):
    assert await her.say("I'm scared of the dark") in family("user_low")
    result = await her.converse("the parcel is in the greenhouse")
    assert result.response.error_code
    assert "greenhouse" not in result.response.speech["plain"]["speech"]
    assert "oven" in await her.say("turn off the oven")


async def test_she_is_kind_to_someone_low_even_in_a_sulk(her):
    await her.drive_away()
    assert await her.say("I feel so lonely") in family("user_low")
    assert her.away


@pytest.mark.parametrize("switch", ["prompt_line", "affection"])
async def test_thanks_is_no_error_with_a_switch_off(her, switch):
    await her.set(**{switch: False})
    assert await her.say("thank you") in family("thanks")


async def test_a_model_does_the_small_talk_until_it_is_down(her_with_model, model_server):
    await her_with_model.configure(prefer_local=True)
    assert await her_with_model.say("hello") == "Very well."
    model_server.default = Rubbish(status=500)
    assert await her_with_model.say("tell me a joke") in lines("joke")
    assert (await her_with_model.converse("what is the capital of Peru")).response.error_code


async def test_a_homes_own_sentences_keep_their_exact_replies(her, hass):
    await her.set(chattiness=100)
    automation = {
        "triggers": {"trigger": "conversation", "command": "good night"},
        "actions": {"set_conversation_response": "Doors locked"},
    }
    assert await async_setup_component(hass, "automation", {"automation": automation})
    assert await her.say("good night") == "Doors locked"


PAIRS = [
    {
        "when": ["good night", "turn on the lamp"],
        "reply": ["Bed, {name} says."],
        "by_mood": {"mad": ["Bed."]},
    }
]


@pytest.mark.parametrize("with_model", [False, True])
async def test_a_homes_pairs_win_over_hers_but_not_over_commands(
    clock, add_her, add_model, edit_moods, lamp, with_model
):
    her = await (add_her(await add_model()) if with_model else add_her())
    edit_moods(json.dumps({"own_replies": PAIRS}).encode())
    assert await her.say("Good night, Nova!") == "Bed, Nova says."
    assert await her.say("was it a good night for the owls") != "Bed, Nova says."
    await her.call("set_mood", mood="mad")
    assert await her.say("good night") == "Bed."
    await her.say("turn on the lamp")
    assert len(lamp) == 1


async def test_she_asks_once_about_a_bad_day_and_only_there(her, clock):
    questions = tuple(CHARACTER.follow_ups["user_low.bad_day"].get("en"))
    await her.set(memory=True)
    await her.say("I had a terrible day at work")
    assert not (await her.say("hello")).endswith(questions)
    await clock(hours=20)
    await her.reload()
    assert not (await her.say("good morning", "study")).endswith(questions)
    assert not (await her.say("hello", None, context=Context(user_id="a"))).endswith(questions)
    assert (await her.say("good morning")).endswith(questions)
    assert await her.say("yes") in lines("answer.good")
    await clock(hours=22)
    assert not (await her.say("good morning")).endswith(questions)


async def test_with_memory_off_she_brings_nothing_up(her, clock):
    await her.say("I had a terrible day at work")
    await clock(hours=20)
    assert await her.say("good morning") in lines("hello.morning")


@pytest.mark.parametrize(
    ("mood", "plays_along"), [("happy", False), ("calm", False), ("sad", True)]
)
async def test_she_does_not_play_along_with_the_wrong_mood(her, mood, plays_along):
    await her.call("set_mood", mood=mood)
    said = await her.say("Why are you sad?")
    assert said.startswith(tuple(CHARACTER.insight.mistaken.get("en"))) is not plays_along


async def test_turns_that_she_did_not_understand_earn_nothing(her):
    before = her.energy, her.warmth
    for _ in range(12):
        await her.say("flibber the jabberwock")
    assert (her.energy, her.warmth) == before


async def test_a_guest_cannot_have_the_households_reply_again(her):
    await her.configure(guest_users=["guest"])
    await her.say("I feel so lonely")
    assert await her.say("say that again", context=Context(user_id="guest")) in lines("say_again")
