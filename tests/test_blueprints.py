"""Each blueprint, loaded and fired. Those for chat meet their integrations' own code."""

# ruff: noqa: SLF001 - The integrations build their events in private methods.

from pathlib import Path
import shutil
from unittest.mock import AsyncMock, Mock, patch

import nio
import pytest
from pytest_homeassistant_custom_component.common import async_mock_service
import telegram

from homeassistant.components import matrix
from homeassistant.components.matrix import services as matrix_services
from homeassistant.components.telegram_bot import bot as telegram_bot, services as telegram_services
from homeassistant.setup import async_setup_component

BLUEPRINTS = Path(__file__).parents[1] / "blueprints"


@pytest.fixture
def use(her, hass):
    async def use(name, /, **inputs):
        shutil.copytree(BLUEPRINTS, hass.config.path("blueprints"))
        blueprint = {"path": f"assist_moods/{name}.yaml", "input": inputs}
        assert await async_setup_component(
            hass, "automation", {"automation": {"use_blueprint": blueprint}}
        )
        assert [state.state for state in hass.states.async_all("automation")] == ["on"]

    return use


async def test_lights_that_are_on_follow_her_mood(her, hass, use, lamp):
    hass.states.async_set("light.desk", "on")
    await use("mood_lights", mood="sensor.nova_mood", lights=["light.lamp", "light.desk"])
    await her.call("set_mood", mood="mad")
    await hass.async_block_till_done()
    assert [(c.data["entity_id"], c.data["rgb_color"]) for c in lamp] == [
        (["light.desk"], [255, 40, 30])
    ]


async def test_a_notification_when_she_walks_away(her, hass, use):
    sent = async_mock_service(hass, "notify", "send_message")
    await use(
        "walked_away_notification",
        walked_away="binary_sensor.nova_walked_away",
        notify=["notify.phone"],
    )
    await her.drive_away()
    assert [call.data["message"] for call in sent] == [
        "Nova has walked away after hostile words. She will be back at 12:10."
    ]


async def test_company_mode(her, hass, use):
    await use("company_mode", guests="input_boolean.guests", switches=["switch.nova_walking_away"])
    await her.drive_away()
    for guests, switch in (("on", "off"), ("off", "on")):
        hass.states.async_set("input_boolean.guests", guests)
        await hass.async_block_till_done()
        assert (hass.states.get("switch.nova_walking_away").state, her.away) == (switch, False)


@pytest.fixture
async def chatty(her, add_model, edit_moods, model_server):
    chances = {"reaction": 1, "voice_note": 0, "hesitation": 0, "bursts": 0, "typo": 0, "random": 0}
    edit_moods(lambda moods: moods["chat"]["chances"].update(chances))
    model_server.default = "1.50"
    await her.configure(guest_agent=await add_model(control=False))
    await her.set(mannerisms=True)


@pytest.fixture
def no_delays():
    with patch("homeassistant.helpers.script._ScriptRun._async_step_delay", AsyncMock()) as delays:
        yield delays


async def test_telegram(hass, use, chatty, model_server, no_delays):
    calls = {
        name: async_mock_service(hass, "telegram_bot", name, telegram_services.SERVICE_MAP[name])
        for name in ("send_message", "send_chat_action", "set_message_reaction")
    }
    await use("telegram", her="conversation.nova", bot="BOT")
    receiver = Mock(hass=hass, config=Mock(entry_id="BOT"), _bot=Mock(username="Moods_bot"))
    for name in ("_get_message_event_data", "_get_user_event_data"):
        setattr(receiver, name, getattr(telegram_bot.BaseTelegramBot, name).__get__(receiver))
    receiver._get_command_event_data = telegram_bot.BaseTelegramBot._get_command_event_data

    for chat, text in [
        (7, "{{ 6 * 7 }}"),
        (-5, "/stop@Moods_bot"),
        (-5, "hi Nova"),
        (-5, "@moods_bot hi"),
        (7, "/other"),
    ]:
        entities = [{"type": "bot_command", "offset": 0, "length": len(text)}] * text.startswith(
            "/"
        )
        message = {
            "message_id": 3,
            "date": 0,
            "text": text,
            "entities": entities,
            "chat": {"id": chat, "type": "private" if chat > 0 else "group"},
            "from": {"id": 7, "is_bot": False, "first_name": "guest"},
        }
        update = telegram.Update.de_json({"update_id": 1, "message": message})
        await telegram_bot.BaseTelegramBot.handle_update(receiver, update, None)
        await hass.async_block_till_done()
    remark = {"entity_id": "conversation.nova", "room": "telegram:BOT:-5", "text": "Quiet here."}
    hass.bus.async_fire("assist_moods_chat_remark", remark)
    await hass.async_block_till_done()

    assert [request.text for request in model_server.requests] == [
        "guest: {{ 6 * 7 }}",
        "guest: @moods_bot hi",
    ]
    sent = [
        (c.data["chat_id"], c.data["message"], c.data["parse_mode"]) for c in calls["send_message"]
    ]
    assert sent == [
        ([chat], text, "plain_text")
        for chat, text in ((7, "1.50"), (-5, "1.50"), (-5, "Quiet here."))
    ]
    assert [len(calls[name]) for name in ("send_chat_action", "set_message_reaction")] == [2, 2]


async def test_matrix(hass, use, chatty, model_server, no_delays):
    sent = async_mock_service(
        hass, "matrix", "send_message", matrix_services.SERVICE_SCHEMA_SEND_MESSAGE
    )
    reactions = async_mock_service(hass, "matrix", "react", matrix_services.SERVICE_SCHEMA_REACT)
    await use(
        "matrix", her="conversation.nova", user="@bot:example.org", direct_rooms=["!dm:example.org"]
    )
    command = matrix.COMMAND_SCHEMA({"name": "assist_moods", "expression": "(?s)(?P<text>.+)"})
    rooms = {"!dm:example.org": [command], "!hall:example.org": [command]}
    receiver = Mock(
        hass=hass, _mx_id="@bot:example.org", _expression_commands=rooms, _word_commands={}
    )
    receiver._get_thread_parent.return_value = None

    for room, text in [("dm", "None"), ("hall", "nice day"), ("hall", "@bot:example.org\nhi")]:
        source = {"event_id": "$1", "sender": "@guest:example.org", "origin_server_ts": 0}
        message = nio.RoomMessageText(source, text, None, None)
        await matrix.MatrixBot._handle_room_message(
            receiver, Mock(room_id=f"!{room}:example.org"), message
        )
        await hass.async_block_till_done()
    remark = {
        "entity_id": "conversation.nova",
        "room": "matrix:!dm:example.org",
        "text": "Quiet here.",
    }
    hass.bus.async_fire("assist_moods_chat_remark", remark)
    await hass.async_block_till_done()

    assert model_server.requests[0].text == "@guest:example.org: None"
    assert [(call.data["target"][0], call.data["message"]) for call in sent] == [
        ("!dm:example.org", "1.50"),
        ("!hall:example.org", "1.50"),
        ("!dm:example.org", "Quiet here."),
    ]
    assert len(reactions) == 2
