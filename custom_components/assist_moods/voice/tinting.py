"""Tint the audio of a voice that cannot tint itself. A fault here leaves it plain."""

import asyncio
from collections.abc import AsyncGenerator, AsyncIterator
from typing import Final, Self

from homeassistant.components.tts import TTSAudioResponse

from ..character.tint import Expression
from ..const import LOGGER
from ..core.faults import contained
from .decoder import DecoderError, decode
from .filter import TintFilter
from .wav import WavStart, read_start, whole_frames

# A fraction of a millisecond of work, so the event loop does it, taking turns with everything else.
SLICE_FRAMES: Final = 4096


class _Replayable:
    """Audio that can be read again from its start, should one way of reading it fail."""

    def __init__(self, audio: AsyncGenerator[bytes]) -> None:
        self._audio = audio
        self._chunks: list[bytes] = []
        self._next = 0

    def __aiter__(self) -> Self:
        return self

    async def __anext__(self) -> bytes:
        if self._next == len(self._chunks):
            self._chunks.append(await anext(self._audio))
        self._next += 1
        return self._chunks[self._next - 1]

    def rewind(self) -> Self:
        self._next = 0
        return self


class _FailSafeFilter:
    """The filter, until it fails; then the samples as they came."""

    def __init__(self, start: WavStart, sound: Expression) -> None:
        self._filter: TintFilter | None = None
        with contained("tinting her voice"):
            self._filter = TintFilter(start.rate, start.channels, sound)

    def feed(self, pcm: bytes) -> bytes:
        if self._filter:
            with contained("tinting her voice"):
                return self._filter.feed(pcm)
            self._filter = None
        return pcm

    def flush(self) -> bytes:
        if self._filter:
            with contained("tinting her voice"):
                return self._filter.flush()
        return b""


async def async_tinted(
    speech: TTSAudioResponse, sound: Expression, ffmpeg: str
) -> TTSAudioResponse:
    """Return the speech as tinted WAV, or as it came if it cannot be read."""
    source = speech.data_gen
    audio = _Replayable(source)
    if speech.extension == "wav" and (start := await read_start(audio)):
        return TTSAudioResponse("wav", _closing(_tinted(start, source, sound), source))

    decoded = decode(ffmpeg, speech.extension, audio.rewind())
    try:
        if start := await read_start(decoded):
            return TTSAudioResponse(
                "wav", _closing(_tinted(start, decoded, sound), decoded, source)
            )
    except (DecoderError, OSError) as err:
        LOGGER.warning("Speaking without a tint, since the audio could not be unpacked: %s", err)
    await decoded.aclose()
    return TTSAudioResponse(speech.extension, _closing(audio.rewind(), source))


async def _closing(
    audio: AsyncIterator[bytes], *sources: AsyncGenerator[bytes]
) -> AsyncGenerator[bytes]:
    """Yield the audio, and close what it comes from however it ends."""
    try:
        async for chunk in audio:
            yield chunk
    finally:
        for source in sources:
            await source.aclose()


async def _tinted(
    start: WavStart, rest: AsyncIterator[bytes], sound: Expression
) -> AsyncIterator[bytes]:
    # At once, so that Home Assistant can start its converter while the voice is still working.
    yield start.streaming_header()
    tinting = _FailSafeFilter(start, sound)
    size = SLICE_FRAMES * start.frame_bytes
    async for pcm in whole_frames(start, rest):
        for at in range(0, len(pcm), size):
            if tinted := tinting.feed(pcm[at : at + size]):
                yield tinted
            await asyncio.sleep(0)
    if tinted := tinting.flush():
        yield tinted
