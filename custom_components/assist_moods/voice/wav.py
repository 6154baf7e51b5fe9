"""WAV as voices send it: a header that may not know the length, then samples in any pieces."""

from collections.abc import AsyncIterator
from dataclasses import dataclass
import io
import struct
from typing import Final
import wave

SAMPLE_BYTES: Final = 2
HEADER_BYTES: Final = 44
LONGEST_HEADER: Final = 4096
UNKNOWN_SIZE: Final = 0xFFFFFFFF


@dataclass(frozen=True, slots=True)
class WavStart:
    """What the start of a 16-bit WAV stream says."""

    rate: int
    channels: int
    size: int
    """Bytes of samples in the whole stream. Anything after them is tags."""
    samples: bytes
    """Those that arrived with the header."""

    @property
    def frame_bytes(self) -> int:
        """Return the size of one sample from each channel."""
        return self.channels * SAMPLE_BYTES

    def streaming_header(self) -> bytes:
        """Return a header with no length, which Home Assistant passes on without buffering."""
        return struct.pack(
            "<4sI8sIHHIIHH4sI",
            *(b"RIFF", UNKNOWN_SIZE, b"WAVEfmt ", 16, wave.WAVE_FORMAT_PCM, self.channels),
            *(self.rate, self.rate * self.frame_bytes, self.frame_bytes, 8 * SAMPLE_BYTES),
            *(b"data", UNKNOWN_SIZE),
        )


async def read_start(audio: AsyncIterator[bytes]) -> WavStart | None:
    """Read as far as the first samples. Return None for anything but 16-bit WAV."""
    received = b""
    while len(received) < LONGEST_HEADER and (chunk := await anext(audio, None)) is not None:
        received += chunk
        file = io.BytesIO(received)
        try:
            with wave.open(file) as wav:
                channels, width, rate, frames, *_ = wav.getparams()
        except EOFError, wave.Error:
            continue
        if width != SAMPLE_BYTES:
            break
        return WavStart(rate, channels, frames * channels * width or UNKNOWN_SIZE, file.read())
    return None


async def whole_frames(start: WavStart, rest: AsyncIterator[bytes]) -> AsyncIterator[bytes]:
    """Yield the samples as they arrive, never cutting a frame in two."""
    left, pcm = start.size, start.samples
    while True:
        size = min(left, len(pcm) - len(pcm) % start.frame_bytes)
        yield pcm[:size]
        left -= size
        if (chunk := await anext(rest, None)) is None:
            return
        pcm = pcm[size:] + chunk


def with_length(wav: bytes) -> bytes:
    """Fill in the length of finished audio, if it is WAV under a `streaming_header`."""
    if wav[36:HEADER_BYTES] != struct.pack("<4sI", b"data", UNKNOWN_SIZE):
        return wav
    riff, data = (struct.pack("<I", len(wav) - before) for before in (8, HEADER_BYTES))
    return b"".join([wav[:4], riff, wav[8:40], data, memoryview(wav)[HEADER_BYTES:]])
