"""A stretch of 16-bit mono sound."""

from dataclasses import dataclass
import io
from pathlib import Path
from typing import Self
import wave

WIDTH = 2


@dataclass(frozen=True, slots=True)
class Audio:
    """Samples and their rate."""

    pcm: bytes
    rate: int

    @classmethod
    def from_wav(cls, data: bytes) -> Self:
        """Read a WAV file, even a streamed one whose header gives no length."""
        stream = io.BytesIO(data)
        with wave.open(stream) as wav:
            return cls(stream.read(), wav.getframerate())

    @property
    def seconds(self) -> float:
        """How long it lasts."""
        return len(self.pcm) / WIDTH / self.rate

    def save(self, path: Path) -> None:
        """Write a WAV file."""
        with path.open("wb") as file, wave.open(file, "wb") as wav:
            wav.setparams((1, WIDTH, self.rate, 0, "NONE", ""))
            wav.writeframes(self.pcm)
