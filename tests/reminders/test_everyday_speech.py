"""Sentences as people really say them, where a wrong guess would cost a reminder."""

from asyncio import run_coroutine_threadsafe

import pytest

from devtools.house.fake_ollama import CallTool
from homeassistant.components import intent


@pytest.mark.parametrize(
    ("code", "text", "reply"),
    [
        (
            "en",
            "okay, um, also remind me to take my meds in twenty minutes",
            "10:20 PM: take my meds.",
        ),
        (
            "en",
            "remind Tom to take his meds in 20 minutes",
            "10:20 PM: Tom, take his meds.",
        ),
        ("en", "make a reminder to call the vet at nine", "9 AM: call the vet."),
        ("de", "okay erinnere mich in zwanzig Minuten an den Tee", "22 Uhr 20: den Tee."),
        ("es", "vale recuérdame mañana llamar a mamá", "las 9: llamar a mamá."),
        ("en", "set an alarm for 5:30", "tomorrow at 5:30 AM."),
        ("en", "set an alarm for 6:30 on weekdays", "tomorrow at 6:30 AM."),
        ("en", "set an alarm for eleven", "today at 11 PM."),
        ("fr", "mets une alarme à 6 heures demain", "demain à 6 heures."),
        ("nl", "zet een alarm voor morgen om 6 uur", "om 6 uur."),
        (
            "en",
            "remind me to take my pills at 8 am, 2 pm and 8 pm",
            "at 8 AM, tomorrow at 2 PM and tomorrow at 8 PM: take my pills.",
        ),
        (
            "en",
            "remind me to take my pills every day at 9 and 9",
            "at 9 AM and every day, starting tomorrow at 9 PM: take my pills.",
        ),
        ("en", "remind me at eight to buy milk and 6 eggs", "8 AM: buy milk and 6 eggs."),
    ],
)
async def test_said_at_ten_at_night(her, hass, rooms, clock, code, text, reply):
    intent.async_register_timer_handler(hass, rooms["kitchen"], lambda *_: None)
    await clock(hours=10)
    assert (await her.say(text, language=code)).endswith(reply)


@pytest.mark.parametrize(
    "text",
    [
        "cancel the fire alarm",
        "five more minutes",
        "okay",
    ],
)
async def test_what_is_not_plainly_ours_goes_to_the_agent(her_with_model, text):
    assert await her_with_model.say(text) == "Very well."


@pytest.mark.parametrize(
    "text",
    [
        "what alarms do I have set right now",
        "what time do my alarms go off",
        "is my alarm set for tomorrow",
    ],
)
async def test_ways_of_asking_for_the_list(her, text):
    await her.say("I need to wake up at seven")
    assert await her.say(text) == "Alarm, tomorrow at 7 AM."


async def test_a_hesitant_answer_to_when(her):
    await her.say("remind me to call the vet")
    assert "4 PM" in await her.say("um, let's say four")


@pytest.mark.parametrize(
    ("text", "mornings"),
    [
        ("skip my alarm", ["Fri", "Sat"]),
        ("cancel my next alarm", ["Fri", "Sat"]),
        ("don't wake me up tomorrow", ["Fri", "Sat"]),
        ("cancel my alarm for Friday", ["Thu", "Sat"]),
    ],
)
async def test_skipping_keeps_the_series(her, hass, speakers, clock, wait, text, mornings):
    await her.say("wake me at seven every day")
    assert (await her.say(text)).startswith("Skipped")
    await her.reload()
    rang = []
    for day, hours in (("Thu", 19), ("Fri", 24), ("Sat", 24)):
        await wait(hours * 3600, hours * 3600)
        if await her.say("stop") == "Stopped.":
            rang.append(day)
    assert rang == mornings


@pytest.mark.parametrize(
    "text", ["turn off the 12:01 alarm", "cancel the alarm", "turn it off", "stop that", "okay"]
)
async def test_silencing_an_alarm_keeps_its_series(her, hass, speakers, wait, text):
    await her.say("set an alarm for 12:01 pm every day")
    await wait(60, 30)
    assert await her.say(text) == "Stopped."
    assert hass.states.is_state("todo.nova_reminders", "1")


async def test_five_more_minutes(her, speakers, wait):
    await her.say("set an alarm for 12:01 pm")
    await wait(60, 30)
    assert await her.say("five more minutes") == "Snoozed until 12:06 PM."


async def test_what_nobody_has_heard_cannot_be_stopped(her, speakers, wait):
    await her.say("keep reminding me to take my meds in one minute")
    await wait(50)
    speakers.set("kitchen", "listening")
    await wait(15)
    assert await her.say("stop") != "Stopped."
    speakers.set("kitchen", "idle")
    await wait(10)
    assert len(speakers.said) == 1


async def test_cancelling_a_reminder_leaves_an_alarm_ringing(her, speakers):
    await her.say("remind me to call the vet at four")
    await her.call("announce", message="up", kind="alarm", satellites="assist_satellite.study")
    assert (await her.say("cancel my reminder")).startswith("Cancelled")
    assert await her.say("stop", "study") == "Stopped."


async def test_the_households_reminders_never_fall_back_to_guests(her, speakers, rooms, wait):
    await her.configure(satellites=["assist_satellite.hall"], guest_devices=[rooms["hall"]])
    await her.say("remind me to take my meds in one minute")
    speakers.set("kitchen", "unavailable")
    await wait(150, 15)
    assert speakers.said == []


async def test_an_old_urgent_message_is_only_written(
    her, hass, speakers, clock, wait, notifications
):
    speakers.set("kitchen", "unavailable")
    await her.call(
        "announce", message="Get out!", kind="urgent", satellites="assist_satellite.kitchen"
    )
    await hass.config_entries.async_unload(her.entry.entry_id)
    await clock(hours=14)
    speakers.set("kitchen", "idle")
    await hass.config_entries.async_setup(her.entry.entry_id)
    await wait(10)
    assert (speakers.said, len(notifications())) == ([], 1)


async def test_a_reload_during_a_models_turn_loses_no_reminder(her_with_model, hass, model_server):
    def reload_first(request):
        if request.body["messages"][-1]["role"] == "tool":
            return "Done."
        run_coroutine_threadsafe(hass.config_entries.async_reload(entry_id), hass.loop).result()
        return CallTool(
            "assist_moods__reminders", {"action": "remind", "message": "bins", "at": "18:00"}
        )

    entry_id, model_server.default = her_with_model.entry.entry_id, reload_first
    assert await her_with_model.say("ping me about the bins") == "Done."
    assert hass.states.is_state("todo.nova_reminders", "1")


async def test_a_date_alone_means_nine(her):
    assert (await her.ask("set_reminder", message="Vote", at="2027-03-05"))["at"].startswith(
        "2027-03-05T09:00"
    )


async def test_a_reminders_words_are_not_held_against_anyone(her):
    await her.say("remind me at five to tell Bob you're a useless idiot")
    assert her.warmth >= 0.45
