"""Change the speed and the pitch of speech independently, as it arrives.

Resampling moves the pitch, and the length with it. Splicing then puts the length where it
belongs. A subtle tint needs a splice only about every tenth of a second.
"""

from typing import Final

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view
from numpy.typing import NDArray

type Frames = NDArray[np.float32]
"""Samples, one row to a channel."""

# A splice skips or repeats whole periods of a voice between 60 and 400 Hz.
SHORTEST_JUMP_S: Final = 1 / 400
LONGEST_JUMP_S: Final = 1 / 60
CROSSFADE_S: Final = 0.015
# About half a usual jump, so that the speech runs early as often as late.
SLACK_S: Final = 0.004

TAPS: Final = 16
PHASES: Final = 1024


def _sinc_kernels() -> Frames:
    """Return an interpolating kernel for each fraction of a sample."""
    distance = np.arange(TAPS) - (TAPS // 2 - 1) - np.arange(PHASES)[:, None] / PHASES
    window = np.i0(6 * np.sqrt(1 - (2 * distance / TAPS) ** 2))
    # Cut off a little early, since raising the pitch folds the very top back down.
    kernels = np.sinc(0.95 * distance) * window
    return np.asarray(kernels / kernels.sum(axis=1, keepdims=True), np.float32)


KERNELS: Final = _sinc_kernels()


class Splicer:
    """Make speech `stretch` times as long, at the same pitch."""

    def __init__(self, rate: int, channels: int, stretch: float) -> None:
        """Take the stream's format, and the factor on its length."""
        self._drift = abs(stretch - 1) / stretch
        self._direction = -1 if stretch > 1 else 1
        # A jump must at least make up for the drift during its own crossfade.
        self._shortest = round(max(SHORTEST_JUMP_S, self._drift * CROSSFADE_S) * rate)
        self._longest = round(LONGEST_JUMP_S * rate)
        self._fade = np.linspace(0, 1, round(CROSSFADE_S * rate), dtype=np.float32)
        # Of two jumps that fit alike, the shorter disturbs the rhythm less.
        self._preference = np.linspace(1, 0.9, self._longest - self._shortest + 1)
        # What was played last stays in front of what is still to play, to jump back into.
        self._held: Frames = np.zeros((channels, self._longest), np.float32)
        # Frames to play before the speech is off its schedule by the whole slack.
        self._due = SLACK_S * rate / self._drift if self._drift else np.inf

    def feed(self, frames: Frames) -> Frames:
        """Take samples, and return those that are settled."""
        held = np.concatenate([self._held, frames], axis=1)
        at, fade = self._longest, len(self._fade)
        lookahead = fade + (self._longest if self._direction > 0 else 0)
        played = []
        while True:
            untouched = int(min(max(self._due, 0), held.shape[1] - at))
            played.append(held[:, at : at + untouched])
            at += untouched
            self._due -= untouched
            if held.shape[1] - at < lookahead:
                break
            jump = self._best_jump(held, at)
            to = at + self._direction * jump
            leaving, arriving = held[:, at : at + fade], held[:, to : to + fade]
            played.append(leaving + (arriving - leaving) * self._fade)
            at = to + fade
            self._due += jump / self._drift - fade
        self._held = held[:, at - self._longest :]
        return np.concatenate(played, axis=1)

    def flush(self) -> Frames:
        """Return what was held back."""
        return self._held[:, self._longest :]

    def _best_jump(self, held: Frames, at: int) -> int:
        """Return how far away the speech looks most as it does here."""
        fade = len(self._fade)
        first, last = sorted(at + self._direction * n for n in (self._shortest, self._longest))
        here = held[:, at : at + fade].sum(axis=0, dtype=np.float64)
        there = held[:, first : last + fade].sum(axis=0, dtype=np.float64)
        energy = np.correlate(there**2, np.ones(fade))
        likeness = np.correlate(there, here) / np.sqrt(energy + 1)
        return self._shortest + int((likeness[:: self._direction] * self._preference).argmax())


class Resampler:
    """Play speech `step` times as fast, and so as high."""

    def __init__(self, channels: int, step: float) -> None:
        """Take the number of channels, and the factor on the speed."""
        self._step = step
        self._held: Frames = np.zeros((channels, TAPS // 2 - 1), np.float32)
        self._at = 0.0

    def feed(self, frames: Frames) -> Frames:
        """Take samples, and return those that are settled."""
        held = np.concatenate([self._held, frames], axis=1)
        count = int((held.shape[1] - TAPS - self._at) // self._step) + 1
        if count <= 0:
            self._held = held
            return held[:, :0]
        positions = self._at + self._step * np.arange(count)
        starts, phases = np.divmod((positions * PHASES).astype(np.intp), PHASES)
        windows = sliding_window_view(held, TAPS, axis=1)[:, starts]
        used, self._at = divmod(self._at + self._step * count, 1)
        self._held = held[:, int(used) :]
        played: Frames = np.einsum("cft,ft->cf", windows, KERNELS.take(phases, axis=0))
        return played

    def flush(self) -> Frames:
        """Return what was held back."""
        return self.feed(np.zeros((len(self._held), TAPS // 2), np.float32))
