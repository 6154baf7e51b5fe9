"""The network's arithmetic on packed integers, against the same sums done plainly."""

import numpy as np

from custom_components.assist_moods.reader.builtin.network import END, START, WINDOW, Network
from custom_components.assist_moods.reader.builtin.vocabulary import LEVELS
from custom_components.assist_moods.reader.builtin.weights import Weights

WORDS = [("you", "you"), ("zzqx", "_"), ("kitchen", "thing"), ("youre", "you be"), ("oh", "filler")]


def test_packed_sums_equal_plain_ones(weights):
    loaded = Weights.from_bytes(weights)
    filters, *dense = loaded.layers
    rows = np.reshape(filters.weights, (-1, WINDOW, len(filters.biases))) * filters.step

    def inputs(word, classes):
        pairs = np.unpackbits(np.frombuffer(loaded.vocabulary.vector(word), np.uint8))
        vector = np.take(LEVELS, pairs.reshape(-1, 2) @ [2, 1])
        vector = np.pad(vector, (0, len(rows) - len(loaded.classes) - len(vector)))
        return [*vector, *(one in classes.split() for one in loaded.classes)]

    places = np.array([inputs(*word) for word in [("", START), *WORDS, ("", END)]])
    matches = places[2:] @ rows[:, 0] + places[1:-1] @ rows[:, 1] + places[:-2] @ rows[:, 2]
    values = matches.max(0) + filters.biases
    for layer in dense:
        matrix = np.reshape(layer.weights, (len(values), -1)) * layer.step
        values = values.clip(0) @ matrix + layer.biases

    network = Network(loaded.vocabulary, loaded.classes, loaded.layers)
    np.testing.assert_allclose(network.scores(WORDS), values, atol=0.05)
