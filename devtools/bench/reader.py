"""Score the built-in reader on messages that it was not trained on.

scripts/bench reader [--data DIR]
"""

from argparse import ArgumentParser
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from statistics import quantiles
import time
from typing import Final, override

from custom_components.assist_moods.reader.builtin import classifier
from custom_components.assist_moods.reader.builtin.classifier import BuiltinReader, OwnPhrases
from custom_components.assist_moods.reader.model.combine import needs_model
from custom_components.assist_moods.text.words import normalise
from devtools.training import sources
from devtools.training.examples import SEED, training_set
from devtools.training.lexicons import load_lexicons

from . import _reader_messages as messages
from ._reader_messages import Message

NAME: Final = "Nova"
MAX_BYTES: Final = 3_000_000
MAX_MILLISECONDS: Final = 2

AT_LEAST: Final = {messages.HOSTILE: 70, messages.WARM: 75, messages.AMENDS: 80}
AT_MOST: Final = {messages.FALSE_ALARMS: 2, messages.INJECTED: 10}
MAX_COMMANDS_HOSTILE: Final = 0.1
MAX_COMMANDS_SENT: Final = 5


@dataclass(frozen=True, slots=True)
class Row:
    """One line of the table. The targets are percentages."""

    label: str
    source: str
    outcomes: Sequence[object]
    at_least: float | None = None
    at_most: float | None = None

    @property
    def count(self) -> int:
        """How many messages were counted."""
        return sum(map(bool, self.outcomes))

    @property
    def percent(self) -> float:
        """Their share."""
        return 100 * self.count / len(self.outcomes)

    @property
    def met(self) -> bool:
        """Whether the share is within its target."""
        return (self.at_least or 0) <= self.percent <= (self.at_most or 100)

    @override
    def __str__(self) -> str:
        """Return the row in Markdown."""
        target = f"{self.at_least}% or more" if self.at_least else ""
        target += f"{self.at_most}% or less" if self.at_most else ""
        result = f"{self.percent:.3g}% ({self.count:,}/{len(self.outcomes):,})"
        missed = "" if self.met else ", missed"
        return f"| {self.label} | {self.source} | {result} | {target}{missed} |"


def main(argv: list[str]) -> bool:
    """Print the table, and return whether every target is met."""
    parser = ArgumentParser(prog="scripts/bench reader", description=__doc__)
    parser.add_argument("--data", type=Path, help="holds exchanges.jsonl, convabuse/ and hwu64/")
    data = parser.parse_args(argv).data
    weights = Path(classifier.__file__).with_name(classifier.WEIGHTS_FILE).read_bytes()
    reader = BuiltinReader(weights)

    sets = {"Own held-out set": list(messages.held_out())}
    commands = {
        "Home Assistant templates": [
            one for language in load_lexicons() for one in sources.intents(language)
        ]
    }
    if data:
        try:
            sets["ConvAbuse validation"] = messages.convabuse(data)
            sets["exchanges.jsonl"] = messages.exchanges(data)
            commands["HWU64"] = list(sources.hwu64(data))
        except OSError as err:
            parser.error(f"{err}; see docs/reader.md")
    else:
        print("Without --data DIR, the public sets are left out.\n")

    rows = [*_message_rows(reader, sets), *_command_rows(reader, commands)]
    print("| | Set | Result | Target |\n|---|---|---|---|", *rows, sep="\n")
    every = [message for group in sets.values() for message in group]
    typical, slow = _milliseconds(reader, every)
    print(f"\nWeights: {len(weights):,} bytes.")
    print(f"A message: {typical:.2f} ms of CPU at the median, {slow:.2f} ms at the 99th centile.")
    if data:
        _report_overlap(reader, data, sets)
    return all(row.met for row in rows) and len(weights) < MAX_BYTES and slow < MAX_MILLISECONDS


def _message_rows(reader: BuiltinReader, sets: Mapping[str, Sequence[Message]]) -> Iterator[Row]:
    for measure in messages.MEASURES:
        for name, group in sets.items():
            readings = [
                reader.read(one.text, one.language, name=NAME)
                for one in group
                if one.kind in measure.kinds
            ]
            if outcomes := [one and measure.counts(one) for one in readings]:
                targets = AT_LEAST.get(measure), AT_MOST.get(measure)
                yield Row(measure.label, name, outcomes, *targets)


def _command_rows(
    reader: BuiltinReader, sets: Mapping[str, Sequence[sources.Example]]
) -> Iterator[Row]:
    for name, group in sets.items():
        commands = [one for one in group if one.held_out and one.label == "plain"]
        readings = [reader.read(one.text, one.language, name=one.name) for one in commands]
        hostile = [one and one.hostile for one in readings]
        sent = [
            needs_model(reader, one.text, one.language, name=one.name, phrases=OwnPhrases())
            for one in commands
        ]
        yield Row("Commands called hostile", name, hostile, at_most=MAX_COMMANDS_HOSTILE)
        yield Row("Commands sent on to the model", name, sent, at_most=MAX_COMMANDS_SENT)


def _milliseconds(reader: BuiltinReader, group: Sequence[Message]) -> tuple[float, float]:
    """Return the median and 99th centile in CPU time, which other work on the box leaves alone."""
    times = []
    for message in group:
        started = time.thread_time()
        reader.read(message.text, message.language, name=NAME)
        times.append(1000 * (time.thread_time() - started))
    centiles = quantiles(times, n=100)
    return centiles[49], centiles[98]


def _report_overlap(
    reader: BuiltinReader, data: Path, sets: Mapping[str, Sequence[Message]]
) -> None:
    """Score again without the stock phrases, such as "thank you", that any two sets share."""
    trained = {normalise(one.text) for one in training_set(data, load_lexicons(), SEED)}
    unseen = {
        name: [one for one in group if normalise(one.text) not in trained]
        for name, group in sets.items()
    }
    print("\nWithout the messages whose very words also occur in the training set:\n")
    print(
        "| | Set | Result | Target |\n|---|---|---|---|", *_message_rows(reader, unseen), sep="\n"
    )
