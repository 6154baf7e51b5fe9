"""A liquid time-constant cell, whose state is the signature of how the last while has felt.

Each neuron follows dx/dt = -x / tau + f(t) * (A - x). The synaptic drive f comes as spikes, so the
equation is solved exactly, with no time step: between spikes x decays, and a spike moves it a share
of the way to its synapse's A. A is 1 for the neuron's own emotion and 0 for one of the other
valence, which thus shortens the neuron's time constant. That is how the order of things shows.
"""

from collections.abc import Sequence
from math import exp, hypot
from statistics import fmean
from typing import Final

from ..character.emotion import Emotion
from .spikes import VALENCE, SpikingLayer

# For each time constant in seconds, the weights of an exciting and of an opposing spike.
SCALES: Final = {300.0: (0.9, 0.9), 1200.0: (0.6, 0.3), 3600.0: (0.4, 0.0)}
SIZE: Final = len(VALENCE) * len(SCALES)
_FAINTEST: Final = 0.05

type Signature = tuple[float, ...]
"""Centred and of length one, so that the dot product of two is their correlation."""


class Cell:
    """Turns cues into a signature."""

    def __init__(self) -> None:
        """Start with nothing felt."""
        self._layer = SpikingLayer()
        self._neurons = {(emotion, tau): 0.0 for emotion in VALENCE for tau in SCALES}
        self._at: float | None = None

    def feel(self, emotion: Emotion, strength: float, now: float) -> bool:
        """Take a cue, and return whether it was salient."""
        self._pass_time(now)
        if not self._layer.stimulate(emotion, strength):
            return False
        for (own, tau), x in self._neurons.items():
            exciting, opposing = SCALES[tau]
            if own is emotion:
                self._neurons[own, tau] = 1 - (1 - x) * exp(-exciting)
            elif VALENCE[own] * VALENCE[emotion] < 0:
                self._neurons[own, tau] = x * exp(-opposing)
        return True

    def signature(self, now: float) -> Signature | None:
        """Return how the last while has felt, or None if nothing has been felt in it."""
        self._pass_time(now)
        state = list(self._neurons.values())
        return normalised(state) if max(state) >= _FAINTEST else None

    def _pass_time(self, now: float) -> None:
        elapsed = 0.0 if self._at is None else max(0.0, now - self._at)
        self._at = now
        self._layer.pass_time(elapsed)
        for (emotion, tau), x in self._neurons.items():
            self._neurons[emotion, tau] = x * exp(-elapsed / tau)


def normalised(state: Sequence[float]) -> Signature:
    """Centre and scale a state."""
    mean = fmean(state)
    length = hypot(*(x - mean for x in state)) or 1.0
    return tuple((x - mean) / length for x in state)
