from pathlib import Path

import probatio
import pytest
from pytest_homeassistant_custom_component.common import async_mock_service

from homeassistant.helpers import condition, trigger
from homeassistant.setup import async_setup_component


@pytest.fixture
def automate(hass):
    async def automate(**automation):
        config = {"automation": {"actions": {"action": "test.ran"}, **automation}}
        assert await async_setup_component(hass, "automation", config)
        return async_mock_service(hass, "test", "ran")

    return automate


@pytest.mark.parametrize("by_device", [False, True])
@pytest.mark.parametrize(
    ("kind", "entity", "options", "times"),
    [
        ("mood_changed", "sensor.nova_mood", {"mood": "sleepy"}, 1),
        ("mood_changed", "sensor.nova_mood", {"mood": ["Sleepy", "FLIRTY "]}, 2),
        ("mood_changed", "conversation.nova", {"mood": ["sleepy", "flirty"]}, 2),
        ("feeling", "event.nova_feeling", {"feeling": "Curious"}, 2),
        ("walked_away", "binary_sensor.nova_walked_away", {}, 1),
        ("came_back", "binary_sensor.nova_walked_away", {}, 1),
    ],
)
async def test_triggers(her, automate, entity_registry, kind, entity, options, times, by_device):
    device = entity_registry.async_get(entity).device_id
    target = {"device_id": device} if by_device else {"entity_id": entity}
    runs = await automate(
        triggers={"trigger": f"assist_moods.{kind}", "target": target, "options": options}
    )
    for mood in ("sleepy", "flirty", "happy"):
        await her.call("set_mood", mood=mood)
        await her.hass.async_block_till_done()
    for feeling in ("curious", "sad", "curious"):
        await her.call("feel", feeling=feeling)
        await her.hass.async_block_till_done()
    await her.drive_away()
    await her.call("reset")
    await her.reload()
    assert len(runs) == times


@pytest.mark.parametrize(
    ("kind", "options"), [("is_in_mood", {"mood": ["Annoyed", "MAD"]}), ("has_walked_away", {})]
)
async def test_conditions(her, hass, automate, kind, options):
    target = {"entity_id": "sensor.nova_mood"}
    runs = await automate(
        triggers={"trigger": "event", "event_type": "ask"},
        conditions={"condition": f"assist_moods.{kind}", "target": target, "options": options},
    )
    for expected in (0, 1):
        hass.bus.async_fire("ask")
        await hass.async_block_till_done()
        assert len(runs) == expected
        await her.drive_away()


@pytest.mark.parametrize(
    ("part", "kind", "option"),
    [
        ("trigger", "mood_changed", "mood"),
        ("trigger", "feeling", "feeling"),
        ("condition", "is_in_mood", "mood"),
    ],
)
async def test_an_unknown_name_raises_a_repair_until_it_is_mended(
    her, hass, automate, repairs, part, kind, option
):
    config = {part: f"assist_moods.{kind}", "target": {"entity_id": "conversation.nova"}}
    config["options"] = {option: ["Happy", "Grumpy"]}
    await automate(**{"triggers": {"trigger": "event", "event_type": "ask"}, f"{part}s": config})
    await her.reload()
    [(key, repair)] = repairs().items()
    assert (key, repair.translation_placeholders["given"]) == (f"unknown_{option}", "Grumpy")
    assert "happy" in repair.translation_placeholders["known"]

    Path(hass.config.path("configuration.yaml")).write_text("automation: []")
    await hass.services.async_call("automation", "reload", blocking=True)
    assert repairs() == {}


async def test_a_repair_for_a_name_follows_the_moods_file(her, automate, repairs, edit_moods):
    target, options = {"entity_id": "event.nova_feeling"}, {"feeling": "smug"}
    await automate(
        triggers=[{"trigger": "assist_moods.feeling", "target": target, "options": options}] * 2
    )
    assert list(repairs()) == ["unknown_feeling"]
    edit_moods(b'{"feelings": {"smug": {"face": {"happy": 0.5}, "nudge": [0, 0]}}}')
    await her.status()
    await her.hass.async_block_till_done()
    assert repairs() == {}


@pytest.mark.parametrize("target", [{}, {"target": {}}])
async def test_a_missing_target_is_named_in_the_homes_language(her, hass, target):
    await hass.config.async_update(language="de")
    with pytest.raises(probatio.Invalid, match="Wähle den Charakter als Ziel"):
        await trigger.async_validate_trigger_config(
            hass, [{"platform": "assist_moods.came_back", **target}]
        )
    with pytest.raises(probatio.Invalid, match="Wähle den Charakter als Ziel"):
        await condition.async_validate_condition_config(
            hass, {"condition": "assist_moods.has_walked_away", **target}
        )


async def test_the_editor_is_told_of_each(her, hass):
    triggers = await trigger.async_get_all_descriptions(hass)
    conditions = await condition.async_get_all_descriptions(hass)
    ours = {name for name, about in (triggers | conditions).items() if about and "moods" in name}
    assert len(ours) == 8
