"""A card's end of the subscription, and the household's emotes folder."""

from pathlib import Path

from PIL import Image
import pytest


class Card:
    """Keeps the view as a card does."""

    def __init__(self, hass, socket):
        self.hass, self.socket = hass, socket
        self.view = {}

    async def updates(self):
        """Return what has been pushed since the last call."""
        await self.hass.async_block_till_done(wait_background_tasks=True)
        await self.socket.send_json_auto_id({"type": "ping"})
        updates = []
        while (message := await self.socket.receive_json())["type"] != "pong":
            updates.append(update := message["event"])
            whole = "problem" in update or "problem" in self.view
            self.view = update if whole else self.view | update
        return updates

    async def get(self, part):
        await self.updates()
        return self.view.get(part)

    async def moments(self):
        return [update["moment"] for update in await self.updates() if "moment" in update]


@pytest.fixture
def open_card(her, hass_ws_client):
    async def open_(entity_id="sensor.nova_mood"):
        socket = await hass_ws_client(her.hass)
        await socket.send_json_auto_id({"type": "assist_moods/subscribe", "entity_id": entity_id})
        assert (await socket.receive_json())["success"]
        card = Card(her.hass, socket)
        await card.updates()
        return card

    return open_


@pytest.fixture
async def card(open_card):
    return await open_card()


@pytest.fixture
def emotes(her):
    return Path(her.hass.config.path("assist_moods", "emotes"))


@pytest.fixture
def draw(emotes):
    """Save an image in the emotes folder. The default is a row of four frames."""

    def draw_(name, size=(64, 16)):
        (emotes / name).parent.mkdir(exist_ok=True)
        Image.new("1", size).save(emotes / name)

    return draw_
