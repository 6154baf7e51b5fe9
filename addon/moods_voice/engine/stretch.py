"""Change the length of finished speech without changing its pitch."""

import numpy as np

from .runtime import Floats

_HOP_SECONDS = 0.015
_SEARCH_SECONDS = 0.008
"""To either side, which together cover one period of the deepest voice."""


def stretched(samples: Floats, rate: int, stretch: float) -> Floats:
    """Return the speech `stretch` times as long, by overlapping grains that line up (WSOLA)."""
    if stretch == 1:
        return samples
    hop, search = round(rate * _HOP_SECONDS), round(rate * _SEARCH_SECONDS)
    grain, length = 2 * hop, round(len(samples) * stretch)
    fade = np.hanning(grain + 1)[:grain].astype(np.float32)
    source = np.pad(samples, (hop + search, 4 * grain + search))
    output = np.zeros(length + 2 * grain, np.float32)

    follows = search
    for position in range(0, length + hop, hop):
        earliest = round(position / stretch)
        start = follows
        # Carrying straight on leaves the waveform untouched, so jump only when it has drifted.
        if not earliest <= follows <= earliest + 2 * search:
            candidates = source[earliest : earliest + 2 * search + grain]
            likeness = np.correlate(candidates, source[follows : follows + grain] * fade)
            start = earliest + int(likeness.argmax())
        output[position : position + grain] += source[start : start + grain] * fade
        follows = start + hop
    return output[hop : hop + length]
