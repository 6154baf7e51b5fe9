"""The satellite's own two sounds."""

import numpy as np

from .speaker import RATE


def _notes(*notes: tuple[float, float], volume: float) -> bytes:
    """Return bell-like notes, each given as hertz and seconds."""
    parts = []
    for hertz, seconds in notes:
        time = np.arange(round(seconds * RATE)) / RATE
        envelope = np.minimum(time / 0.005, 1) * (1 - time / seconds) ** 2
        parts.append(envelope * np.sin(2 * np.pi * hertz * time))
    return np.asarray(np.concatenate(parts) * volume * 32767, "<i2").tobytes()


# Short, because the microphone is open and hears it.
WAKE = _notes((660, 0.06), (990, 0.1), volume=0.3)
RING = _notes((880, 0.2), (1109, 0.2), (1319, 0.6), volume=0.7)
