"""Be as loud as Piper without knowing how a sentence ends.

Piper scales each sentence to its own peak. A stream cannot wait for that, so it takes the peak
that a sentence of this length usually has, and a limiter catches whatever goes higher.
"""

from collections.abc import Sequence
from dataclasses import dataclass
import math
from statistics import linear_regression
from typing import Self

import numpy as np

from .runtime import Floats

CEILING = 0.99
_BLOCK = 128
_RELEASE = 0.04
"""How far the gain recovers in a block. Any faster and it would follow the waveform itself."""


@dataclass(frozen=True, slots=True)
class Level:
    """How a voice's peak grows with a sentence's length: from 0.3 to 1.8 dB for each doubling."""

    peak: float = 1.0
    """That of a typical one-second sentence."""
    growth: float = 0.0
    """The power of the length by which it rises."""

    @classmethod
    def fit(cls, sentences: Sequence[Floats], rate: int) -> Self:
        """Measure it on sentences of many lengths."""
        growth, log_peak = linear_regression(
            [math.log(len(samples) / rate) for samples in sentences],
            [math.log(np.abs(samples).max()) for samples in sentences],
        )
        return cls(math.exp(log_peak), growth)

    def gain(self, seconds: float) -> float:
        """Return what brings the likely peak of such a sentence to full scale."""
        # Beyond the lengths that were measured, the line is not to be trusted.
        return 1 / (self.peak * math.pow(min(max(seconds, 0.7), 8), self.growth))


class Limiter:
    """Turns the volume down smoothly just before a peak, by looking one block ahead."""

    def __init__(self) -> None:
        """Start at full volume."""
        self._held: Floats = np.empty(0, np.float32)
        self._gain = 1.0

    def process(self, samples: Floats, *, last: bool) -> Floats:
        """Return the samples that are settled: all of them, if these are the last."""
        samples = np.concatenate([self._held, samples])
        size = len(samples) if last else max(0, len(samples) // _BLOCK - 1) * _BLOCK
        self._held = samples[size:]
        if not size:
            return samples[:0]

        blocks = -(-size // _BLOCK) + 1
        levels = np.abs(np.pad(samples, (0, 2 * _BLOCK))[: blocks * _BLOCK])
        allowed = CEILING / np.maximum(levels.reshape(blocks, _BLOCK).max(axis=1), CEILING)
        # The gain runs straight between the edges of blocks, so each edge must suit both sides.
        edges = np.minimum(allowed, np.concatenate([[self._gain], allowed[:-1]]))
        recovery = _RELEASE * np.arange(blocks)
        edges = np.minimum.accumulate(edges - recovery) + recovery
        self._gain = edges[-1]
        gains = np.interp(np.arange(size), _BLOCK * np.arange(blocks), edges)
        return np.asarray(samples[:size] * gains, np.float32)
