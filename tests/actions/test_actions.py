import probatio
import pytest

from custom_components.assist_moods.diagnostics import async_get_config_entry_diagnostics
from homeassistant.exceptions import ServiceValidationError
from homeassistant.helpers.json import json_dumps


async def test_status_tells_her_state(her):
    await her.call("set_mood", mood="Sleepy")
    status = await her.status()
    assert (status["mood"], status["energy_band"], status["warmth_band"]) == (
        "sleepy",
        "tired",
        "warm",
    )
    assert status["tint"] == {"speed": 0.95, "pitch": -0.3}
    assert status["prompt_line"] == her.sensor("mood").attributes["prompt_line"]
    assert status["recent"][0]["cause"] == "set_mood"


async def test_nudge_and_reset(her, hass):
    await her.call("nudge", warmth=-0.2, reason="rain")
    assert (her.warmth, her.sensor("mood").attributes["reason"]) == (0.25, "rain")
    await hass.services.async_call("button", "press", {"entity_id": "button.nova_reset"}, True)
    assert (her.warmth, her.mood) == (0.45, "happy")


async def test_sensors_move_in_a_silent_house(her, clock):
    await clock(hours=15)
    assert (her.mood, her.energy) == ("sleepy", -0.55)


async def test_feelings_fire_the_event_entity(her, hass):
    await her.call("feel", feeling="touched")
    assert hass.states.get("event.nova_feeling").attributes["event_type"] == "touched"
    assert her.warmth == 0.51


async def test_reported_emotions_are_gated(her):
    await her.call("report_emotion", emotion="joy", confidence=0.3)
    assert her.warmth == 0.45
    for _ in range(30):
        await her.call("report_emotion", emotion="joy", intensity=0.5, source="camera")
    assert her.warmth == 0.54


async def test_analyzing_changes_nothing(her):
    assert (await her.ask("analyze_message", text="you are a useless idiot"))["hostile"]
    assert her.warmth == 0.45


@pytest.mark.parametrize(
    ("action", "data", "error"),
    [
        ("set_mood", {"mood": "hungry"}, ServiceValidationError),
        ("set_mood", {}, ServiceValidationError),
        ("set_mood", {"mood": "sad", "energy": 0}, ServiceValidationError),
        ("set_mood", {"energy": "nan"}, probatio.Invalid),
        ("nudge", {"warmth": 2}, probatio.Invalid),
        ("feel", {"feeling": "hungry"}, ServiceValidationError),
        ("focus", {"duration": {"days": 8}}, probatio.Invalid),
    ],
)
async def test_bad_input_is_refused_and_changes_nothing(her, action, data, error):
    with pytest.raises(error):
        await her.call(action, **data)
    assert (await her.status())["recent"] == []


async def test_a_call_without_a_target_says_so(her, hass):
    with pytest.raises(ServiceValidationError, match="Choose the character as the target"):
        await hass.services.async_call("assist_moods", "reset", blocking=True)


@pytest.mark.parametrize(
    ("settings", "action", "data", "why"),
    [
        ({"moods": False}, "set_mood", {"mood": "sad"}, "Moods switch is off"),
        ({"moods": False}, "feel", {"feeling": "sad"}, "Moods switch is off"),
        ({"moods": False}, "nudge", {"warmth": 0.1}, "Moods switch is off"),
        ({"moods": False}, "focus", {}, "Moods switch is off"),
        ({"moods": False}, "report_emotion", {"emotion": "joy"}, "Moods switch is off"),
        ({"intensity": 0}, "set_mood", {"mood": "sad"}, "Intensity is 0"),
        ({"intensity": 0}, "nudge", {"warmth": 0.1}, "Intensity is 0"),
        ({}, "nudge", {"reason": "rain"}, "neither an energy nor a warmth"),
    ],
)
async def test_a_call_that_does_nothing_succeeds_and_logs_why(
    her, caplog, settings, action, data, why
):
    await her.set(**settings)
    caplog.clear()
    await her.call(action, **data)
    [warning] = [record.message for record in caplog.records if record.levelname == "WARNING"]
    assert warning.startswith(f"assist_moods.{action} had no effect on Nova")
    assert why in warning


async def test_setting_her_mood_while_she_is_away_logs_why_she_stays_cool(her, caplog):
    await her.drive_away()
    await her.call("set_mood", mood="happy")
    assert her.warmth == -0.5
    assert "she has walked away" in caplog.text


@pytest.mark.parametrize(
    ("at", "due"),
    [
        ("21:00", "03-03T21:00"),
        ({"minutes": 20}, "03-03T12:20"),
        ({"active_choice": "time", "time": "07:30:00", "text": "21:00"}, "03-04T07:30"),
        ({"active_choice": "delay", "delay": {"days": 1, "hours": 2}}, "03-04T14:00"),
        ({"active_choice": "date", "date": "2027-04-01 08:00:00"}, "04-01T08:00"),
        ({"active_choice": "text", "text": "21:00"}, "03-03T21:00"),
    ],
)
async def test_a_reminders_time_as_yaml_and_the_form_give_it(her, at, due):
    assert (await her.ask("set_reminder", at=at))["at"].startswith(f"2027-{due}")


@pytest.mark.parametrize(
    ("data", "error"),
    [
        ({}, "no_time"),
        ({"at": None}, "no_time"),
        ({"at": " "}, "no_time"),
        ({"at": {"active_choice": "date", "time": "07:30:00"}}, "no_time"),
        ({"at": {"active_choice": "delay", "delay": {"hours": 0}}}, "no_time"),
        ({"at": "2020-01-01 08:00"}, "time_passed"),
        ({"at": "teatime"}, "invalid_time"),
        ({"at": "21:00", "repeat": "every 2 minutes"}, "invalid_repeat"),
    ],
)
async def test_a_reminder_that_cannot_be_set_says_why(her, data, error):
    with pytest.raises(ServiceValidationError) as refusal:
        await her.call("set_reminder", **data)
    assert refusal.value.translation_key == error


async def test_diagnostics_hold_nobodys_words(her, hass):
    await her.set(memory=True)
    await her.say("you are wonderful, marmalade")
    await her.say("remind me to buy marmalade at nine")
    await her.call("nudge", warmth=-0.3, reason="marmalade")
    diagnostics = await async_get_config_entry_diagnostics(hass, her.entry)
    assert diagnostics["counts"]["reminders"] == 1
    assert "marmalade" not in json_dumps(diagnostics)
    assert her.entry.data["webhook_id"] not in json_dumps(diagnostics)
