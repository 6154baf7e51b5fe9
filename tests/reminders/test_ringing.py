"""None is ever lost."""

from datetime import timedelta

import pytest
from pytest_homeassistant_custom_component.common import async_mock_service

from devtools.house.fake_ollama import CallTool
from devtools.life import CHARACTER
from homeassistant.exceptions import ServiceValidationError
from homeassistant.util import dt as dt_util

KITCHEN = "assist_satellite.kitchen"


async def in_a_minute(her, message="Meds", **fields):
    await her.call(
        "set_reminder", message=message, at={"minutes": 1}, **{"satellites": KITCHEN} | fields
    )


def lines(tone, message):
    """Return each way in which a reminder may be said at 12:01."""
    phrases = CHARACTER.reminders.reminder[tone].get("en")
    return [p.replace("{time}", "12:01 PM").replace("{message}", message) for p in phrases]


async def test_it_rings_once_where_it_was_set(her, hass, speakers, wait):
    await her.say("remind me to feed the cat in two minutes", "study")
    await wait(115)
    assert speakers.said == []
    await wait(300, 30)
    [(room, words)] = speakers.said
    assert (room, "feed the cat" in words) == ("study", True)
    assert hass.states.is_state("todo.nova_reminders", "0")


async def test_it_comes_out_in_her_mood(her, speakers, wait):
    await her.call("set_mood", mood="loving")
    await in_a_minute(her)
    await wait(60, 30)
    assert speakers.said[0][1] in lines("sweet", "Meds.")
    await her.drive_away()
    assert (
        await her.say("remind me in one minute: Meds")
        == "Reminder set for today at 12:02 PM: Meds."
    )
    await wait(60, 30)
    assert (her.away, speakers.said[1]) == (True, ("kitchen", "12:02 PM. Meds."))


async def test_the_users_words_are_never_a_template(her, speakers, wait):
    await her.set(moods=False)
    await in_a_minute(her, words := "{{ 6 * 7 }} {time} {message} %s.")
    await wait(60, 30)
    [(_, said)] = speakers.said
    assert said in lines("plain", words)


async def test_an_alarm_repeats_and_then_reaches_a_phone(her, hass, speakers, wait, notifications):
    phone = async_mock_service(hass, "notify", "send_message")
    await her.configure(notify=["notify.phone"])
    await in_a_minute(her, kind="alarm")
    await wait(600, 15)
    assert len(speakers.said) == 10
    assert notifications() == ["Meds.\n\nNobody answered this. It was due today at 12:01 PM."]
    assert [call.data["message"] for call in phone] == notifications()


async def test_a_busy_satellite_is_waited_for(her, speakers, wait, notifications):
    await in_a_minute(her)
    speakers.set("kitchen", "listening")
    await wait(80)
    assert speakers.said == []
    speakers.set("kitchen", "idle")
    await wait(10)
    assert (len(speakers.said), notifications()) == (1, [])


async def test_an_offline_satellite_gives_way_to_the_defaults(her, speakers, wait):
    await her.configure(satellites=["assist_satellite.hall"])
    await in_a_minute(her)
    speakers.set("kitchen", "unavailable")
    await wait(120)
    assert [room for room, _ in speakers.said] == ["hall"]


async def test_with_no_speaker_it_is_written_and_then_said_late(her, speakers, wait, notifications):
    await in_a_minute(her, "![x](y) <b>")
    speakers.set("kitchen", "unavailable")
    await wait(200)
    assert notifications()[0].startswith(r"!\[x\](y) \<b\>")
    speakers.set("kitchen", "idle")
    await wait(10)
    assert speakers.said[0][1].endswith("This is late. It was due today at 12:01 PM.")


@pytest.mark.parametrize(("hours", "written"), [(0.5, 0), (50, 1)])
async def test_what_came_due_during_an_outage_rings_late_and_once(
    her, hass, speakers, clock, wait, notifications, hours, written
):
    await in_a_minute(her, repeat="daily")
    await hass.config_entries.async_unload(her.entry.entry_id)
    await clock(hours=hours)
    await hass.config_entries.async_setup(her.entry.entry_id)
    await wait(120, 30)
    assert ["This is late" in words for _, words in speakers.said] == [True]
    assert len(notifications()) == written
    assert hass.states.is_state("todo.nova_reminders", "1")


async def test_a_ringing_alarm_survives_a_reload(her, speakers, wait):
    await in_a_minute(her, until_acknowledged=True)
    await wait(70)
    await her.reload()
    await wait(5)
    assert len(speakers.said) == 2
    assert await her.say("done") == "Stopped."


@pytest.mark.parametrize(
    ("eve", "at", "times"),
    [("2027-03-13", "02:30", ["03:30", "02:30"]), ("2027-11-06", "01:30", ["01:30", "01:30"])],
)
async def test_daylight_saving_neither_drops_nor_doubles(
    her, speakers, freezer, wait, eve, at, times
):
    freezer.move_to(f"{eve}T22:00:00-08:00")
    await her.call("set_reminder", message="Meds", at=at, repeat="daily", satellites=KITCHEN)
    rang = []
    for _ in range(64):
        await wait(1800, 1800)
        if len(speakers.said) > len(rang):
            rang.append(f"{dt_util.now():%H:%M}")
    assert rang == times


async def test_a_renamed_satellite_still_rings(her, speakers, entity_registry, wait):
    await in_a_minute(her)
    entity_registry.async_update_entity(KITCHEN, new_entity_id="assist_satellite.galley")
    speakers.set("galley", "idle")
    await wait(60, 30)
    assert speakers.said[0][0] == "galley"


async def test_quiet_hours_hold_back_only_notices(her, speakers, clock, notifications):
    await her.configure(satellites=[KITCHEN])
    await clock(hours=11)
    await her.call("announce", message="Washing")
    assert (speakers.said, len(notifications())) == ([], 1)
    answer = await her.ask("announce", message="Meds", kind="reminder")
    assert speakers.said == [("kitchen", answer["text"])]


async def test_urgent_interrupts_verbatim(her, speakers):
    await her.drive_away()
    speakers.set("kitchen", "listening")
    assert await her.ask("announce", message="smoke in the attic", kind="urgent") == {
        "text": "smoke in the attic"
    }
    assert sorted(speakers.said) == [
        (r, "smoke in the attic") for r in ("hall", "kitchen", "study")
    ]


@pytest.mark.parametrize(
    "fields",
    [{"at": "2027-03-03 11:00"}, {"at": "teatime"}, {"at": "13:00", "repeat": "every 1 minute"}],
)
async def test_a_bad_time_is_refused(her, hass, fields):
    with pytest.raises(ServiceValidationError):
        await her.call("set_reminder", message="Meds", **fields)
    assert hass.states.is_state("todo.nova_reminders", "0")


async def test_a_model_sets_lists_and_cancels_with_tools(her_with_model, hass, model_server):
    book = her_with_model.entry.runtime_data.reminders.store
    setting = {
        "action": "remind",
        "message": "bins",
        "in_minutes": "90",
        "at": "",
        "repeat": "none",
    }
    model_server.script(CallTool("assist_moods__reminders", setting))
    await her_with_model.say("ping me about the bins after the film")
    [reminder] = book.pending
    assert reminder.due == dt_util.utcnow() + timedelta(minutes=90)

    manage = "assist_moods__reminders"
    cancel = {"action": "cancel", "id": reminder.uid[:6]}
    model_server.script(CallTool(manage, {"action": "list"}), CallTool(manage, cancel))
    await her_with_model.say("never mind the bins")
    assert reminder.uid[:6] in model_server.requests[-2].body["messages"][-1]["content"]
    assert hass.states.is_state("todo.nova_reminders", "0")
