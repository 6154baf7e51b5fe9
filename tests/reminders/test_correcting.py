"""Correcting what she has just read back. It is noon on Wednesday."""

from dataclasses import replace

import pytest

from custom_components.assist_moods.mood.reading import Need
from custom_components.assist_moods.reader.tracker import ReadingTracker
from custom_components.assist_moods.reminders.language import load_languages
from custom_components.assist_moods.reminders.parsing.request import Command

FRIDAY = "remind me on Friday at 7 pm to call"
UNCHANGED = "Reminder, Friday at 7 PM: call."
LIST = "what are my reminders"
MOVES = {
    "en": {
        "No, at 6 pm": "6 PM",
        "Actually make that half seven": "7:30 PM",
        "Change that to 6 pm": "6 PM",
        "no, not at seven, at eight": "8 PM",
        "Sorry, 9, not 7": "9 PM",
        "no, in the morning": "7 AM",
    },
    "de": {
        "Nee, lieber um halb acht": "7:30 PM",
        "nicht um sieben, sondern um acht": "8 PM",
        "Ändere das auf 18 Uhr": "6 PM",
    },
    "fr": {"Non, plutôt à 18 h": "6 PM", "non, pas à sept heures, à huit heures": "8 PM"},
    "es": {
        "No, mejor a las seis": "6 PM",
        "no a las siete, sino a las ocho": "8 PM",
        "Cámbialo a las 9": "9 PM",
    },
    "nl": {
        "Nee, om zes uur": "6 PM",
        "verzet het naar negen uur": "9 PM",
        "maak er maar half acht van": "7:30 PM",
        "niet om zeven uur maar om acht uur": "8 PM",
    },
}


@pytest.mark.parametrize("code", MOVES)
async def test_a_new_hour_keeps_the_day_and_the_words(her, code):
    for text, hour in MOVES[code].items():
        await her.say(FRIDAY)
        assert (await her.say(text, language=code)).endswith(": call."), text
        assert await her.say(LIST) == f"Reminder, Friday at {hour}: call.", text
        await her.say("cancel all reminders")


@pytest.mark.parametrize(
    ("old", "said", "new"),
    [
        ("every day at 6 pm", "no, at seven", "every day, starting today at 7 PM"),
        ("every day at 9 from Monday", "no, at ten", "every day, starting Monday at 10 AM"),
        ("every Monday at 9", "no, Tuesday", "every Tuesday, starting Tuesday at 9 AM"),
        ("on Monday at 9", "no, every Monday", "every Monday, starting Monday at 9 AM"),
        ("on Monday at 9", "not on Monday but on Tuesday", "Tuesday at 9 AM"),
        ("at 1 pm", "no, at nine", "today at 9 PM"),
        ("at 11 pm", "no, at midnight", "tomorrow at 12 AM"),
        ("in ten minutes", "make it twenty minutes", "today at 12:20 PM"),
    ],
)
async def test_only_what_is_named_changes(her, old, said, new):
    await her.say(f"remind me {old} to call")
    assert await her.say(said) == f"Reminder set for {new}: call."
    assert await her.say(LIST) == f"Reminder, {new}: call."


async def test_cancel_that_removes_just_that_one(her):
    await her.say(FRIDAY)
    said = ["cancel that", "Lösch das wieder", "annule ça", "no, cancélalo", "annuleer dat"]
    for code, text in zip(MOVES, said, strict=True):
        await her.say("remind me every day at 5 pm to stretch")
        await her.say("no, at six")
        assert "stretch" in await her.say(text, language=code)
        assert await her.say(LIST) == UNCHANGED


async def test_cancel_that_after_a_move_gets_a_question(her):
    await her.say("wake me at seven every day")
    await her.say("change my alarm to eight")
    assert (await her.say("cancel that")).endswith("Shall I cancel it?")


@pytest.mark.parametrize(
    ("code", "texts"),
    [
        ("en", ["no", "at six", "no, not at seven", "make it twenty", "no, dinner is at six"]),
        ("en", ["don't cancel that", "cancel the timer", "no, wake me at six", "make it louder"]),
        ("de", ["nein danke", "lösch das nicht", "nein, Licht um acht aus", "mach das aus"]),
        ("fr", ["non merci", "non, pas demain", "mets la radio à huit heures"]),
        ("es", ["no gracias", "mañana no", "no lo canceles", "no, la cena es a las ocho"]),
        ("nl", ["nee", "morgen niet", "verwijder dat niet", "zet de verwarming op 20"]),
    ],
)
def test_other_words_are_no_correction(code, texts):
    grammar = load_languages().get(code).grammar
    assert [text for text in texts if grammar.amendment(text)] == []


def test_a_number_alone_may_be_minutes_after_a_delay():
    grammar = load_languages().get("en").grammar
    assert grammar.amendment("make it five").command is Command.MOVE
    assert grammar.amendment("make it five", by_delay=True) is None


@pytest.mark.parametrize("why", ["elsewhere", "late", "other talk", "need"])
async def test_when_it_is_an_ordinary_turn(her_with_model, wait, monkeypatch, why):
    her = her_with_model
    await her.say(FRIDAY)
    with monkeypatch.context() as patch:
        if why == "late":
            await wait(90, 90)
        elif why == "other talk":
            await her.say("when does the shop close")
        elif why == "need":
            read = ReadingTracker.read_message
            patch.setattr(
                ReadingTracker, "read_message", lambda *a: replace(read(*a), need=Need.SURE)
            )
        await her.say("no, at 6 pm", None if why == "elsewhere" else "kitchen")
    assert await her.say(LIST) == UNCHANGED


async def test_a_series_does_not_seem_to_start_on_the_day_that_is_asked_about(her):
    await her.say("remind me every day at 6 pm to rest")
    reply = await her.say("Welche Erinnerungen hab ich morgen?", language="de")
    assert reply == "Erinnerung, morgen um 18 Uhr, jeden Tag: rest."


async def test_with_no_speaker_she_says_where_to_choose_one(her):
    assert (await her.say(FRIDAY, None)).endswith("default satellites in my options.")
