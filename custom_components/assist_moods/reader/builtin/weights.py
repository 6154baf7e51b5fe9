"""The built-in reader's trained weights, and the file that holds them.

The file is zlib-compressed: one line of JSON, the sorted feature hashes as little-endian 32-bit
integers, then for each feature one signed byte per question.
"""

from array import array
from bisect import bisect_left
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import asdict, dataclass
import json
import math
import struct
from typing import Self
import zlib

from .features import Lexicon

_VERSION = 1


@dataclass(frozen=True, slots=True)
class Question:
    """One yes-or-no question about a message, answered by logistic regression."""

    bias: float
    scale: float
    """What one step of a stored byte is worth."""
    threshold: float
    """The probability from which the answer is yes."""
    sure: float
    """The probability from which it is surely yes."""


@dataclass(frozen=True, slots=True)
class Weights:
    """Everything that training produces. The lexicons are here so that they can't drift apart."""

    questions: Mapping[str, Question]
    lexicons: Mapping[str, Lexicon]
    hashes: Sequence[int]
    rows: bytes

    @classmethod
    def from_bytes(cls, packed: bytes) -> Self:
        """Read a weights file. Raise ValueError if it is damaged or of another version."""
        try:
            line, _, body = zlib.decompress(packed).partition(b"\n")
        except zlib.error as error:
            raise ValueError(f"The reader's weights are damaged: {error}") from error
        header = json.loads(line)
        if header["version"] != _VERSION:
            raise ValueError(f"The reader's weights are version {header['version']}")
        layout = struct.Struct(f"<{header['features']}I")
        return cls(
            questions={name: Question(**fields) for name, fields in header["questions"].items()},
            lexicons={
                language: {phrase: kind for kind, phrases in kinds.items() for phrase in phrases}
                for language, kinds in header["lexicons"].items()
            },
            hashes=array("I", layout.unpack_from(body)),
            rows=body[layout.size :],
        )

    def to_bytes(self) -> bytes:
        """Return the weights file."""
        lexicons: dict[str, dict[str, list[str]]] = {language: {} for language in self.lexicons}
        for language, lexicon in self.lexicons.items():
            for phrase, kind in sorted(lexicon.items()):
                lexicons[language].setdefault(kind, []).append(phrase)
        header = {
            "version": _VERSION,
            "features": len(self.hashes),
            "questions": {name: asdict(question) for name, question in self.questions.items()},
            "lexicons": lexicons,
        }
        hashes = struct.pack(f"<{len(self.hashes)}I", *self.hashes)
        return zlib.compress(b"%b\n%b%b" % (json.dumps(header).encode(), hashes, self.rows), 9)

    def answer(self, groups: Iterable[tuple[float, Iterable[int]]]) -> dict[str, float]:
        """Return, for each question, the probability that the answer is yes."""
        width = len(self.questions)
        totals = [0.0] * width
        for value, hashes in groups:
            # With the rows joined, a question's weights are one strided slice, which C sums.
            found = array("b", b"".join(map(self._row, hashes)))
            for column in range(width):
                totals[column] += value * sum(found[column::width])
        return {
            name: (1 + math.tanh((question.bias + question.scale * total) / 2)) / 2
            for (name, question), total in zip(self.questions.items(), totals, strict=True)
        }

    def _row(self, feature: int) -> bytes:
        at = bisect_left(self.hashes, feature)
        if at == len(self.hashes) or self.hashes[at] != feature:
            return b""
        width = len(self.questions)
        return self.rows[at * width : (at + 1) * width]
