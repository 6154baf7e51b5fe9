"""The half of the built-in reader that knows meanings: a small convolutional network.

Each filter looks at three neighbouring words and keeps its best match in the message. Two dense
layers turn those matches into a score for every answer.

Plain Python would be too slow for this, so a whole row of weights is packed into one long integer,
a lane of bits for each weight. Adding two such integers adds every lane at once, in C.
"""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from functools import reduce
from itertools import batched, compress, product
from math import sumprod
from operator import getitem
from struct import Struct

from .vocabulary import LEVELS, Vocabulary

WINDOW = 3
START, END = "^", "$"
"""The classes of the wordless places before and after a message."""

_INPUT_STEPS = 4095


@dataclass(frozen=True, slots=True)
class Matrix:
    """A layer's trained weights as whole numbers, a row for each input."""

    weights: Sequence[int]
    step: float
    """What one step of a weight is worth."""
    biases: Sequence[float]


class _Lanes:
    """Packs signed numbers side by side in one integer. Training keeps every sum within a lane."""

    def __init__(self, count: int, code: str) -> None:
        self._layout = Struct(f"<{count}{code}")
        self.bits = 8 * self._layout.size
        # A lane's top bit is kept free for `largest`.
        self._top = self.bits // count - 1
        self._tops = self._join([1 << self._top] * count)
        self.middle = 1 << self._top - 1
        self.offset = self._join([self.middle] * count)
        """Added to a packed number, it makes every lane positive, so that lanes can be cut out."""

    def pack(self, values: Iterable[int]) -> int:
        return self._join(value + self.middle for value in values) - self.offset

    def unpack(self, raised: int) -> tuple[int, ...]:
        """Return the lanes of a number that includes the offset. Each includes `middle`."""
        return self._layout.unpack(raised.to_bytes(self._layout.size, "little"))

    def largest(self, one: int, other: int) -> int:
        """Return each lane's larger value, of two numbers that include the offset."""
        # The subtraction borrows a lane's top bit where `other` is larger.
        wins = ((one | self._tops) - other) & self._tops
        return other ^ ((one ^ other) & (wins - (wins >> self._top)))

    def _join(self, lanes: Iterable[int]) -> int:
        return int.from_bytes(self._layout.pack(*lanes), "little")


class _Dense:
    """A fully connected layer that rectifies its inputs."""

    def __init__(self, matrix: Matrix) -> None:
        self._step, self._biases = matrix.step, matrix.biases
        self._lanes = _Lanes(width := len(matrix.biases), "I")
        self._rows = [self._lanes.pack(row) for row in batched(matrix.weights, width, strict=True)]

    def __call__(self, inputs: Sequence[float]) -> list[float]:
        unit = max(*inputs, 1.0) / _INPUT_STEPS
        active = [value > 0 for value in inputs]
        steps = [int(value / unit) for value in compress(inputs, active)]
        total = int(sumprod(steps, compress(self._rows, active)))
        sums = self._lanes.unpack(total + self._lanes.offset)
        worth, middle = unit * self._step, self._lanes.middle
        return [(one - middle) * worth + bias for one, bias in zip(sums, self._biases, strict=True)]


class _Filters:
    """The convolution. Its inputs are the dimensions of a word's vector, then the word classes."""

    def __init__(self, matrix: Matrix, classes: Sequence[str]) -> None:
        self._step, self._biases = matrix.step, matrix.biases
        self._lanes = _Lanes(width := len(matrix.biases), "H")
        window = _Lanes(WINDOW * width, "H")
        rows = [window.pack(row) for row in batched(matrix.weights, WINDOW * width, strict=True)]
        self._empty = window.offset
        self._classes = dict(zip(classes, rows[-len(classes) :], strict=True))
        # A hexadecimal digit of a vector holds two dimensions. Their 16 sums are made in advance.
        self._digits: list[Mapping[str, int]] = [
            {
                f"{digit:x}": high * first + low * second
                for digit, (high, low) in enumerate(product(LEVELS, repeat=2))
            }
            for first, second in batched(rows[: -len(classes)], 2, strict=True)
        ]

    def __call__(self, words: Iterable[tuple[bytes, str]]) -> list[float]:
        lanes = self._lanes
        oldest, fresh = (1 << lanes.bits) - 1, lanes.offset << (WINDOW - 1) * lanes.bits
        # Three windows are open at a time. Each word adds to all of them and completes the oldest.
        windows, matches = self._empty, []
        for vector, classes in [(b"", START), *words, (b"", END)]:
            windows = (windows >> lanes.bits) + fresh
            windows = sum(map(getitem, self._digits, vector.hex(), strict=False), windows)
            windows = sum(map(self._classes.__getitem__, classes.split()), windows)
            matches.append(windows & oldest)
        best = lanes.unpack(reduce(lanes.largest, matches[WINDOW - 1 :]))
        return [
            (one - lanes.middle) * self._step + bias
            for one, bias in zip(best, self._biases, strict=True)
        ]


class Network:
    """The layers, ready to run."""

    def __init__(
        self, vocabulary: Vocabulary, classes: Sequence[str], layers: Sequence[Matrix]
    ) -> None:
        """Pack the filters and the dense layers after them."""
        self._vocabulary = vocabulary
        self._filters = _Filters(layers[0], classes)
        self._dense = [_Dense(matrix) for matrix in layers[1:]]

    def scores(self, words: Iterable[tuple[str, str]]) -> list[float]:
        """Return a score for every answer, given at least one word, each with its classes."""
        values = self._filters((self._vocabulary.vector(word), classes) for word, classes in words)
        for layer in self._dense:
            values = layer(values)
        return values
