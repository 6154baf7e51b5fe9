"""Lengthen the pauses in speech as it arrives."""

from typing import Final

import numpy as np

from .resample import Frames

STEP_S: Final = 0.01
# Longer than the silence before a "p" or a "t".
PAUSE_STEPS: Final = 14
# As a share of the highest sample so far.
QUIET: Final = 0.03


class Pauses:
    """Adds silence to each pause that more speech follows, and so none at either end."""

    def __init__(self, rate: int, channels: int, seconds: float) -> None:
        """Take the length to add."""
        self._step = round(STEP_S * rate)
        self._extra: Frames = np.zeros((channels, round(seconds * rate)), np.float32)
        self._rest = self._extra[:, :0]
        # Kept back until the speech goes on, since the soft start of a word may be in it.
        self._pause: list[Frames] = []
        self._quiet_steps = 0
        self._peak = 0.0
        self._has_spoken = False

    def feed(self, frames: Frames) -> Frames:
        """Take samples, and return those that are settled."""
        held = np.concatenate([self._rest, frames], axis=1)
        whole = held.shape[1] - held.shape[1] % self._step
        played, self._rest = [held[:, :0]], held[:, whole:]
        for at in range(0, whole, self._step):
            step = held[:, at : at + self._step]
            level = float(np.abs(step).max())
            self._peak = max(self._peak, level)
            if level > QUIET * self._peak:
                played += [self._extra, *self._pause, step] if self._pause else [step]
                self._pause, self._quiet_steps, self._has_spoken = [], 0, True
            else:
                self._quiet_steps += self._has_spoken
                (self._pause if self._quiet_steps > PAUSE_STEPS else played).append(step)
        return np.concatenate(played, axis=1)

    def flush(self) -> Frames:
        """Return what was held back."""
        return np.concatenate([*self._pause, self._rest], axis=1)
