"""Captions from the one satellite that an administrator has chosen."""

import pytest

KITCHEN = "assist_satellite.kitchen"


@pytest.fixture
async def socket(her, hass_ws_client):
    return await hass_ws_client(her.hass)


async def subscribe(socket):
    request = {"type": "assist_moods/captions", "entity_id": "sensor.nova_mood"}
    await socket.send_json_auto_id(request)
    return (await socket.receive_json())["success"]


async def captions(socket):
    await socket.send_json_auto_id({"type": "ping"})
    found = []
    while (message := await socket.receive_json())["type"] != "pong":
        found.append(message["event"])
    return found


async def test_there_are_none_until_a_satellite_is_chosen(her, socket, card):
    assert not await subscribe(socket)
    assert card.view["captions"] is False
    await her.configure(caption_satellite=KITCHEN)
    assert await card.get("captions") is True


async def test_only_the_chosen_satellites_turns_are_sent(her, socket):
    await her.configure(caption_satellite=KITCHEN)
    assert await subscribe(socket)
    await her.say("what is the date", "study")
    await her.say("what is the date", None)
    reply = await her.say("what time is it")
    assert await captions(socket) == [
        {"heard": "what time is it", "said": ""},
        {"heard": "what time is it", "said": reply},
    ]


async def test_a_guest_gets_none_even_on_an_earlier_subscription(
    her, socket, card, hass_admin_user
):
    await her.configure(caption_satellite=KITCHEN)
    assert await subscribe(socket)
    await her.configure(guest_users=[hass_admin_user.id])
    await her.say("what time is it")
    assert await captions(socket) == []
    assert not await subscribe(socket)
    assert await card.get("captions") is False
