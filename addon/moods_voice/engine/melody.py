"""Move the melody of speech, and widen or flatten it, leaving the formants where they are.

Voiced speech is a train of pulses, each ringing with the formants. Cutting it into one grain for
each pulse, and laying those closer together or further apart, changes only the pitch (PSOLA).
"""

from collections import deque
from dataclasses import dataclass
import math
from statistics import median

import numpy as np

from .runtime import Floats

_LOWEST_HERTZ, _HIGHEST_HERTZ = 60, 500
_UNVOICED_STEP_SECONDS = 0.005
_VOICED = 0.55
"""How like itself, one period later, a sound must be to have a pitch."""
_NEARLY_BEST = 0.85
"""Two periods are as alike as one, so the shortest lag that comes this close to the best wins."""
_WIDEST_SWING = 8
"""Semitones from the usual pitch. What seems further out is mostly a creak."""
_SMOOTHING = 0.6


def usual_hertz(samples: Floats, rate: int) -> float:
    """Return the median pitch of some speech."""
    longest = rate // _LOWEST_HERTZ
    periods = [
        _period(samples, at, rate // _HIGHEST_HERTZ, longest)
        for at in range(2 * longest, len(samples) - 2 * longest, longest)
    ]
    return rate / median(list(filter(None, periods)) or [longest / 3])


@dataclass(frozen=True, slots=True)
class _Grain:
    """The sound around one pulse, fading in from the pulse before and out towards the next."""

    at: int
    before: int
    after: int
    samples: Floats
    ratio: float
    """The factor on its pitch."""


class Melody:
    """Changes one sentence as it arrives, holding back about five periods of it."""

    def __init__(self, rate: int, hertz: float, lift: float, width: float) -> None:
        """Take the voice's usual pitch, the semitones to add, and the factor on its swings."""
        self._usual, self._lift, self._width = rate / hertz, lift, width
        self._shortest = round(max(self._usual / 2.2, rate / _HIGHEST_HERTZ))
        self._longest = round(min(self._usual * 1.8, rate / _LOWEST_HERTZ))
        self._step = round(rate * _UNVOICED_STEP_SECONDS)
        # Places count from the start of this margin of silence.
        self._margin = 2 * self._longest
        self._input: Floats = np.zeros(self._margin, np.float32)
        self._output = self._input.copy()
        self._grains: deque[_Grain] = deque()
        self._pulse, self._gap = self._margin, self._step
        self._swing: float | None = None
        self._next_out = float(self._margin)
        self._sent = self._margin

    def process(self, samples: Floats, *, last: bool) -> Floats:
        """Return the samples that are settled: all of them, if these are the last."""
        end = len(self._input) + len(samples)
        added = np.pad(samples, (0, 4 * self._margin * last))
        self._input = np.concatenate([self._input, added])
        self._output = np.pad(self._output, (0, len(added)))
        while self._pulse + self._margin < len(self._input):
            self._grains.append(self._cut_grain())
        while len(self._grains) > 1:
            grain, following = self._grains[0], self._grains[1]
            if self._next_out > (grain.at + following.at) / 2:
                self._grains.popleft()
                continue
            start = round(self._next_out) - grain.before
            self._output[start : start + len(grain.samples)] += grain.samples
            self._next_out += grain.after / grain.ratio
        settled = end if last else max(self._sent, int(self._next_out) - self._margin)
        ready, self._sent = self._output[self._sent : settled], settled
        return ready

    def _cut_grain(self) -> _Grain:
        at, before, ratio = self._pulse, self._gap, 1.0
        if period := _period(self._input, at, self._shortest, self._longest):
            # Each step is one period, nudged towards the pulse: at once when the voice begins.
            nudge = _to_pulse(self._input, at, period)
            most = period / 2 if self._swing is None else period / 12
            after = period + round(min(max(nudge, -most), most))
            swing = min(max(12 * math.log2(self._usual / period), -_WIDEST_SWING), _WIDEST_SWING)
            if self._swing is not None:
                swing = self._swing + _SMOOTHING * (swing - self._swing)
            self._swing = swing
            ratio = 2 ** ((self._lift + (self._width - 1) * swing) / 12)
        else:
            after, self._swing = self._step, None
        phases = np.concatenate([np.arange(-before, 0) / before, np.arange(after) / after])
        # More grains a second would also be louder.
        fade = np.cos(phases * np.pi / 2) ** 2 / math.sqrt(ratio)
        self._pulse, self._gap = at + after, after
        samples = (self._input[at - before : at + after] * fade).astype(np.float32)
        return _Grain(at, before, after, samples, ratio)


def _period(samples: Floats, at: int, shortest: int, longest: int) -> int | None:
    """Return the samples after which the sound at this place repeats, if it does."""
    start, size = at - longest * 3 // 4, longest * 3 // 2
    here = samples[start : start + size]
    later = samples[start + shortest : start + longest + size]
    sums = np.cumsum(later**2, dtype=np.float64)
    energy = sums[size - 1 :] - np.concatenate([[0], sums[:-size]])
    likeness = np.correlate(later, here) / np.sqrt(energy * float(here @ here) + 1e-9)
    inner = likeness[1:-1]
    good = inner >= max(_VOICED, _NEARLY_BEST * inner.max())
    peaks = np.flatnonzero(good & (inner >= likeness[:-2]) & (inner > likeness[2:]))
    return shortest + 1 + int(peaks[0]) if len(peaks) else None


def _to_pulse(samples: Floats, at: int, period: int) -> float:
    """Return how far from this place the energy of its period is centred."""
    turns = np.arange(-period, period) / period
    weights = samples[at - period : at + period] ** 2 * np.cos(turns * np.pi / 2) ** 2
    return float(np.angle((weights * np.exp(2j * np.pi * turns)).sum())) / (2 * np.pi) * period
