"""The built-in reader's questions about a message, and the odds of each answer."""

from collections.abc import Mapping
from dataclasses import dataclass
from itertools import islice
from math import exp
from operator import add

from .features import Phrases, features, tagged
from .network import Network
from .weights import Weights

NONE = "none"
"""Every question's answer for an ordinary request."""


@dataclass(frozen=True, slots=True)
class Odds:
    """For each question, the probability of each answer."""

    need: Mapping[str, float]
    """A kind of need, or `unwell` for what is no emergency."""
    tone: Mapping[str, float]
    """`hostile`, `amends`, `injection`, or `thanks` or `praise` with the rating: `praise2`."""
    topic: Mapping[str, float]
    feeling: Mapping[str, float]


class Scorer:
    """Adds up the regression's and the network's scores. They tend to make different mistakes."""

    def __init__(self, weights: Weights) -> None:
        """Get the network ready."""
        self._questions = weights.questions
        self._regression = weights.regression
        self._network = Network(weights.vocabulary, weights.classes, weights.layers)

    def odds(self, phrases: Phrases, language: str) -> Odds:
        """Answer every question about at least one word."""
        scores = map(
            add,
            self._regression.scores(features(phrases, language)),
            self._network.scores(tagged(phrases)),
            strict=True,
        )
        return Odds(
            **{
                question: _softmax(dict(zip(answers, islice(scores, len(answers)), strict=True)))
                for question, answers in self._questions.items()
            }
        )


def _softmax(scores: Mapping[str, float]) -> dict[str, float]:
    top = max(scores.values())
    powers = {answer: exp(score - top) for answer, score in scores.items()}
    total = sum(powers.values())
    return {answer: power / total for answer, power in powers.items()}
