"""Home Assistant's own Cloud and OpenAI voices, with a mock service behind each."""

import json
import re
import time
from unittest.mock import AsyncMock, PropertyMock, patch

import httpx2
import pytest
from pytest_homeassistant_custom_component.common import MockConfigEntry

from homeassistant.components import tts
from homeassistant.setup import async_setup_component

from .conftest import VOICE
from .sound import Sound, as_wav, vowel
from .test_expression import quiet_now

SPEECH_SERVICE = "https://speech.invalid/tts"
OWN_INSTRUCTIONS = "Speak with a Scottish accent."


async def heard(home, language="en-US", **options):
    options = {"preferred_format": "wav", **options}
    media_id = tts.generate_media_source_id(home.hass, "Hello.", VOICE, language, options)
    return Sound.of((await tts.async_get_media_source_audio(home.hass, media_id))[1])


@pytest.fixture
async def cloud_asked(home, aioclient_mock):
    """Set up Cloud, and give a function for the voice and the style last asked of its service."""
    aioclient_mock.post(SPEECH_SERVICE, content=as_wav(vowel()))
    details = {
        "authorized_key": "key",
        "endpoint_stt": "",
        "endpoint_tts": SPEECH_SERVICE,
        "valid": time.time() + 3600,
    }
    with (
        patch("hass_nabucasa.Cloud.initialize"),
        patch("hass_nabucasa.Cloud.valid_subscription", PropertyMock(return_value=True)),
        patch(
            "hass_nabucasa.voice_api.VoiceApi.connection_details", AsyncMock(return_value=details)
        ),
    ):
        assert await async_setup_component(home.hass, "cloud", {})
        await home.hass.config_entries.flow.async_init("cloud", context={"source": "system"})
        await home.hass.async_block_till_done()
        yield lambda: re.findall(
            r'(?:name|style)="(.*?)"', aioclient_mock.mock_calls[-1][2].decode()
        )


async def test_a_cloud_voice_speaks_in_its_own_variant_or_is_tinted(home, cloud_asked):
    await home.add_nova("tts.home_assistant_link")
    for mood, language, options, asked, tint in [
        ("sad", "en-US", {}, ["en-US-JennyNeural", "sad"], (1, 0)),
        ("excited", "en-US", {"voice": "AriaNeural"}, ["en-US-AriaNeural", "excited"], (1, 0)),
        ("happy", "fr-FR", {}, ["fr-FR-DeniseNeural", "cheerful"], (1, 0)),
        ("sleepy", "en-US", {}, ["en-US-JennyNeural"], (0.95, -0.3)),
        ("sad", "de-DE", {}, ["de-DE-KatjaNeural"], (0.95, -0.35)),
        (
            "sad",
            "en-US",
            {"voice": "AriaNeural||chat"},
            ["en-US-AriaNeural", "chat"],
            (0.95, -0.35),
        ),
        ("sad", "en-US", {"tint": "off"}, ["en-US-JennyNeural"], (1, 0)),
    ]:
        await home.set_mood(mood)
        (await heard(home, language, **options)).assert_tint(*tint)
        assert cloud_asked() == asked


async def test_a_variant_is_softer_in_quiet_hours(home, cloud_asked):
    await home.add_nova("tts.home_assistant_link", **quiet_now())
    await home.set_mood("sad")

    sound = await heard(home)

    assert cloud_asked() == ["en-US-JennyNeural", "sad"]
    sound.assert_tint(1, 0)
    assert sound.decibels == pytest.approx(-6, abs=0.1)


async def add_openai(home, model):
    """Set up OpenAI, and return the list that gets each request for speech."""
    requests = []

    def answer(request):
        if request.url.path.endswith("/models"):
            return httpx2.Response(200, json={"data": []})
        requests.append(json.loads(request.content))
        return httpx2.Response(200, content=as_wav(vowel()))

    voice = {"subentry_type": "tts", "title": "OpenAI", "unique_id": None}
    entry = MockConfigEntry(
        domain="openai_conversation",
        data={"api_key": "key"},
        version=2,
        minor_version=8,
        subentries_data=[{**voice, "data": {"chat_model": model, "prompt": OWN_INSTRUCTIONS}}],
    )
    entry.add_to_hass(home.hass)
    client = httpx2.AsyncClient(transport=httpx2.MockTransport(answer))
    with patch("homeassistant.components.openai_conversation.get_async_client", lambda _: client):
        assert await home.hass.config_entries.async_setup(entry.entry_id)
    await home.add_nova("tts.openai")
    return requests


async def test_an_openai_voice_is_told_her_mood_after_the_homes_own_instructions(home):
    requests = await add_openai(home, "gpt-4o-mini-tts")
    for mood in ("sleepy", "excited", "calm"):
        await home.set_mood(mood)
        (await heard(home)).assert_tint(1, 0)

    sleepy, excited, calm = (request["instructions"] for request in requests)
    assert sleepy.startswith(f"{OWN_INSTRUCTIONS}\nSound drowsy")
    assert excited.startswith(f"{OWN_INSTRUCTIONS}\nSound excited")
    assert calm == OWN_INSTRUCTIONS


async def test_an_openai_model_that_takes_no_instructions_is_tinted(home):
    requests = await add_openai(home, "tts-1-hd")
    await home.set_mood("sleepy")

    (await heard(home)).assert_tint(0.95, -0.3)
    assert requests[0]["instructions"] == OWN_INSTRUCTIONS
