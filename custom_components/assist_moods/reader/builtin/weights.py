"""The built-in reader's trained weights, and the file that holds them.

The file is zlib-compressed: one line of JSON, then the tables whose sizes that line gives, as
little-endian integers. It holds no code.
"""

from array import array
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from io import BytesIO
import json
from typing import Self
import zlib

from .features import Lexicon
from .network import Matrix
from .regression import Regression
from .vocabulary import Vocabulary

_VERSION = 2


@dataclass(frozen=True, slots=True)
class Weights:
    """Everything that training produces. The lexicons are here so that they can't drift apart."""

    questions: Mapping[str, Sequence[str]]
    """Each question's possible answers, in the order of the scores."""
    lexicons: Mapping[str, Lexicon]
    regression: Regression
    vocabulary: Vocabulary
    classes: Sequence[str]
    """The word classes, in the order of the network's inputs."""
    layers: Sequence[Matrix]

    @classmethod
    def from_bytes(cls, packed: bytes) -> Self:
        """Read a weights file. Raise ValueError if it is damaged or of another version."""
        try:
            file = BytesIO(zlib.decompress(packed))
        except zlib.error as error:
            raise ValueError(f"The reader's weights are damaged: {error}") from error
        header = json.loads(file.readline())
        if header["version"] != _VERSION:
            raise ValueError(f"The reader's weights are version {header['version']}")
        features, starts, entries, words, vectors, *layers = map(file.read, header["sizes"])
        return cls(
            questions=header["questions"],
            lexicons={
                language: {phrase: kind for kind, phrases in kinds.items() for phrase in phrases}
                for language, kinds in header["lexicons"].items()
            },
            regression=Regression(
                array("I", features), array("I", starts), entries, *header["regression"]
            ),
            vocabulary=Vocabulary(array("I", words), vectors),
            classes=header["classes"],
            layers=[
                Matrix(array("h", weights), *rest)
                for weights, rest in zip(layers, header["layers"], strict=True)
            ],
        )

    def to_bytes(self) -> bytes:
        """Return the weights file."""
        lexicons: dict[str, dict[str, list[str]]] = {language: {} for language in self.lexicons}
        for language, lexicon in self.lexicons.items():
            for phrase, kind in sorted(lexicon.items()):
                lexicons[language].setdefault(kind, []).append(phrase)
        tables = [
            array("I", self.regression.hashes).tobytes(),
            array("I", self.regression.starts).tobytes(),
            self.regression.entries,
            array("I", self.vocabulary.hashes).tobytes(),
            self.vocabulary.vectors,
            *(array("h", layer.weights).tobytes() for layer in self.layers),
        ]
        header = {
            "version": _VERSION,
            "sizes": [len(table) for table in tables],
            "questions": self.questions,
            "lexicons": lexicons,
            "regression": [self.regression.step, self.regression.biases],
            "classes": self.classes,
            "layers": [[layer.step, layer.biases] for layer in self.layers],
        }
        return zlib.compress(b"".join([json.dumps(header).encode(), b"\n", *tables]), 9)
