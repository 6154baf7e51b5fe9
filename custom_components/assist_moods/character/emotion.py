"""The emotions that readers and cameras report, and that the moods file maps to feelings."""

from enum import StrEnum


class Emotion(StrEnum):
    """The emotions that a cue can name."""

    JOY = "joy"
    CALM = "calm"
    CURIOSITY = "curiosity"
    FRUSTRATION = "frustration"
    ANGER = "anger"
    SADNESS = "sadness"
    FEAR = "fear"
    SURPRISE = "surprise"
    NEUTRAL = "neutral"
