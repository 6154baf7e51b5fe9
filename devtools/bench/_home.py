"""A Home Assistant in this process, with an instant model and an instant voice, and her in it."""

import asyncio
from collections.abc import AsyncGenerator, Awaitable, Callable
from contextlib import asynccontextmanager
import io
import logging
from random import Random
from statistics import median
from tempfile import TemporaryDirectory
import time
from typing import Any, Literal, override
import wave

from devtools import compat  # noqa: F401  # isort: skip

from pytest_homeassistant_custom_component.common import async_test_home_assistant

from custom_components.assist_moods.const import DOMAIN
from custom_components.assist_moods.runtime import MoodsConfigEntry
from homeassistant import loader
from homeassistant.components import conversation, tts
from homeassistant.const import MATCH_ALL
from homeassistant.core import Context, HomeAssistant
from homeassistant.helpers import frame
from homeassistant.setup import async_setup_component

from .tint import RATE, vowel

HER = "conversation.nova"
MODEL = "conversation.instant"
VOICE = "tts.instant"
SAID = (
    "what should I cook tonight",
    "turn the kitchen a bit brighter",
    "thank you, that was lovely",
    "how long does rice take",
    "tell me something about otters",
)


class InstantModel(conversation.ConversationEntity):
    """Builds its prompt and streams its answer as a model's integration does, with no server."""

    _attr_name = "Instant"
    _attr_supports_streaming = True
    _attr_supported_features = conversation.ConversationEntityFeature.CONTROL

    @property
    @override
    def supported_languages(self) -> Literal["*"]:
        """Speak any language."""
        return MATCH_ALL

    @override
    async def _async_handle_message(
        self, user_input: conversation.ConversationInput, chat_log: conversation.ChatLog
    ) -> conversation.ConversationResult:
        async def words() -> AsyncGenerator[Any]:
            yield {"role": "assistant"}
            for piece in (
                "Here is an answer that is long enough to be spoken",
                " as it comes.",
            ) * 2:
                await asyncio.sleep(0)
                yield {"content": piece}

        context = user_input.as_llm_context("bench")
        await chat_log.async_provide_llm_data(
            context, "assist", None, user_input.extra_system_prompt
        )
        async for _ in chat_log.async_add_delta_content_stream(self.entity_id, words()):
            pass
        return conversation.async_get_result_from_chat_log(user_input, chat_log)


class InstantVoice(tts.TextToSpeechEntity):
    """Sings a short vowel once it has all the words."""

    _attr_name = "Instant"
    _attr_default_language = "en"
    _attr_supported_languages = ["en"]  # noqa: RUF012

    def __init__(self) -> None:
        """Record the vowel."""
        file = io.BytesIO()
        with wave.open(file, "wb") as wav:
            wav.setparams((1, 2, RATE, 0, "NONE", ""))
            wav.writeframes(vowel(0.2))
        self._audio = file.getvalue()

    @override
    async def async_stream_tts_audio(self, request: tts.TTSAudioRequest) -> tts.TTSAudioResponse:
        """Speak."""

        async def audio() -> AsyncGenerator[bytes]:
            async for _ in request.message_gen:
                pass
            yield self._audio

        return tts.TTSAudioResponse("wav", audio())


@asynccontextmanager
async def home() -> AsyncGenerator[HomeAssistant]:
    """Run a home whose stores are real files."""
    logging.getLogger("homeassistant.loader").setLevel(logging.ERROR)
    with TemporaryDirectory() as folder:
        async with async_test_home_assistant(config_dir=folder) as hass:
            frame.async_setup(hass)
            hass.data.pop(loader.DATA_CUSTOM_COMPONENTS)
            for domain in ("homeassistant", "assist_pipeline"):
                await async_setup_component(hass, domain, {})
            await hass.data[conversation.DATA_COMPONENT].async_add_entities([InstantModel()])
            await hass.data[tts.DATA_COMPONENT].async_add_entities([InstantVoice()])
            try:
                yield hass
            finally:
                for entry in hass.config_entries.async_entries(DOMAIN):
                    await hass.config_entries.async_unload(entry.entry_id)
                await hass.async_stop(force=True)


async def add_her(hass: HomeAssistant, agent: str, name: str = "Nova") -> MoodsConfigEntry:
    """Set up a character with every feature on."""
    data = {"name": name, "agent": agent, "voice": VOICE, "create_pipeline": True}
    result = await hass.config_entries.flow.async_init(
        DOMAIN, context={"source": "user"}, data=data
    )
    await hass.async_block_till_done()
    entry: MoodsConfigEntry = result["result"]
    entry.runtime_data.coordinator.change_settings(memory=True, mannerisms=True, check_ins=True)
    return entry


async def add_ollama(hass: HomeAssistant, url: str, name: str, **agent: object) -> str:
    """Add an agent of Home Assistant's Ollama integration, and return its entity id."""
    entries = hass.config_entries
    if not entries.async_entries("ollama"):
        await entries.flow.async_init("ollama", context={"source": "user"}, data={"url": url})
        await hass.async_block_till_done()
    handler = entries.async_entries("ollama")[0].entry_id, "conversation"
    form = await entries.subentries.async_init(handler, context={"source": "user"})
    fields = {"name": name, "model": "scripted:latest", **agent}
    await entries.subentries.async_configure(form["flow_id"], fields)
    await hass.async_block_till_done()
    return f"conversation.{name}"


def asker(hass: HomeAssistant, agent: str) -> Callable[[int], Awaitable[object]]:
    """Return a function that takes the nth turn at a satellite."""
    return lambda n: conversation.async_converse(
        hass,
        SAID[n % len(SAID)],
        None,
        Context(),
        agent_id=agent,
        satellite_id="assist_satellite.a",
    )


async def side_by_side(
    hass: HomeAssistant, *askers: Callable[[int], Awaitable[object]], turns: int = 500
) -> list[float]:
    """Return each one's median milliseconds to the reply, taking turns in a shuffled order."""
    times: list[list[float]] = [[] for _ in askers]
    pairs, dice = list(zip(askers, times, strict=True)), Random(0)
    for n in range(turns):
        for ask, own in dice.sample(pairs, len(pairs)):
            start = time.perf_counter()
            await ask(n)
            own.append(1000 * (time.perf_counter() - start))
            await hass.async_block_till_done()
    return [median(own) for own in times]
