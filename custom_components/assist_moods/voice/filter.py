"""Apply a tint to 16-bit audio as it arrives."""

import numpy as np

from ..character.tint import MAX_PITCH_SHIFT, Expression
from .pauses import Pauses
from .resample import Frames, Resampler, Splicer
from .shaper import Shaper


class TintFilter:
    """Tints one stream. It holds back about 30 ms of speech if subtle, and else about 60."""

    def __init__(self, rate: int, channels: int, sound: Expression) -> None:
        """Set up only the steps that the sound needs."""
        higher = 2 ** (sound.pitch / 12)
        self._channels = channels
        self._steps: list[Splicer | Resampler | Shaper | Pauses] = []
        if (sound.speed, sound.pitch) != (1, 0):
            self._steps += [Splicer(rate, channels, higher / sound.speed)]
            self._steps += [Resampler(channels, higher)]
        if not sound.is_subtle:
            moved_by = higher if abs(sound.pitch) > MAX_PITCH_SHIFT["subtle"] else 1
            self._steps += [Shaper(rate, channels, moved_by, sound.loudness)]
        if sound.pause:
            self._steps += [Pauses(rate, channels, sound.pause)]

    def feed(self, pcm: bytes) -> bytes:
        """Take whole frames, and return as much tinted audio as they complete."""
        frames = np.frombuffer(pcm, "<i2").reshape(-1, self._channels).T.astype(np.float32)
        for step in self._steps:
            frames = step.feed(frames)
        return _to_pcm(frames)

    def flush(self) -> bytes:
        """Return what was held back."""
        frames: Frames = np.zeros((self._channels, 0), np.float32)
        for step in self._steps:
            frames = np.concatenate([step.feed(frames), step.flush()], axis=1)
        return _to_pcm(frames)


def _to_pcm(frames: Frames) -> bytes:
    return np.rint(frames).clip(-32768, 32767).astype("<i2").T.tobytes()
