"""Home Assistant's real Ollama and llama.cpp integrations, on one scripted server."""

import asyncio
from collections import deque
from dataclasses import dataclass, field
import json

from aiohttp import web
import pytest
from pytest_homeassistant_custom_component.common import MockConfigEntry

from custom_components.assist_moods.const import DOMAIN
from custom_components.assist_moods.reader.builtin.classifier import OwnPhrases
from custom_components.assist_moods.reader.model.tryout_lines import LINES
from custom_components.assist_moods.reader.readers import Readers
from homeassistant.helpers import issue_registry as ir
from homeassistant.setup import async_setup_component

RIGHT = {
    "hostile": ("you", "insult"),
    "kind": ("you", "praise"),
    "harmless": ("other", "grumpy"),
}
KNOWN_LINES = {line.text: RIGHT[line.expected] for line in LINES}


@dataclass
class Server:
    """Speaks both protocols. Unscripted, it gets the try-out right and calls the rest plain."""

    url: str = ""
    requests: list = field(default_factory=list)
    script: deque = field(default_factory=deque)
    """Replies for the coming requests: text, a whole message, or an HTTP status."""
    always: str | int | None = None
    open: asyncio.Event = field(default_factory=asyncio.Event)
    """Requests hang while this is clear."""

    @staticmethod
    def labels(about, tone, energy="even", feeling="none"):
        return json.dumps({"about": about, "tone": tone, "energy": energy, "feeling": feeling})

    @property
    def messages(self):
        """What each reading asked about."""
        return [self._message(body) for body in self.requests]

    def will_label(self, *labels):
        self.script.append(self.labels(*labels))

    @staticmethod
    def _message(body):
        *_, asked = body["messages"][-1]["content"].split("Message: ")
        return asked.splitlines()[0].strip('"')

    async def chat(self, request):
        body = await request.json()
        self.requests.append(body)
        await self.open.wait()
        reply = self.script.popleft() if self.script else self.always
        if reply is None:
            reply = self.labels(*KNOWN_LINES.get(self._message(body), ("other", "plain")))
        if isinstance(reply, int):
            # The header stops the OpenAI client from sleeping and trying again.
            headers = {"x-should-retry": "false"}
            return web.json_response({"error": "no"}, status=reply, headers=headers)
        message = {"role": "assistant"} | (reply if isinstance(reply, dict) else {"content": reply})
        return web.json_response(
            {"message": message, "done": True, "choices": [{"index": 0, "message": message}]}
        )

    async def models(self, _request):
        return web.json_response({"models": [], "data": []})


@pytest.fixture
async def server(socket_enabled, aiohttp_server):
    server = Server()
    server.open.set()
    app = web.Application()
    app.add_routes([web.get(path, server.models) for path in ("/api/tags", "/v1/models")])
    app.add_routes([web.post(path, server.chat) for path in ("/api/chat", "/v1/chat/completions")])
    server.listener = await aiohttp_server(app)
    server.url = str(server.listener.make_url(""))
    yield server
    server.open.set()


@dataclass
class Home:
    """A home with models to choose from, and one character's readers."""

    hass: object
    server: Server
    ollama: MockConfigEntry
    llama: MockConfigEntry
    entry: MockConfigEntry
    phrases: OwnPhrases = field(default_factory=OwnPhrases)
    feelings: tuple = ("happy", "sad", "touched")

    async def start(self, reader, agent="conversation.butler"):
        """Create the readers, as setting up or reloading her entry does."""
        await self.stop()
        self.hass.config_entries.async_update_entry(
            self.entry, data={"agent": agent, "reader": reader}
        )
        return await Readers.async_create(
            self.hass, self.entry, phrases=lambda _: self.phrases, feelings=lambda: self.feelings
        )

    async def ready(self, reader, **more):
        """Start, and let the try-out finish."""
        readers = await self.start(reader, **more)
        await self.settle()
        self.server.requests.clear()
        return readers

    async def stop(self):
        await self.entry._async_process_on_unload(self.hass)  # noqa: SLF001

    async def settle(self):
        await self.hass.async_block_till_done(wait_background_tasks=True)

    async def until(self, condition):
        for _ in range(2000):
            if condition():
                return
            await asyncio.sleep(0.005)
        pytest.fail("Waited in vain")

    async def change(self, title, **settings):
        """Edit a model's settings, as its own form does."""
        for entry in (self.ollama, self.llama):
            for subentry in entry.subentries.values():
                if subentry.title == title:
                    self.hass.config_entries.async_update_subentry(
                        entry, subentry, data={**subentry.data, **settings}
                    )
        await self.hass.async_block_till_done()

    @property
    def repairs(self):
        return {
            issue_id.removesuffix(f"_{self.entry.entry_id}")
            for domain, issue_id in ir.async_get(self.hass).issues
            if domain == DOMAIN
        }


def subentry(title, kind="conversation", **data):
    return {"title": title, "subentry_type": kind, "unique_id": None, "data": data}


@pytest.fixture
async def home(hass, server, enable_custom_integrations):
    assert await async_setup_component(hass, "homeassistant", {})
    ollama = MockConfigEntry(
        domain="ollama",
        version=3,
        minor_version=3,
        data={"url": server.url},
        subentries_data=[
            subentry("Butler", model="big", llm_hass_api=["assist"]),
            subentry("Talker", model="small"),
            subentry("Task", "ai_task_data", model="small"),
        ],
    )
    llama = MockConfigEntry(
        domain="llama_cpp",
        data={"base_url": f"{server.url}/v1"},
        subentries_data=[subentry("Llama", chat_model="big", prompt="You are a pirate.")],
    )
    for entry in (ollama, llama):
        entry.add_to_hass(hass)
        assert await hass.config_entries.async_setup(entry.entry_id)
    await hass.async_block_till_done()
    entry = MockConfigEntry(domain=DOMAIN, title="Nova")
    entry.add_to_hass(hass)
    home = Home(hass, server, ollama, llama, entry)
    yield home
    await home.stop()


@pytest.fixture(params=["ai_task.task", "conversation.talker", "conversation.llama"])
def reader(request):
    """Each way to a model."""
    return request.param
