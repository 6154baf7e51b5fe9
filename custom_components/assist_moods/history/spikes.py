"""A layer of leaky integrate-and-fire units, one for each emotion, that spike on salience."""

from dataclasses import dataclass, field
from math import exp
from typing import Final

from ..character.emotion import Emotion

VALENCE: Final = {
    Emotion.JOY: 1.0,
    Emotion.CALM: 0.5,
    Emotion.CURIOSITY: 0.3,
    Emotion.SURPRISE: 0.0,
    Emotion.FRUSTRATION: -0.5,
    Emotion.SADNESS: -0.7,
    Emotion.FEAR: -0.7,
    Emotion.ANGER: -1.0,
}

THRESHOLD: Final = 1.0
LEAK_SECONDS: Final = 600.0
HABITUATION_SECONDS: Final = 3600.0
STRENGTH_WEIGHT: Final = 1.0
NOVELTY_WEIGHT: Final = 0.6
CHANGE_WEIGHT: Final = 0.6


@dataclass(slots=True)
class SpikingLayer:
    """A strong, new or sudden cue fires its unit at once; faint ones must add up."""

    potentials: dict[Emotion, float] = field(default_factory=dict)
    familiarity: dict[Emotion, float] = field(default_factory=dict)
    valence: float = 0.0
    """That of the last cue, fading."""

    def pass_time(self, seconds: float) -> None:
        """Leak."""
        leak, forgetting = exp(-seconds / LEAK_SECONDS), exp(-seconds / HABITUATION_SECONDS)
        self.potentials = {unit: value * leak for unit, value in self.potentials.items()}
        self.familiarity = {unit: value * forgetting for unit, value in self.familiarity.items()}
        self.valence *= forgetting

    def stimulate(self, emotion: Emotion, strength: float) -> bool:
        """Take a cue of strength 0 to 1, and return whether its unit fired."""
        if emotion not in VALENCE:
            return False
        familiarity = self.familiarity.get(emotion, 0.0)
        novelty = 1 / (1 + familiarity)
        change = abs(VALENCE[emotion] - self.valence) / 2
        salience = strength * (STRENGTH_WEIGHT + NOVELTY_WEIGHT * novelty + CHANGE_WEIGHT * change)
        potential = self.potentials.get(emotion, 0.0) + salience
        fired = potential >= THRESHOLD
        self.potentials[emotion] = 0.0 if fired else potential
        self.familiarity[emotion] = familiarity + strength
        self.valence = VALENCE[emotion]
        return fired
