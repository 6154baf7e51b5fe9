"""A home in this process, with her set up in it. Only the model server and the clock are fakes."""

import asyncio
from copy import deepcopy
from dataclasses import dataclass
from datetime import timedelta
from functools import partial
import json
from pathlib import Path
from random import Random

import pytest
from pytest_homeassistant_custom_component.common import (
    MockConfigEntry,
    async_fire_time_changed,
    async_mock_service,
)

from custom_components.assist_moods import runtime
from custom_components.assist_moods.character.layers import merge
from custom_components.assist_moods.const import DOMAIN
from custom_components.assist_moods.core import phrase_picker
from devtools.house import fake_ollama
from devtools.life import DEFAULTS
from homeassistant.components import conversation, persistent_notification
from homeassistant.config_entries import ConfigEntry
from homeassistant.core import Context, HomeAssistant, callback
from homeassistant.helpers import device_registry as dr, entity_registry as er, issue_registry as ir
from homeassistant.setup import async_setup_component

BUILTIN = conversation.HOME_ASSISTANT_AGENT

# Noon on a Wednesday in the tests' time zone, US/Pacific. She rests at (0.225, 0.45): happy.
NOON = "2027-03-03T20:00:00+00:00"


@dataclass
class Her:
    """A character, as a user or an automation reaches her."""

    hass: HomeAssistant
    entry: ConfigEntry
    rooms: dict
    slug: str = "nova"

    @property
    def entity_id(self):
        return f"conversation.{self.slug}"

    async def converse(self, text, where="kitchen", *, context=None, **options):
        """Take a turn at a room's satellite, or with `where=None`, at none."""
        if where:
            options |= {"device_id": self.rooms[where], "satellite_id": f"assist_satellite.{where}"}
        result = await conversation.async_converse(
            self.hass,
            text,
            options.pop("conversation_id", None),
            context or Context(),
            agent_id=self.entity_id,
            **options,
        )
        await self.hass.async_block_till_done()
        return result

    async def say(self, text, where="kitchen", **options):
        """Return her reply."""
        return (await self.converse(text, where, **options)).response.speech["plain"]["speech"]

    async def call(self, action, **data):
        await self.hass.services.async_call(
            DOMAIN, action, {"entity_id": self.entity_id, **data}, blocking=True
        )

    async def ask(self, action, **data):
        response = await self.hass.services.async_call(
            DOMAIN,
            action,
            {"entity_id": self.entity_id, **data},
            blocking=True,
            return_response=True,
        )
        return response[self.entity_id]

    async def status(self):
        return await self.ask("status")

    async def set(self, **settings):
        """Change settings through their entities."""
        for name, value in settings.items():
            if isinstance(value, bool):
                domain, action, data = "switch", "turn_on" if value else "turn_off", {}
            else:
                domain, action, data = "number", "set_value", {"value": value}
            data["entity_id"] = f"{domain}.{self.slug}_{name}"
            await self.hass.services.async_call(domain, action, data, blocking=True)

    async def configure(self, **options):
        """Change options, and let the entry reload."""
        self.hass.config_entries.async_update_entry(
            self.entry, options=self.entry.options | options
        )
        await self.reload()

    async def reload(self):
        assert await self.hass.config_entries.async_reload(self.entry.entry_id)
        await self.hass.async_block_till_done()

    async def drive_away(self, where="kitchen"):
        """Insult her until she has walked away."""
        for insult in ("you are a useless idiot", "fuck you", "you stupid piece of shit", "idiot"):
            if not self.away:
                await self.say(insult, where)
        assert self.away

    def sensor(self, name):
        return self.hass.states.get(f"sensor.{self.slug}_{name}")

    @property
    def mood(self):
        return self.sensor("mood").state

    @property
    def energy(self):
        return float(self.sensor("energy").state)

    @property
    def warmth(self):
        return float(self.sensor("warmth").state)

    @property
    def away(self):
        return self.hass.states.is_state(f"binary_sensor.{self.slug}_walked_away", "on")


@pytest.fixture
def clock(freezer, hass):
    """Stop time at NOON. Await the fixture, with `minutes=5` or the like, to move it on."""
    freezer.move_to(NOON)

    async def move(**duration):
        freezer.tick(timedelta(**duration))
        async_fire_time_changed(hass)
        await hass.async_block_till_done()

    return move


@pytest.fixture
async def home(hass, enable_custom_integrations, tmp_path, monkeypatch):
    """Home Assistant with Assist, a folder of its own, and the same luck each time."""
    monkeypatch.setattr(runtime, "Random", partial(Random, 0))
    monkeypatch.setattr(phrase_picker, "random", Random(0))
    hass.config.config_dir = str(tmp_path)
    assert await async_setup_component(hass, "homeassistant", {})
    assert await async_setup_component(hass, "assist_pipeline", {})
    return hass


@pytest.fixture
def rooms(home):
    """Device ids by room. Each has a registered satellite, `assist_satellite.<room>`."""
    owner = MockConfigEntry(domain="test")
    owner.add_to_hass(home)
    devices = {}
    for room in ("kitchen", "study", "hall"):
        devices[room] = (
            dr.async_get(home)
            .async_get_or_create(
                config_entry_id=owner.entry_id, identifiers={("test", room)}, name=room
            )
            .id
        )
        er.async_get(home).async_get_or_create(
            "assist_satellite", "test", room, suggested_object_id=room, device_id=devices[room]
        )
    return devices


@pytest.fixture
def lamp(home):
    """Record the calls that turn on an exposed light called lamp."""
    home.states.async_set("light.lamp", "off", {"friendly_name": "lamp"})
    return async_mock_service(home, "light", "turn_on")


@pytest.fixture
def model_server(socket_enabled):
    with fake_ollama.FakeOllama() as server:
        yield server


@pytest.fixture
def add_model(home, model_server):
    """Add an agent of Home Assistant's Ollama integration, and return its entity id."""

    async def add(name="model", *, control=True):
        agent = {"model": fake_ollama.MODEL, **({"llm_hass_api": ["assist"]} if control else {})}
        entry = MockConfigEntry(
            domain="ollama",
            data={"url": model_server.url},
            version=3,
            minor_version=3,
            subentries_data=[
                {"data": agent, "subentry_type": "conversation", "title": name, "unique_id": None}
            ],
        )
        entry.add_to_hass(home)
        assert await home.config_entries.async_setup(entry.entry_id)
        await home.async_block_till_done()
        return f"conversation.{name}"

    return add


@pytest.fixture
def add_her(home, rooms):
    """Add a character through the config flow."""

    async def add(agent=BUILTIN, name="Nova", **fields):
        result = await home.config_entries.flow.async_init(
            DOMAIN,
            context={"source": "user"},
            data={"name": name, "agent": agent, "create_pipeline": True, **fields},
        )
        await home.async_block_till_done()
        return Her(home, result["result"], rooms, name.lower())

    return add


@pytest.fixture
async def her(clock, add_her):
    """Nova at noon, in a home with no model."""
    return await add_her()


@pytest.fixture
async def her_with_model(clock, add_her, add_model):
    """Nova at noon, wrapping a model that controls the home."""
    return await add_her(await add_model())


@pytest.fixture
def edit_moods(home):
    """Change the household's moods file: pass a function that edits a full copy, or new content."""

    def edit(change):
        path = Path(home.config.path(DOMAIN, "moods.json"))
        if callable(change):
            moods = merge(deepcopy(DEFAULTS), json.loads(path.read_bytes()))
            change(moods)
            change = json.dumps(moods).encode()
        path.with_suffix(".tmp").write_bytes(change)
        path.with_suffix(".tmp").replace(path)

    return edit


@dataclass
class Speakers:
    """The rooms' satellites, as far as announcements go."""

    hass: HomeAssistant
    calls: list

    def set(self, room, state):
        self.hass.states.async_set(f"assist_satellite.{room}", state)

    @property
    def said(self):
        """Each announcement so far, as (room, words)."""
        return [(c.data["entity_id"].partition(".")[2], c.data["message"]) for c in self.calls]


@pytest.fixture
def speakers(home, rooms):
    speakers = Speakers(home, async_mock_service(home, "assist_satellite", "announce"))
    for room in rooms:
        speakers.set(room, "idle")
    return speakers


@pytest.fixture
def wait(clock):
    """Let seconds pass in steps, so that what sleeps in a loop gets each of its turns."""

    async def wait(seconds, step=5):
        for _ in range(round(seconds / step)):
            await clock(seconds=step)
            for _ in range(20):
                await asyncio.sleep(0)

    return wait


@pytest.fixture
def notifications(home):
    """Return the texts of Home Assistant's notifications when called."""
    shown = {}
    persistent_notification.async_register_callback(
        home, callback(lambda _, new: shown.update(new))
    )
    return lambda: [notification["message"] for notification in shown.values()]


@pytest.fixture
def repairs(home):
    """Return our Repairs by translation key when called."""
    issues = ir.async_get(home).issues
    return lambda: {i.translation_key: i for i in issues.values() if i.domain == DOMAIN}
