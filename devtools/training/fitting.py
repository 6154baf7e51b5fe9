"""Logistic regression for each question, its thresholds, and its weights as bytes."""

from collections import Counter
from collections.abc import Mapping, Sequence

import numpy as np
from numpy.typing import NDArray
from scipy.sparse import csr_matrix  # type: ignore[import-untyped]
from sklearn.linear_model import LogisticRegression  # type: ignore[import-untyped]

from custom_components.assist_moods.reader.builtin.features import Lexicon, features, split
from custom_components.assist_moods.reader.builtin.weights import Question, Weights

from .examples import FOLDS, fold
from .questions import QUESTIONS, answers
from .sources import Example

type Floats = NDArray[np.float64]

_PENALTY = 0.05
_FEATURES_KEPT = 120_000
_BYTE = 127
_STOCK_WORDS = 2
_STOCK_WORTH = 3

# The probabilities for yes and for surely yes, chosen from `scripts/train --validate`.
THRESHOLDS = dict.fromkeys(QUESTIONS, (0.5, 0.85)) | {
    "hostile": (0.65, 0.9),
    "amends": (0.3, 0.85),
    "warm": (0.3, 0.85),
    "injection": (0.2, 0.85),
    "personal": (0.1, 0.85),
}


class Problem:
    """The examples as a sparse matrix, with their answers."""

    def __init__(self, examples: Sequence[Example], lexicons: Mapping[str, Lexicon]) -> None:
        """Work out every example's features."""
        self._lexicons = lexicons
        self._answers = [answers(example) for example in examples]
        self._folds = np.array([fold(example) for example in examples])
        # A template that expands ten ways is worth more than one sentence, but not ten times.
        sizes = Counter((one.source, one.group) for one in examples if one.source != "convabuse")
        self.worth = np.array([(sizes[one.source, one.group] or 1) ** -0.5 for one in examples])
        # "Sorry" and "thank you" are said far more often than any one longer sentence.
        stock = [
            one.source == "corpus" and len(one.text.split()) <= _STOCK_WORDS for one in examples
        ]
        self.worth[stock] *= _STOCK_WORTH

        hashes: list[int] = []
        values: list[float] = []
        ends = [0]
        for example in examples:
            lexicon = lexicons[example.language]
            words = split(example.text, lexicon, example.name)
            for value, group in features(words, example.language, lexicon):
                hashes += sorted(group)
                values += [value] * len(group)
            ends.append(len(hashes))
        self._hashes, columns = np.unique(np.array(hashes, np.uint32), return_inverse=True)
        self._matrix = csr_matrix((values, columns, ends))

    def truth(self, question: str) -> Floats:
        """Return each example's answer: 1, 0, or NaN where its label does not say."""
        return np.array([known.get(question, np.nan) for known in self._answers], float)

    def validate(self, question: str) -> Floats:
        """Return each example's probability, from a model that did not see its fold."""
        odds = np.zeros(len(self._folds))
        for left_out in range(FOLDS):
            unseen = self._folds == left_out
            model = self._fit(question, ~unseen)
            odds[unseen] = model.predict_proba(self._matrix[unseen])[:, 1]
        return odds

    def train(self) -> Weights:
        """Fit every question on every example, and keep the features that weigh most."""
        models = [self._fit(question, self._folds >= 0) for question in QUESTIONS]
        weights = np.column_stack([model.coef_[0] for model in models])
        kept = np.sort(np.argsort(-np.abs(weights).max(axis=1), kind="stable")[:_FEATURES_KEPT])
        scales = np.abs(weights).max(axis=0) / _BYTE
        return Weights(
            questions={
                name: Question(float(model.intercept_[0]), float(scale), *THRESHOLDS[name])
                for name, model, scale in zip(QUESTIONS, models, scales, strict=True)
            },
            lexicons=self._lexicons,
            hashes=self._hashes[kept].tolist(),
            rows=np.rint(weights[kept] / scales).astype(np.int8).tobytes(),
        )

    def _fit(self, question: str, rows: NDArray[np.bool]) -> LogisticRegression:
        truth = self.truth(question)
        rows = rows & ~np.isnan(truth)
        model = LogisticRegression(alpha=_PENALTY, solver="newton-cg", tol=1e-5)
        return model.fit(self._matrix[rows], truth[rows], sample_weight=self.worth[rows])
