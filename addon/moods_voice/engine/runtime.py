"""How we run onnxruntime, and what we hand to it."""

from dataclasses import dataclass
from pathlib import Path

import numpy as np
from numpy.typing import NDArray
from onnxruntime import InferenceSession, SessionOptions

type Floats = NDArray[np.float32]
type Feed = dict[str, Floats | NDArray[np.int64]]


@dataclass(frozen=True, slots=True)
class Scales:
    """Piper's three settings, in the order in which its models take them."""

    noise: float
    length: float
    noise_w: float


def open_session(model: Path, *, cuda: bool = False) -> InferenceSession:
    """Load a model for many short runs on inputs of ever different lengths."""
    options = SessionOptions()
    options.enable_mem_pattern = False
    # Spinning speeds up a run of many small steps. Between runs it would take the cores from the
    # next part of the voice.
    options.add_session_config_entry("session.force_spinning_stop", "1")
    gpu = ("CUDAExecutionProvider", {"cudnn_conv_algo_search": "HEURISTIC"})
    return InferenceSession(model, options, providers=[gpu if cuda else "CPUExecutionProvider"])


def piper_feed(ids: list[int], scales: Scales, speaker: int | None = None) -> Feed:
    """Return the inputs of a Piper model."""
    feed: Feed = {
        "input": np.array([ids], np.int64),
        "input_lengths": np.array([len(ids)], np.int64),
        "scales": np.array([scales.noise, scales.length, scales.noise_w], np.float32),
    }
    if speaker is not None:
        feed["sid"] = np.array([speaker], np.int64)
    return feed
