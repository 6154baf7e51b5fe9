"""Put the formants back after a change of pitch, and set the loudness without clipping.

Resampling moves the resonances of the mouth along with the pitch, and past about half a semitone
that sounds like someone else. So each moment is filtered from the spectral envelope that it has
to the one that it had.
"""

from typing import Final

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view
from numpy.typing import NDArray

from .resample import Frames

HOP_S: Final = 0.008
CEILING: Final = 0.98 * 32768
MOST_CORRECTION: Final = 10 ** (12 / 20)
# Blurs the spectrum, so that the envelope follows formants and not the harmonics of a high voice.
BLUR_HZ: Final = 60
PRE_EMPHASIS: Final = 0.9


class Shaper:
    """Filters blocks of four hops, and crossfades the middle two of each with its neighbours'."""

    def __init__(self, rate: int, channels: int, moved_by: float, decibels: float) -> None:
        """Take the factor by which the formants are too high, and the change of loudness."""
        self._hop = hop = round(HOP_S * rate)
        self._gain = 10 ** (decibels / 20)
        self._moved = moved_by != 1
        self._window = np.hanning(4 * hop)
        self._fade = np.hanning(2 * hop + 1)[:-1]
        lags = np.arange(rate // 1000 + 3)
        self._blur = np.exp(-0.5 * (2 * np.pi * BLUR_HZ * lags / rate) ** 2)
        self._toeplitz = np.abs(lags[1:, None] - lags[1:])
        angles = np.linspace(0, np.pi, 2 * hop + 1)
        self._as_it_is = np.exp(-1j * np.outer(lags, angles))
        self._as_it_was = np.exp(-1j * np.outer(lags, np.minimum(angles * moved_by, np.pi)))

        self._held: Frames = np.zeros((channels, 2 * hop), np.float32)
        self._fading_out = np.zeros((channels, 0, hop))

    def feed(self, frames: Frames) -> Frames:
        """Take samples, and return those that are settled."""
        hop = self._hop
        held = self._held = np.concatenate([self._held, frames], axis=1)
        if held.shape[1] < 4 * hop:
            return held[:, :0]
        blocks = sliding_window_view(held, 4 * hop, axis=1)[:, ::hop].astype(np.float64)
        self._held = held[:, blocks.shape[1] * hop :]
        if self._moved:
            blocks = np.fft.irfft(np.fft.rfft(blocks) * self._correction(blocks.mean(axis=0)))
        middles = blocks[..., hop:-hop] * self._gain
        # A crossfade of two signals that are under the ceiling is under it too.
        peaks = np.abs(middles).max(axis=(0, 2), keepdims=True)
        middles *= self._fade * CEILING / np.maximum(peaks, CEILING)

        fading_out = np.concatenate([self._fading_out, middles[..., hop:]], axis=1)
        self._fading_out, fading_out = fading_out[:, -1:], fading_out[:, :-1]
        # The very first fade-in lies before the start of the speech.
        fading_in = middles[:, middles.shape[1] - fading_out.shape[1] :, :hop]
        return np.asarray((fading_out + fading_in).reshape(len(held), -1), np.float32)

    def flush(self) -> Frames:
        """Return what was held back."""
        owed = self._held.shape[1] - self._hop * (2 - self._fading_out.shape[1])
        return self.feed(np.zeros((len(self._held), 4 * self._hop), np.float32))[:, :owed]

    def _correction(self, blocks: NDArray[np.float64]) -> NDArray[np.float64]:
        """Return each block's gain at each frequency, by linear prediction."""
        flattened = (blocks - PRE_EMPHASIS * np.roll(blocks, 1, axis=1)) * self._window
        likeness = np.fft.irfft(np.abs(np.fft.rfft(flattened)) ** 2)[:, : len(self._blur)]
        likeness *= self._blur
        likeness[:, 0] = likeness[:, 0] * 1.0001 + 1  # A little noise keeps silence solvable.
        weights = np.linalg.solve(likeness[:, self._toeplitz], likeness[:, 1:, None])[..., 0]
        inverse = np.concatenate([np.ones((len(blocks), 1)), -weights], axis=1)
        now, before = (
            np.abs(np.einsum("bl,lf->bf", inverse, grid))
            for grid in (self._as_it_is, self._as_it_was)
        )
        gains = (now / before).clip(1 / MOST_CORRECTION, MOST_CORRECTION)
        # Only the colour is to change, and not the level.
        power = np.abs(np.fft.rfft(blocks * self._window)) ** 2 + 1
        level = np.sqrt(power.sum(axis=1) / (power * gains**2).sum(axis=1))
        return np.asarray(gains * level[:, None], np.float64)
