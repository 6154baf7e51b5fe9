"""A simulated Voice PE, connected through Home Assistant's own ESPHome integration.

Sockets and ffmpeg are real and the clock is not, so tests wait for conditions, and move time on.
"""

from contextlib import AsyncExitStack
from dataclasses import dataclass
import time
from typing import Any
from unittest.mock import patch

import pytest
from pytest_homeassistant_custom_component.common import MockConfigEntry, async_fire_time_changed

from devtools.house.esphome_satellite import VOICE_PE, EsphomeSatellite
from devtools.house.process import LOOPBACK
from homeassistant.components import assist_pipeline, stt, tts
from homeassistant.setup import async_setup_component
from tests.voice.fakes import CloudVoice


class Ears(stt.SpeechToTextEntity):
    """Takes the audio for UTF-8 text."""

    entity_id = "stt.ears"
    supported_languages = ("en",)
    supported_formats = (stt.AudioFormats.WAV,)
    supported_codecs = (stt.AudioCodecs.PCM,)
    supported_bit_rates = (stt.AudioBitRates.BITRATE_16,)
    supported_sample_rates = (stt.AudioSampleRates.SAMPLERATE_16000,)
    supported_channels = (stt.AudioChannels.CHANNEL_MONO,)

    async def async_process_audio_stream(self, metadata, stream):  # noqa: ARG002
        heard = b"".join([chunk async for chunk in stream])
        return stt.SpeechResult(heard.strip(b"\0").decode(), stt.SpeechResultState.SUCCESS)


@dataclass
class Room:
    """A satellite, and the person beside it."""

    hass: Any
    freezer: Any
    device: EsphomeSatellite

    @property
    def entity_id(self):
        return f"assist_satellite.{self.device.name.lower()}_assist_satellite"

    @property
    def is_idle(self):
        return self.hass.states.is_state(self.entity_id, "idle")

    async def settle(self):
        """Give the sockets a moment."""
        for _ in range(3):
            await self.hass.async_add_executor_job(time.sleep, 0.002)

    async def until(self, condition):
        """Wait for something, while the clock stands still."""
        for _ in range(1500):
            await self.settle()
            if condition():
                return
        pytest.fail("It never happened.")

    def tick(self, seconds):
        """Move time on. The `clock` fixture would wait for an announcement that is playing."""
        self.freezer.tick(seconds)
        async_fire_time_changed(self.hass)

    async def wait(self, seconds, step=5):
        for _ in range(round(seconds / step)):
            self.tick(step)
            await self.settle()

    async def next_sound(self):
        """Wait for the device to start playing, and return what."""
        await self.until(lambda: self.device.is_playing and not self.device.played[-1].finished)
        player = f"media_player.{self.device.name.lower()}_player"
        await self.until(lambda: self.hass.states.is_state(player, "playing"))
        return self.device.played[-1]

    async def hear(self):
        """Hear the next answer or announcement out."""
        played = await self.next_sound()
        self.tick(played.seconds + 0.01)
        await self.until(lambda: played.finished)
        return played

    async def answer(self, text):
        """Speak once the microphone is open."""
        await self.until(lambda: self.device.is_listening)
        self.device.speak(text.encode().ljust(3200, b"\0"))

    async def ask(self, text):
        """Say the wake word and something, and return the reply."""
        await self.until(lambda: self.is_idle)
        self.device.wake()
        await self.answer(text)
        return (await self.hear()).text

    async def stay_silent(self):
        await self.until(lambda: self.device.is_listening)
        await self.wait(15)
        await self.until(lambda: self.is_idle)

    async def use(self, pipeline):
        data = {"entity_id": f"select.{self.device.name.lower()}_assistant", "option": pipeline}
        await self.hass.services.async_call("select", "select_option", data, blocking=True)


@pytest.fixture
async def with_a_voice(home, clock):
    """Give the preferred pipeline ears and a voice, which each new character copies."""
    await home.data[tts.DATA_COMPONENT].async_add_entities([CloudVoice()])
    await home.data[stt.DATA_COMPONENT].async_add_entities([Ears()])
    await assist_pipeline.async_update_pipeline(
        home,
        assist_pipeline.async_get_pipeline(home),
        stt_engine="stt.ears",
        stt_language="en",
        tts_engine="tts.cloud",
        tts_language="en",
    )


@pytest.fixture
async def her(with_a_voice, add_her):
    return await add_her(voice="tts.cloud")


@pytest.fixture
async def add_room(her, hass, freezer, aiohttp_server, socket_enabled, mock_async_zeroconf):
    """Connect a satellite that uses her pipeline."""
    # The ESPHome integration depends on Bluetooth, which a satellite does not use.
    hass.config.components.add("bluetooth")
    for domain in ("media_source", "esphome", "assist_satellite"):
        assert await async_setup_component(hass, domain, {})
    hass.http.app._router.freeze = lambda: None  # noqa: SLF001 - As Home Assistant's own start does.
    server = await aiohttp_server(hass.http.app, access_log=None)
    hass.config.internal_url = f"http://{LOOPBACK}:{server.port}"

    async with AsyncExitStack() as stack:
        stack.enter_context(patch("homeassistant.components.bluetooth.async_remove_scanner"))

        async def add(name="Bedroom", features=VOICE_PE):
            device = await stack.enter_async_context(EsphomeSatellite(name, features))
            data = {"host": LOOPBACK, "port": device.port, "password": ""}
            entry = MockConfigEntry(domain="esphome", data=data, title=name)
            entry.add_to_hass(hass)
            assert await hass.config_entries.async_setup(entry.entry_id)
            stack.push_async_callback(hass.config_entries.async_unload, entry.entry_id)
            room = Room(hass, freezer, device)
            await room.until(lambda: device.is_connected and room.is_idle)
            await room.use("Nova")
            return room

        yield add


@pytest.fixture
async def room(add_room):
    return await add_room()
