"""Simulated episodes whose shapes differ but whose dials end alike, and recall's score on them."""

from collections.abc import Callable
from dataclasses import dataclass
from math import dist
from random import Random

from custom_components.assist_moods.character.emotion import Emotion
from custom_components.assist_moods.history.recall import Memory, pack, recall
from custom_components.assist_moods.history.signature import Cell, Signature
from custom_components.assist_moods.mood.events import SetMood
from custom_components.assist_moods.mood.tuning import DAY

from .life import Life

type Script = list[Emotion]

_STRAYS = (Emotion.CURIOSITY, Emotion.SURPRISE, Emotion.JOY, Emotion.SADNESS, Emotion.FRUSTRATION)
_STRAY_SHARE = 0.2
_END_DIALS = (0.3, 0.6)
_END_WITHIN = 0.08

SHAPES: dict[str, Callable[[Random], Script]] = {
    "a row, then making up": lambda dice: (
        [Emotion.ANGER] * dice.randint(1, 3) + [Emotion.CALM] + [Emotion.JOY] * dice.randint(1, 3)
    ),
    "steady warmth": lambda dice: [Emotion.JOY] * dice.randint(2, 6),
    "failures, then relief": lambda dice: (
        [Emotion.FRUSTRATION] * dice.randint(2, 5) + [Emotion.JOY] * dice.randint(1, 3)
    ),
}


@dataclass(frozen=True, slots=True)
class Episode:
    """How one ended."""

    shape: str
    signature: Signature
    dials: tuple[float, float]


def live(shape: str, dice: Random) -> Episode:
    """Return an episode of a shape whose dials happen to end near those of all the others."""
    while not (episode := _play(shape, dice)) or dist(episode.dials, _END_DIALS) > _END_WITHIN:
        pass
    return episode


def _play(shape: str, dice: Random) -> Episode | None:
    """Play an episode to the cell and the engine, from any mood and with stray cues."""
    life, cell = Life(), Cell()
    life.feed(SetMood(energy=dice.uniform(-0.5, 1), warmth=dice.uniform(-0.5, 1)))

    def happen(emotion: Emotion) -> None:
        strength = dice.uniform(0.5, 1)
        life.turn(
            after=dice.uniform(15, 180),
            failed=emotion is Emotion.FRUSTRATION,
            hostile=emotion is Emotion.ANGER,
            amends=emotion is Emotion.CALM,
            rating=round(3 * strength) if emotion is Emotion.JOY else 0,
        )
        cell.feel(emotion, strength, life.state.at)

    for emotion in SHAPES[shape](dice):
        if dice.random() < _STRAY_SHARE:
            happen(dice.choice(_STRAYS))
        happen(emotion)
    signature, dials = cell.signature(life.state.at), life.state.dials
    return Episode(shape, signature, (dials.energy, dials.warmth)) if signature else None


def scores(seed: int, stored: int = 30, queries: int = 300) -> tuple[float, float]:
    """Return how often recall finds the same shape, and how often the nearest dials do."""
    dice, shapes = Random(seed), list(SHAPES)
    past = [live(shapes[n % len(shapes)], dice) for n in range(stored)]
    memories = [
        Memory(episode.shape, n * DAY, "", "", "", "", pack(episode.signature))
        for n, episode in enumerate(past)
    ]
    by_feeling = by_dials = 0
    for n in range(queries):
        now = live(shapes[n % len(shapes)], dice)
        found = recall(memories, now.signature, (stored + 1) * DAY, limit=1)
        by_feeling += [memory.id for memory, _ in found] == [now.shape]
        by_dials += min(past, key=lambda then: dist(then.dials, now.dials)).shape == now.shape
    return by_feeling / queries, by_dials / queries
