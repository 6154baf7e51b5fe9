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


async def test_diagnostics_hold_nobodys_words(her, hass):
    await her.set(memory=True)
    await her.say("you are wonderful, marmalade")
    await her.say("remind me to buy marmalade at nine")
    await her.call("nudge", warmth=-0.3, reason="marmalade")
    diagnostics = await async_get_config_entry_diagnostics(hass, her.entry)
    assert diagnostics["counts"]["reminders"] == 1
    assert "marmalade" not in json_dumps(diagnostics)
    assert her.entry.data["webhook_id"] not in json_dumps(diagnostics)
