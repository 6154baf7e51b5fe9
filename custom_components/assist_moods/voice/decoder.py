"""Unpack MP3 and other formats, since the filter needs bare samples."""

import asyncio
from collections.abc import AsyncGenerator, AsyncIterator
from contextlib import suppress
from typing import Final

READ_BYTES: Final = 1 << 16


class DecoderError(Exception):
    """ffmpeg could not unpack the audio."""


async def decode(ffmpeg: str, extension: str, audio: AsyncIterator[bytes]) -> AsyncGenerator[bytes]:
    """Yield the audio as 16-bit WAV. Closing the generator ends the child."""
    child = await asyncio.create_subprocess_exec(
        *(ffmpeg, "-loglevel", "quiet", "-probesize", "32", "-f", extension, "-i", "pipe:0"),
        *("-map_metadata", "-1", "-flush_packets", "1", "-f", "wav", "pipe:1"),
        stdin=asyncio.subprocess.PIPE,
        stdout=asyncio.subprocess.PIPE,
    )
    assert child.stdin is not None  # noqa: S101
    assert child.stdout is not None  # noqa: S101
    feeding = asyncio.create_task(_feed(child.stdin, audio), name="assist_moods decoder")
    try:
        while chunk := await child.stdout.read(READ_BYTES):
            yield chunk
        status = await child.wait()
        # The voice's own failure, or a cancelled turn, comes before ffmpeg's complaint about it.
        await feeding
        if status:
            raise DecoderError(f"ffmpeg ended with status {status} on {extension} audio")
    finally:
        feeding.cancel()
        with suppress(ProcessLookupError):
            child.kill()
        await asyncio.gather(feeding, child.communicate(), return_exceptions=True)


async def _feed(pipe: asyncio.StreamWriter, audio: AsyncIterator[bytes]) -> None:
    """Pass the audio on, and stop between two chunks if the child has gone."""
    try:
        async for chunk in audio:
            if pipe.is_closing():
                return
            pipe.write(chunk)
    finally:
        pipe.close()
