import asyncio
from dataclasses import dataclass

import pytest
from pytest_homeassistant_custom_component.common import MockConfigEntry

from homeassistant.components import assist_pipeline, conversation, tts
from homeassistant.core import Context, HomeAssistant
from homeassistant.helpers import chat_session
from homeassistant.setup import async_setup_component

from .fakes import CloudVoice, Model, WyomingServer
from .sound import Sound

VOICE = "tts.nova_voice"
# Pipelines stream a reply only when it is longer than 60 characters.
SHORT = "Hello."
LONG = "Hello there, this is a reply that is long enough to be spoken as it comes."


@dataclass
class Run:
    task: asyncio.Task
    stream: tts.ResultStream

    async def sound(self):
        await self.task
        return Sound.of(b"".join([chunk async for chunk in self.stream.async_stream_result()]))


@dataclass
class Home:
    hass: HomeAssistant
    model: Model
    entry: MockConfigEntry | None = None

    async def add_wyoming(self, server):
        entry = MockConfigEntry(domain="wyoming", data={"host": "127.0.0.1", "port": server.port})
        entry.add_to_hass(self.hass)
        assert await self.hass.config_entries.async_setup(entry.entry_id)
        return entry

    async def add_nova(self, voice, **options):
        data = {"name": "Nova", "agent": "conversation.model", "create_pipeline": False}
        self.entry = MockConfigEntry(
            domain="assist_moods",
            title="Nova",
            data=data | ({"voice": voice} if voice else {}),
            options={"quiet_start": "00:00:00", "quiet_end": "00:00:00", **options},
        )
        self.entry.add_to_hass(self.hass)
        assert await self.hass.config_entries.async_setup(self.entry.entry_id)
        await self.hass.async_block_till_done()

    async def set_mood(self, mood):
        data = {"entity_id": "conversation.nova", "mood": mood}
        await self.hass.services.async_call("assist_moods", "set_mood", data, blocking=True)

    async def set_range(self, option):
        data = {"entity_id": "select.nova_voice_range", "option": option}
        await self.hass.services.async_call("select", "select_option", data, blocking=True)

    async def speak(self, text=SHORT, **options):
        """Return the audio that `tts.speak` would give a media player."""
        options = {"preferred_format": "wav", **options}
        media_id = tts.generate_media_source_id(self.hass, text, VOICE, "en", options)
        return (await tts.async_get_media_source_audio(self.hass, media_id))[1]

    async def sound(self, text=SHORT, **options):
        return Sound.of(await self.speak(text, **options))

    async def start(self, text, device_id=None, agent="conversation.nova", before=None):
        """Start a satellite's turn. `before` happens while it would wait for the wake word."""
        pipeline = assist_pipeline.async_get_pipeline(self.hass)
        await assist_pipeline.async_update_pipeline(
            self.hass, pipeline, conversation_engine=agent, tts_engine=VOICE, tts_language="en"
        )
        events, context = [], Context()
        with chat_session.async_get_chat_session(self.hass, context=context) as session:
            turn = assist_pipeline.PipelineInput(
                run=assist_pipeline.PipelineRun(
                    self.hass,
                    context,
                    assist_pipeline.async_get_pipeline(self.hass),
                    assist_pipeline.PipelineStage.INTENT,
                    assist_pipeline.PipelineStage.TTS,
                    events.append,
                    tts_audio_output={"preferred_format": "wav", "preferred_sample_rate": 22050},
                ),
                session=session,
                intent_input=text,
                device_id=device_id,
                satellite_id="assist_satellite.kitchen",
            )
            await turn.validate()
            if before:
                await before
            task = asyncio.create_task(turn.execute())
        await until(lambda: events)
        return Run(task, tts.async_get_stream(self.hass, events[0].data["tts_output"]["token"]))


async def until(condition):
    async with asyncio.timeout(10):
        while not condition():  # noqa: ASYNC110
            await asyncio.sleep(0.005)


@pytest.fixture
async def home(hass, enable_custom_integrations, tmp_path):
    hass.config.config_dir = str(tmp_path)
    for domain in ("homeassistant", "assist_pipeline"):
        assert await async_setup_component(hass, domain, {})
    model = Model()
    await hass.data[conversation.DATA_COMPONENT].async_add_entities([model])
    return Home(hass, model)


@pytest.fixture
async def server(socket_enabled):
    server = WyomingServer()
    await server.start()
    yield server
    await server.stop()


@pytest.fixture
async def piper(home, server):
    await home.add_wyoming(server)
    await home.add_nova("tts.piper")
    return server


@pytest.fixture
async def add_on(home, server):
    server.program = "moods-voice"
    await home.add_wyoming(server)
    await home.add_nova("tts.moods_voice")
    return server


@pytest.fixture
async def cloud(home):
    voice = CloudVoice()
    await home.hass.data[tts.DATA_COMPONENT].async_add_entities([voice])
    await home.add_nova("tts.cloud")
    return voice


@pytest.fixture
def children(monkeypatch):
    """Every child process started from here on."""
    started, start = [], asyncio.create_subprocess_exec

    async def record(*command, **options):
        started.append(await start(*command, **options))
        return started[-1]

    monkeypatch.setattr(asyncio, "create_subprocess_exec", record)
    return started
