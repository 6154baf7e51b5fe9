"""Her questions, their answers, and finding the one that is meant. It is noon on Wednesday."""

from dataclasses import replace

import pytest

from custom_components.assist_moods.mood.reading import Need
from custom_components.assist_moods.reader.tracker import ReadingTracker
from homeassistant.components import intent


def count(hass):
    return int(hass.states.get("todo.nova_reminders").state)


@pytest.mark.parametrize(
    ("code", "first", "answer", "reply"),
    [
        ("en", "set alarm", "half past six in the morning", "tomorrow at 6:30 AM."),
        ("en", "set an alarm for 25:00", "7 am", "tomorrow at 7 AM."),
        ("en", "set an alarm for Saturday", "nine", "Saturday at 9 AM."),
        ("en", "remind me today to call the bank", "at three", "today at 3 PM: call the bank."),
        ("en", "remind me tomorrow after lunch to call", "at 2", "tomorrow at 2 PM: call."),
        ("en", "remind me next week to call", "on Tuesday", "Tuesday at 9 AM: call."),
        ("en", "remind me today at 9 am to call", "tomorrow", "tomorrow at 9 AM: call."),
        ("en", "set a reminder", "to call Mum at five", "today at 5 PM: call Mum."),
        ("en", "remind me to call", "in ten minutes", "today at 12:10 PM: call."),
        ("en", "remind me twice a day to rinse", "at 8 and 8", "tomorrow at 8 AM: rinse."),
        ("de", "erinnere mich morgen um 3 Uhr an Oma", "nachmittags", "morgen um 15 Uhr: Oma."),
        ("de", "stell einen Wecker", "um halb sieben", "morgen um 6 Uhr 30."),
        ("fr", "rappelle-moi d'appeler", "demain à 18 h", "demain à 18 heures: appeler."),
        ("es", "pon una alarma", "a las siete de la mañana", "mañana a las 7."),
        ("nl", "zet een wekker", "om zeven uur", "morgen om 7 uur."),
    ],
)
async def test_she_asks_and_sets_nothing_until_answered(her, hass, code, first, answer, reply):
    assert (await her.converse(first, language=code)).continue_conversation
    assert count(hass) == 0
    assert (await her.say(answer, language=code)).endswith(reply)


async def test_a_vague_answer_gets_the_question_again(her, hass):
    await her.say("remind me to call")
    assert (await her.converse("after lunch")).continue_conversation
    assert await her.say("two") == "Reminder set for today at 2 PM: call."


@pytest.mark.parametrize(
    ("code", "first", "answer"),
    [
        ("en", "set an alarm", "cancel"),
        ("en", "set an alarm", "never mind"),
        ("de", "stell einen Wecker", "abbrechen"),
        ("fr", "mets un réveil", "laisse tomber"),
        ("es", "pon una alarma", "cancela"),
        ("nl", "zet een wekker", "laat maar"),
    ],
)
async def test_a_question_can_be_dropped(her, hass, code, first, answer):
    await her.say(first, language=code)
    result = await her.converse(answer, language=code)
    assert (result.response.error_code, result.continue_conversation) == (None, False)
    await her.say("7:00", language=code)
    assert count(hass) == 0


@pytest.mark.parametrize("first", ["remind me to call", "cancel my reminder"])
@pytest.mark.parametrize("text", ["turn on the kitchen light", "what is the weather at five"])
async def test_another_request_is_no_answer(her_with_model, hass, first, text):
    await her_with_model.say("remind me to clean the kitchen light at five")
    await her_with_model.say("remind me to check the weather at six")
    await her_with_model.say(first)
    assert (await her_with_model.say(text), count(hass)) == ("Very well.", 2)


@pytest.fixture
async def three(her):
    await her.say("remind me at 9 pm to take my pills")
    await her.say("remind me next week on Tuesday to catch the last train")
    await her.say("remind me at 5 pm to ring the dentist")


@pytest.mark.parametrize(
    ("said", "gone"),
    [
        (["cancel my pill reminder"], "pills"),
        (["delete the last reminder"], "dentist"),
        (["delete the last train reminder"], "train"),
        (["cancel the first reminder"], "dentist"),
        (["cancel my reminder for next week"], "train"),
        (["cancel my reminder", "the 9 pm one"], "pills"),
        (["cancel my reminder", "the second one"], "pills"),
        (["cancel my reminder", "the last one"], "train"),
        (["cancel my reminder", "the one about the dentist"], "dentist"),
        (["cancel my reminder", "the pill reminder"], "pills"),
        (["cancel my dentist appointment reminder", "yes"], "dentist"),
    ],
)
async def test_finding_the_one_to_cancel(her, hass, three, said, gone):
    replies = [await her.say(text) for text in said]
    assert replies[-1].startswith("Cancelled.")
    assert (gone in replies[-1], count(hass)) == (True, 2)


@pytest.mark.parametrize(
    "said",
    [
        ["cancel my vet reminder"],
        ["cancel all reminders except the pills"],
        ["cancel my reminder", "cancel"],
        ["cancel my dentist appointment reminder", "no"],
    ],
)
async def test_in_doubt_nothing_is_cancelled(her, hass, three, said):
    for text in said:
        await her.say(text)
    assert count(hass) == 3


@pytest.mark.parametrize(
    ("code", "cancel", "once", "everything"),
    [
        ("en", "cancel the alarm", "just the next one", "all of them"),
        ("en", "delete my 7 am alarm", "tomorrow", "the whole series"),
        ("de", "lösche den Wecker", "nur das nächste Mal", "alle"),
        ("fr", "annule le réveil", "seulement la prochaine fois", "toutes"),
        ("es", "cancela la alarma", "solo la próxima", "todas"),
        ("nl", "verwijder de wekker", "alleen de volgende keer", "allemaal"),
    ],
)
async def test_a_series_goes_only_when_asked_for(her, hass, code, cancel, once, everything):
    await her.say("wake me at seven every day")
    assert (await her.converse(cancel, language=code)).continue_conversation
    await her.say(once, language=code)
    assert "starting Friday" in await her.say("what are my alarms")
    await her.say(cancel, language=code)
    await her.say(everything, language=code)
    assert count(hass) == 0


async def test_skipping_a_weekend_skips_both_mornings(her):
    await her.say("wake me at seven every day")
    assert await her.say("cancel my alarm this weekend") == (
        "Skipped this once. Alarm, Saturday at 7 AM. Alarm, Sunday at 7 AM."
    )


async def test_the_same_one_said_twice_is_one(her, hass):
    for _ in range(2):
        await her.say("remind me at five to call")
    await her.say("cancel my reminder")
    assert count(hass) == 0


async def test_a_days_list_is_in_order(her):
    await her.say("remind me every day at 8 pm to lock up")
    await her.say("remind me tomorrow at 7 am to run")
    reply = await her.say("what are my reminders for tomorrow")
    assert reply.index("run") < reply.index("lock up")


async def test_how_long_until_it_rings(her):
    await her.say("wake me at 6:30")
    assert await her.say("how long until my alarm") == (
        "In 18 hours and 30 minutes. Alarm, tomorrow at 6:30 AM."
    )


@pytest.mark.parametrize(
    ("old", "said", "new"),
    [
        ("at 7", ["change my alarm to 7:30"], "Alarm, tomorrow at 7:30 AM."),
        ("at 7 pm", ["move my 7 pm alarm to eight"], "Alarm, today at 8 PM."),
        ("at 7", ["change my alarm", "six"], "Alarm, tomorrow at 6 AM."),
        ("at 7", ["move my alarm to Friday"], "Alarm, Friday at 7 AM."),
        (
            "at 7 on weekdays",
            ["change my alarm to 6"],
            "Alarm, every weekday, starting tomorrow at 6 AM.",
        ),
        (
            "at 7 daily",
            ["change tomorrow's alarm to 9"],
            "Alarm, tomorrow at 9 AM. Alarm, every day, starting Friday at 7 AM.",
        ),
    ],
)
async def test_moving_an_alarm(her, old, said, new):
    for text in (f"wake me {old}", *said):
        await her.say(text)
    assert await her.say("what are my alarms") == new


@pytest.mark.parametrize("text", ["silence", "turn off", "turn off all alarms", "I'm up"])
async def test_words_for_a_ring(her, hass, speakers, wait, text):
    await her.say("set an alarm for 12:01 pm every day")
    await wait(60, 30)
    assert (await her.say(text), count(hass)) == ("Stopped.", 1)


async def test_wake_me_in_ten_minutes_is_a_snooze_that_can_be_cancelled(her, hass, speakers, wait):
    await her.say("set an alarm for 12:01 pm every day")
    await wait(60, 30)
    assert await her.say("wake me in ten minutes") == "Snoozed until 12:11 PM."
    assert await her.say("cancel the snooze") == "Cancelled. Alarm, today at 12:11 PM."
    assert count(hass) == 1


async def test_a_course_of_pills_rings_as_often_as_asked(her, hass, speakers, wait):
    reply = await her.say("remind me to take the pills every day at 1 pm for three days")
    assert "every day until March 5" in reply
    await her.reload()
    for hours in (1, 24, 24, 24):
        await wait(hours * 3600, hours * 3600)
    assert (len(speakers.said), count(hass)) == (3, 0)


async def test_skipping_the_last_time_ends_a_series(her, hass):
    await her.say("wake me at seven every day until tomorrow")
    await her.say("skip my alarm")
    assert count(hass) == 0


@pytest.mark.parametrize(
    "text", ["turn off the alarm", "set the alarm", "is the alarm on", "disable the alarm"]
)
async def test_the_burglar_alarm_is_left_to_the_agent(her_with_model, hass, text):
    await her_with_model.say("wake me at seven")
    hass.states.async_set("alarm_control_panel.home", "armed_home")
    assert (await her_with_model.say(text), count(hass)) == ("Very well.", 1)


async def test_a_switch_that_is_named_like_an_alarm_is_left_to_the_agent(her_with_model, hass):
    await her_with_model.say("wake me at seven")
    hass.states.async_set("input_boolean.wecker", "on", {"friendly_name": "Wecker"})
    assert await her_with_model.say("schalte den Wecker aus", language="de") == "Very well."


@pytest.mark.parametrize(
    "text",
    [
        f"remind me to {'buy milk and ' * 100}eggs in ten minutes",
        f"{'so much to do, ' * 100}remind me in ten minutes",
    ],
    ids=["first", "last"],
)
async def test_a_reminder_that_is_too_long_is_refused(her, hass, rooms, text):
    intent.async_register_timer_handler(hass, rooms["kitchen"], lambda *_: None)
    assert ("too long" in await her.say(text), count(hass)) == (True, 0)


async def test_a_call_for_help_is_no_answer_and_gets_no_question(her_with_model, hass, monkeypatch):
    await her_with_model.say("remind me to call")
    read = ReadingTracker.read_message
    monkeypatch.setattr(
        ReadingTracker, "read_message", lambda *args: replace(read(*args), need=Need.SURE)
    )
    for text in ("in ten minutes", "remind me to call an ambulance"):
        assert "Reminder set" not in (reply := await her_with_model.say(text))
        assert "For when" not in reply
    assert count(hass) == 0
    assert "Reminder set" in await her_with_model.say("remind me to call the doctor in ten minutes")
