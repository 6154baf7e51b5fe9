"""Stop and Snooze, the next alarm, and actions that name the wrong things."""

import pytest

from homeassistant.helpers import entity_registry as er

KITCHEN, STUDY, HALL = (f"assist_satellite.{room}" for room in ("kitchen", "study", "hall"))


async def press(hass, name):
    await hass.services.async_call(
        "button", "press", {"entity_id": f"button.nova_{name}"}, blocking=True
    )
    await hass.async_block_till_done()


async def test_the_buttons_and_the_sensor_follow_a_daily_alarm(her, hass, speakers, wait):
    await press(hass, "stop")
    await press(hass, "snooze")
    await her.call("set_reminder", message="Not an alarm", at="12:00:30")
    assert her.sensor("next_alarm").state == "unknown"
    await her.call("set_reminder", at="12:01", kind="alarm", repeat="daily", satellites=KITCHEN)
    assert her.sensor("next_alarm").state == "2027-03-03T20:01:00+00:00"
    await wait(60, 30)
    await press(hass, "snooze")
    assert her.sensor("next_alarm").state == "2027-03-03T20:10:00+00:00"
    await wait(540, 60)
    await press(hass, "stop")
    await wait(120, 30)
    assert (len(speakers.said), her.sensor("next_alarm").state) == (2, "2027-03-04T20:01:00+00:00")


async def test_the_actions_can_be_limited_to_a_satellite(her, speakers, wait):
    for satellite in (KITCHEN, STUDY, HALL):
        await her.call("announce", message="Up", kind="alarm", satellites=satellite)
    await her.call("stop", satellites=KITCHEN)
    await her.call("snooze", satellites=STUDY, duration={"minutes": 2})
    await wait(30)
    await her.call("stop")
    await wait(100, 10)
    assert [room for room, _ in speakers.said[3:]] == ["hall", "study"]


@pytest.mark.parametrize(("words", "left"), [("stop", "0"), ("snooze", "1")])
async def test_she_silences_another_characters_alarm_only_at_that_place(
    her, add_her, hass, speakers, wait, words, left
):
    luna = await add_her(name="Luna")
    await luna.call("set_reminder", at="12:01", kind="alarm", satellites=KITCHEN)
    await wait(60, 30)
    await her.say(words, "study")
    await wait(30, 10)
    await her.say(words, "kitchen")
    await wait(90, 30)
    assert len(speakers.said) == 2
    assert [hass.states.get(f"todo.{n}_reminders").state for n in ("nova", "luna")] == ["0", left]


async def test_a_wyoming_satellite_gets_the_sound_as_an_announcement_of_its_own(
    her, hass, speakers
):
    row = er.async_get(hass).async_get_or_create("assist_satellite", "wyoming", "porch")
    hass.states.async_set(row.entity_id, "idle")
    await her.call("announce", message="Up", kind="alarm", satellites=row.entity_id)
    sound, words = (call.data for call in speakers.calls)
    assert (sound["media_id"], "Up" in words["message"]) == ("/assist_moods/alarm/1.wav", True)


async def test_a_microphone_that_never_closes_does_not_silence_an_alarm(her, speakers, wait):
    await her.call("announce", message="Up", kind="alarm", satellites=KITCHEN)
    speakers.set("kitchen", "listening")
    await wait(35)
    assert len(speakers.said) == 1
    await wait(15)
    assert len(speakers.said) == 2


@pytest.mark.parametrize(("named", "rooms_said"), [([], ["hall"]), ([STUDY], ["study", "hall"])])
@pytest.mark.parametrize(
    ("action", "fields"), [("announce", {}), ("set_reminder", {"at": {"seconds": 1}})]
)
async def test_the_defaults_stand_in_for_a_satellite_that_does_not_exist(
    her, speakers, wait, repairs, action, fields, named, rooms_said
):
    await her.configure(satellites=[HALL])
    typo = "assist_satellite.kitchn"
    await her.call(action, message="Washing", satellites=[typo, *named], **fields)
    await wait(1, 1)
    assert [room for room, _ in speakers.said] == rooms_said
    assert repairs()["satellite_missing"].translation_placeholders["satellite"] == typo

    speakers.set("kitchn", "idle")
    await her.call("announce", message="Washing", satellites=typo)
    assert not repairs()


@pytest.mark.parametrize(
    ("action", "fields"), [("announce", {}), ("set_reminder", {"at": "12:01"})]
)
async def test_a_message_of_spaces_says_nothing_and_logs_why(
    her, speakers, wait, caplog, action, fields
):
    await her.call(action, message=" \n ", satellites=KITCHEN, **fields)
    await wait(90, 30)
    assert (speakers.said, "only spaces" in caplog.text) == ([], True)
