"""Tinting a voice that is not the add-on: the in-process filter against an ffmpeg child."""

import argparse
import asyncio
from collections.abc import AsyncGenerator, Callable
from dataclasses import dataclass
import io
import os
import resource
from statistics import median
import time
import wave

import numpy as np

from custom_components.assist_moods.character.tint import Expression
from custom_components.assist_moods.voice.tinting import async_tinted
from devtools.house import fetch
from devtools.tint_meter import Clip, measure
from homeassistant.components.tts import TTSAudioResponse

RATE = 22050
HERTZ = 190
TINTS = (
    Expression(0.95, -0.3),
    Expression(1.05, 0.35),
    Expression(0.93, 0.45),
    Expression(1.07, -0.45),
)
SECONDS = (1, 4, 12, 60)
SENTENCES = [
    f"{opening} {ending}"
    for opening in ("Good morning,", "By the way,", "Sorry to interrupt, but", "Remember that")
    for ending in (
        "the kitchen lights are on.",
        "it is twenty one degrees in the living room.",
        "your package should arrive before noon.",
        "the washing machine has finished.",
        "you have three meetings this afternoon.",
    )
]

# A splice moves whole periods of the voice, so any length is off by a few milliseconds.
MAX_LENGTH_ERROR_S = 0.01
MAX_SPEED_ERROR = 0.005
MAX_CENTS_ERROR = 3
MAX_HOLD_S = 0.01

type Tinter = Callable[[bytes, Expression], AsyncGenerator[bytes]]


@dataclass(frozen=True)
class Run:
    """One piece of audio, tinted once."""

    first_s: float
    all_s: float
    cpu_s: float
    hold_s: float
    length_error_s: float
    cents_error: float


def vowel(seconds: float) -> bytes:
    """Return a sung vowel that swells like syllables, so that its pitch is known exactly."""
    t = np.arange(round(seconds * RATE)) / RATE
    tone = np.sum([np.sin(2 * np.pi * HERTZ * k * t) / k for k in range(1, 13)], axis=0)
    return bytes((tone * 6000 * (1.1 + np.sin(2 * np.pi * 4 * t))).astype("<i2").tobytes())


async def in_process(pcm: bytes, tint: Expression) -> AsyncGenerator[bytes]:
    """Tint as the integration does."""

    async def voice() -> AsyncGenerator[bytes]:
        file = io.BytesIO()
        with wave.open(file, "wb") as wav:
            wav.setparams((1, 2, RATE, 0, "NONE", ""))
            wav.writeframes(pcm)
        yield file.getvalue()

    audio = (await async_tinted(TTSAudioResponse("wav", voice()), tint, "ffmpeg")).data_gen
    await anext(audio)  # The header.
    async for chunk in audio:
        yield chunk


async def ffmpeg_child(pcm: bytes, tint: Expression) -> AsyncGenerator[bytes]:
    """Tint with ffmpeg at its quickest: raw samples both ways, and no probing."""
    rate = round(RATE * 2 ** (tint.pitch / 12))
    child = await asyncio.create_subprocess_exec(
        *("ffmpeg", "-loglevel", "error", "-probesize", "32", "-f", "s16le", "-ar", str(rate)),
        *("-i", "pipe:0", "-af", f"aresample={RATE},atempo={tint.speed * RATE / rate}"),
        *("-flush_packets", "1", "-f", "s16le", "pipe:1"),
        stdin=asyncio.subprocess.PIPE,
        stdout=asyncio.subprocess.PIPE,
    )
    if child.stdin and child.stdout:
        child.stdin.write(pcm)
        child.stdin.close()
        while chunk := await child.stdout.read(1 << 16):
            yield chunk
    await child.wait()


def cpu_s() -> float:
    """Return the processor time of this process and its finished children."""
    children = resource.getrusage(resource.RUSAGE_CHILDREN)
    return time.process_time() + children.ru_utime + children.ru_stime


async def run_once(tinter: Tinter, pcm: bytes, tint: Expression) -> Run:
    """Tint once. A hold is the event loop's processor time between two of its rounds."""
    holds = [0.0]

    async def time_rounds() -> None:
        while True:
            before = time.thread_time()
            await asyncio.sleep(0)
            holds.append(time.thread_time() - before)

    cpu, start = cpu_s(), time.perf_counter()
    arrivals = [(time.perf_counter() - start, chunk) async for chunk in tinter(pcm, tint)]
    cpu = cpu_s() - cpu

    # A second pass, since timing the rounds keeps the loop spinning.
    timing = asyncio.create_task(time_rounds())
    await asyncio.sleep(0)
    async for _ in tinter(pcm, tint):
        pass
    await asyncio.sleep(0)
    timing.cancel()

    samples = np.frombuffer(b"".join(chunk for _, chunk in arrivals), "<i2")
    opening = samples[: 4 * RATE]
    bins = 1 << 20
    hertz = np.abs(np.fft.rfft(opening * np.hanning(len(opening)), bins)).argmax() * RATE / bins
    return Run(
        first_s=arrivals[0][0],
        all_s=arrivals[-1][0],
        cpu_s=cpu,
        hold_s=max(holds),
        length_error_s=abs(len(pcm) / 2 / tint.speed - len(samples)) / RATE,
        cents_error=abs(1200 * np.log2(hertz / HERTZ) - 100 * tint.pitch),
    )


def report(name: str, seconds: int, runs: list[Run]) -> None:
    """Print one row: the median of each time, and the worst of the rest."""
    print(
        f"| {seconds} s | {name} | {median(r.first_s for r in runs) * 1e3:.1f} ms"
        f" | {median(r.all_s for r in runs) * 1e3:.0f} ms"
        f" | {median(r.cpu_s for r in runs) * 1e3:.0f} ms"
        f" | {max(r.hold_s for r in runs) * 1e3:.1f} ms"
        f" | {max(r.length_error_s for r in runs) * 1e3:.1f} ms"
        f" | {max(r.cents_error for r in runs):.1f} |"
    )


async def compare(rounds: int) -> bool:
    """Run both ways in turn. Return whether the filter is the faster, accurate and polite."""
    print("| Audio | Tinted by | First audio | All | CPU | Longest hold | Length off | Cents off |")
    print("|---|---|---|---|---|---|---|---|")
    met = True
    for seconds in SECONDS:
        pcm = vowel(seconds)
        ours, theirs = [], []
        for tint in TINTS * rounds:
            ours.append(await run_once(in_process, pcm, tint))
            theirs.append(await run_once(ffmpeg_child, pcm, tint))
        report("the filter", seconds, ours)
        report("ffmpeg", seconds, theirs)
        met &= median(r.first_s for r in ours) < median(r.first_s for r in theirs)
        met &= all(
            run.hold_s < MAX_HOLD_S
            and run.length_error_s <= MAX_LENGTH_ERROR_S
            and run.cents_error <= MAX_CENTS_ERROR
            for run in ours
        )
    print(
        f"\nThe filter starts sooner, holds the event loop under {MAX_HOLD_S * 1e3:g} ms, and is"
        f" right to {MAX_LENGTH_ERROR_S * 1e3:g} ms and {MAX_CENTS_ERROR} cents:"
        f" {'yes' if met else 'NO'}"
    )
    return met


async def on_real_speech() -> bool:
    """Tint sentences from Piper, noise off. Return whether they measure as asked."""
    os.environ["ORT_DISABLE_TELEMETRY"] = "1"
    from piper import PiperVoice, SynthesisConfig  # noqa: PLC0415  # Only after the line above.

    voice, steady = PiperVoice.load(fetch.voice()), SynthesisConfig(noise_scale=0, noise_w_scale=0)
    plain = [
        b"".join(chunk.audio_int16_bytes for chunk in voice.synthesize(sentence, steady))
        for sentence in SENTENCES
    ]
    print(f"\n| Asked of the filter | Measured on {len(plain)} sentences |\n|---|---|")
    met = True
    for tint in TINTS:
        tinted = [b"".join([chunk async for chunk in in_process(pcm, tint)]) for pcm in plain]
        heard = measure((Clip(pcm, RATE) for pcm in plain), (Clip(pcm, RATE) for pcm in tinted))
        print(
            f"| {tint.speed}, {100 * tint.pitch:+.0f} cents"
            f" | {heard.speed:.3f}, {heard.cents:+.1f} cents |"
        )
        met &= abs(heard.speed / tint.speed - 1) <= MAX_SPEED_ERROR
        met &= abs(heard.cents - 100 * tint.pitch) <= MAX_CENTS_ERROR
    print(f"\nRight to {MAX_SPEED_ERROR:.1%} and {MAX_CENTS_ERROR} cents: {'yes' if met else 'NO'}")
    return met


def main(argv: list[str]) -> bool:
    """Run the benchmark."""
    parser = argparse.ArgumentParser(prog="scripts/bench tint", description=__doc__)
    parser.add_argument("--rounds", type=int, default=2, help="runs of each tint and length")
    return asyncio.run(compare(parser.parse_args(argv).rounds)) & asyncio.run(on_real_speech())
