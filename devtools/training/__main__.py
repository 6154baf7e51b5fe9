"""`scripts/train --data DIR [--validate]`: train the built-in reader, or cross-validate it."""

import argparse
from collections.abc import Sequence
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from custom_components.assist_moods.reader.builtin import classifier

from .examples import SEED, training_set
from .fitting import THRESHOLDS, Floats, Problem
from .lexicons import load_lexicons
from .sources import Example

_VALIDATED = ("hostile", "amends", "warm", "injection", "personal")


def validate(problem: Problem, examples: Sequence[Example]) -> None:
    """Print how often each question is answered yes, rightly and wrongly, at each threshold."""
    parts = np.array(
        [f"corpus {one.language}" if one.source == "corpus" else one.source for one in examples]
    )
    for question in _VALIDATED:
        odds, truth = problem.validate(question), problem.truth(question)
        thresholds = sorted({0.2, 0.4, 0.5, 0.6, 0.7, *THRESHOLDS[question]})
        print(f"\n{question + ': found / false, %':32}", *(f"{one:13}" for one in thresholds))
        for part in np.unique(parts):
            cells = []
            for threshold in thresholds:
                found, false = (
                    _percent((odds >= threshold)[rows], problem.worth[rows])
                    for rows in ((parts == part) & (truth == answer) for answer in (1, 0))
                )
                cells.append(f"{found:>5} / {false:>5}")
            print(f"{part:32}", *cells)


def _percent(yes: NDArray[np.bool], worth: Floats) -> str:
    return f"{100 * np.average(yes, weights=worth):.1f}" if len(yes) else "-"


def main() -> None:
    """Train, or cross-validate."""
    parser = argparse.ArgumentParser(prog="scripts/train", description="Train the built-in reader.")
    parser.add_argument("--data", type=Path, required=True, help="holds convabuse/ and hwu64/")
    parser.add_argument("--validate", action="store_true", help="cross-validate; write nothing")
    arguments = parser.parse_args()
    for needed in ("convabuse/ConvAbuseEMNLPtrain.csv", "hwu64/general_praise.csv"):
        if not (arguments.data / needed).is_file():
            parser.error(f"{arguments.data} has no {needed}; see docs/reader.md")

    lexicons = load_lexicons()
    examples = training_set(arguments.data, lexicons, SEED)
    print(f"{len(examples):,} examples in {', '.join(lexicons)}", flush=True)
    problem = Problem(examples, lexicons)
    if arguments.validate:
        validate(problem, examples)
        return
    path = Path(classifier.__file__).with_name(classifier.WEIGHTS_FILE)
    print(f"Wrote {path.write_bytes(problem.train().to_bytes()):,} bytes to {path}")


main()
