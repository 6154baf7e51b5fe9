"""10,000 spoken turns from ten satellites at once, some cancelled; and a flood of chat."""

import asyncio
from collections.abc import Generator
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from datetime import timedelta
import gc
from random import Random
import time
import tracemalloc
from unittest.mock import patch

import psutil

from devtools.house.fake_ollama import FakeOllama
from homeassistant.components import assist_pipeline, tts
from homeassistant.core import Context, HomeAssistant
from homeassistant.helpers import chat_session

from ._home import HER, MODEL, SAID, add_her, add_ollama, asker, home, side_by_side
from ._table import report

TURNS = 10_000
SATELLITES = 10
CANCELLED_SHARE = 0.1
MESSAGES = 10_000
ROOMS = 1_000
MOST_HOLD_MS = 10
MOST_GROWTH = 1.1
MOST_SLOWING = 1.1

# Home Assistant keeps each conversation and each piece of speech for minutes, and they hold ours.
_KEPT_SECONDS = 1


@dataclass(frozen=True, slots=True)
class Held:
    """What is held once things have settled."""

    kilobytes: float
    tasks: int
    children: int


async def _held(hass: HomeAssistant) -> Held:
    await asyncio.sleep(4 * _KEPT_SECONDS + 2)
    await hass.async_block_till_done()
    gc.collect()
    ours = tracemalloc.Filter(inclusive=True, filename_pattern="*/custom_components/*")
    traces = tracemalloc.take_snapshot().filter_traces([ours]).traces
    size = sum(trace.size for trace in traces) / 1000
    return Held(size, len(asyncio.all_tasks()), len(psutil.Process().children()))


@contextmanager
def _holds() -> Generator[list[float]]:
    """Record the CPU milliseconds of everything that the loop runs, with the collector off."""
    holds: list[float] = []
    run = asyncio.Handle._run  # noqa: SLF001

    def timed(handle: asyncio.Handle) -> None:
        start = time.thread_time()
        run(handle)
        holds.append(1000 * (time.thread_time() - start))

    gc.disable()
    try:
        with patch.object(asyncio.Handle, "_run", timed):
            yield holds
    finally:
        gc.enable()


async def _turn(hass: HomeAssistant, satellite: int, dice: Random) -> None:
    [pipeline] = [p for p in assist_pipeline.async_get_pipelines(hass) if p.name == "Nova"]
    events: list[assist_pipeline.PipelineEvent] = []
    context, stages = Context(), assist_pipeline.PipelineStage
    wav = {"preferred_format": "wav"}
    run = assist_pipeline.PipelineRun(
        hass, context, pipeline, stages.INTENT, stages.TTS, events.append, tts_audio_output=wav
    )
    with chat_session.async_get_chat_session(hass, context=context) as session:
        turn = assist_pipeline.PipelineInput(
            run=run,
            session=session,
            intent_input=dice.choice(SAID),
            satellite_id=f"assist_satellite.number_{satellite}",
        )
        await turn.validate()
        task = asyncio.create_task(turn.execute())
        if dice.random() < CANCELLED_SHARE:
            for _ in range(dice.randint(1, 5)):
                await asyncio.sleep(0)
            task.cancel()
        with suppress(asyncio.CancelledError):
            await task
            token = (events[0].data or {})["tts_output"]["token"]
            if speech := tts.async_get_stream(hass, token):
                async for _ in speech.async_stream_result():
                    pass


async def _talk(hass: HomeAssistant, turns: int) -> None:
    async def satellite(number: int) -> None:
        dice = Random(number)
        for _ in range(turns // SATELLITES):
            await _turn(hass, number, dice)

    await asyncio.gather(*map(satellite, range(SATELLITES)))


async def _flood(hass: HomeAssistant, messages: int) -> None:
    dice = Random(0)

    async def send() -> None:
        data = {"room": str(dice.randrange(ROOMS)), "sender": "guest", "text": dice.choice(SAID)}
        await hass.services.async_call(
            "assist_moods",
            "chat",
            {"entity_id": HER, "mentioned": dice.choice([True, False]), **data},
            blocking=True,
            return_response=True,
        )

    for _ in range(messages // SATELLITES):
        await asyncio.gather(*(send() for _ in range(SATELLITES)))


def _flat(what: str, half: Held, whole: Held) -> bool:
    memory = report(
        f"Our memory after half the {what}, and after all",
        f"{half.kilobytes:.0f}, {whole.kilobytes:.0f} kB",
        f"{MOST_GROWTH} times",
        met=whole.kilobytes <= MOST_GROWTH * half.kilobytes,
    )
    return memory & report(
        "Tasks; child processes",
        f"{half.tasks}, {whole.tasks}; {half.children}, {whole.children}",
        "no more",
        met=whole.tasks <= half.tasks and whole.children <= half.children,
    )


async def _turns() -> bool:
    async with home() as hass:
        manager = hass.data[tts.DATA_TTS_MANAGER]
        manager.memcache_cleanup.maxage = manager.token_to_stream_cleanup.maxage = _KEPT_SECONDS
        await add_her(hass, MODEL)
        await asker(hass, HER)(0)  # Home Assistant loads its tools on first use.
        await _talk(hass, 100)
        with _holds() as holds:
            await _talk(hass, TURNS // 2)
        brief = report(
            "Longest hold of the event loop, Home Assistant's included",
            f"{max(holds):.1f} ms",
            f"{MOST_HOLD_MS} ms",
            met=max(holds) < MOST_HOLD_MS,
        )
        tracemalloc.start()
        await _talk(hass, TURNS // 2)
        half = await _held(hass)
        await _talk(hass, TURNS // 2)
        whole = await _held(hass)
        tracemalloc.stop()
        return brief & _flat(f"{TURNS:,} turns", half, whole)


async def _chat() -> bool:
    async with home() as hass:
        with FakeOllama() as server:
            guest_agent = await add_ollama(hass, server.url, "guest")
            entry = await add_her(hass, MODEL)
            hass.config_entries.async_update_entry(entry, options={"guest_agent": guest_agent})
            await hass.config_entries.async_reload(entry.entry_id)
            await add_her(hass, MODEL, "Unflooded")
            tracemalloc.start()
            await _flood(hass, MESSAGES // 2)
            half = await _held(hass)
            await _flood(hass, MESSAGES // 2)
            whole = await _held(hass)
            tracemalloc.stop()
        after, calm = await side_by_side(
            hass, asker(hass, HER), asker(hass, "conversation.unflooded")
        )
        return _flat(f"{MESSAGES:,} chat messages", half, whole) & report(
            "Household turn, flooded character against another",
            f"{after:.2f} / {calm:.2f} ms = {after / calm:.2f}",
            f"{MOST_SLOWING}",
            met=after <= MOST_SLOWING * calm,
        )


def main(_argv: list[str]) -> bool:
    """Measure."""
    with patch.object(chat_session, "CONVERSATION_TIMEOUT", timedelta(seconds=_KEPT_SECONDS)):
        return asyncio.run(_turns()) & asyncio.run(_chat())
