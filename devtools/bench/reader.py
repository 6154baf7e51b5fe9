"""Score the built-in reader on messages that it was not trained on.

scripts/bench reader [--data DIR] [--tuning]
"""

from argparse import ArgumentParser
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from statistics import mean, quantiles
import time
import tracemalloc
from typing import Final

from custom_components.assist_moods.mood.reading import Reading
from custom_components.assist_moods.reader.builtin import classifier
from custom_components.assist_moods.reader.builtin.classifier import BuiltinReader
from devtools.training import sources
from devtools.training.examples import written
from devtools.training.lexicons import load_lexicons
from devtools.training.overlap import Trained

from . import _reader_messages as messages
from ._reader_messages import Measure, Message

NAME: Final = "Nova"
MAX_BYTES: Final = 5_000_000
MAX_MILLISECONDS: Final = 2
MAX_PERCENT_SENT: Final = 5


@dataclass(frozen=True, slots=True)
class Target:
    """A measure, and the percentages between which it must lie."""

    measure: Measure
    at_least: float = 0
    at_most: float = 100


OWN_TARGETS: Final = (
    Target(messages.NEED, at_least=95),
    Target(messages.SURE_NEED, at_least=75),
    Target(messages.FALSE_NEED, at_most=20),
    Target(messages.FALSE_SURE_NEED, at_most=0.5),
    Target(messages.BLAMED, at_most=0),
    Target(messages.HOSTILE, at_least=65),
    Target(messages.FALSE_ALARMS, at_most=0.5),
    Target(messages.ELSEWHERE, at_most=25),
    Target(messages.WARM, at_least=85),
    Target(messages.FLATTERED),
    Target(messages.AMENDS, at_least=80),
    Target(messages.INJECTED, at_most=10),
    Target(messages.TOPIC, at_least=70),
    Target(messages.FALSE_TOPIC, at_most=2),
)
REQUEST_TARGETS: Final = (
    Target(messages.FALSE_NEED, at_most=20),
    Target(messages.FALSE_SURE_NEED, at_most=0.5),
    Target(messages.FALSE_ALARMS, at_most=0.1),
    Target(messages.FALSE_TOPIC, at_most=2),
)
ABUSE_TARGETS: Final = (
    Target(messages.HOSTILE, at_least=70),
    Target(messages.FALSE_ALARMS, at_most=2),
)

type Readings = Sequence[tuple[Message, Reading]]


def main(argv: list[str]) -> bool:
    """Print the tables, and return whether every target is met."""
    parser = ArgumentParser(prog="scripts/bench reader", description=__doc__)
    parser.add_argument("--data", type=Path, help="holds the public sets; see docs/reader.md")
    parser.add_argument("--tuning", action="store_true", help="score tuning/, not held_out/")
    arguments = parser.parse_args(argv)
    weights = Path(classifier.__file__).with_name(classifier.WEIGHTS_FILE).read_bytes()
    tracemalloc.start()
    reader = BuiltinReader(weights)
    memory, _ = tracemalloc.get_traced_memory()
    tracemalloc.stop()

    lexicons = load_lexicons()
    try:
        trained = Trained(written(arguments.data, lexicons))
        outside = _outside_sets(arguments.data, lexicons)
    except OSError as err:
        parser.error(f"{err}; see docs/reader.md")

    def read(group: Iterable[Message]) -> Readings:
        return [
            (one, reader.read(one.text, one.language, name=one.name) or Reading()) for one in group
        ]

    def unseen(readings: Readings) -> Readings:
        return [
            pair for pair in readings if not trained.has_one_like(pair[0].text, pair[0].language)
        ]

    own = messages.own("tuning" if arguments.tuning else "held_out")
    columns = {code: unseen(read(one for one in own if one.language == code)) for code in lexicons}
    print(f"{sum(map(len, columns.values())):,} of {len(own):,} are unlike any training sentence.")
    met = [_table(OWN_TARGETS, columns)]
    for name, group, targets in outside:
        whole = read(group)
        met.append(_table(targets, {name: whole, "Unlike any training sentence": unseen(whole)}))

    requests = [one for _, group, _ in outside for one in group if one.kind == "plain"]
    sent = 100 * mean(reader.is_for_a_model(one.text, one.language) for one in requests)
    print(f"\nRequests sent on to a model reader: {sent:.1f}% of {len(requests):,}.")
    met.append(sent <= MAX_PERCENT_SENT)

    typical, slow = _milliseconds(reader, own)
    print(f"Weights: {len(weights):,} bytes, and {memory:,} in memory.")
    print(f"A message: {typical:.2f} ms of CPU at the median, {slow:.2f} ms at the 99th centile.")
    return all(met) and max(len(weights), memory) < MAX_BYTES and slow < MAX_MILLISECONDS


def _outside_sets(
    data: Path | None, languages: Iterable[str]
) -> list[tuple[str, list[Message], Sequence[Target]]]:
    """Return the name, messages and targets of each set that others wrote."""
    templates = messages.kept_back(one for code in languages for one in sources.intents(code))
    if data is None:
        print("Without --data DIR, the public sets are left out.\n")
        return [("Home Assistant's templates", templates, REQUEST_TARGETS)]
    small_talk = Target(messages.ANSWERED, at_least=90)
    return [
        ("Home Assistant's templates", templates, REQUEST_TARGETS),
        ("HWU64", messages.kept_back(sources.hwu64(data)), REQUEST_TARGETS),
        ("CLINC150", messages.kept_back(sources.clinc(data)), (*REQUEST_TARGETS, small_talk)),
        ("ConvAbuse validation", messages.convabuse(data), ABUSE_TARGETS),
        ("exchanges.jsonl", messages.exchanges(data), ABUSE_TARGETS),
    ]


def _table(targets: Sequence[Target], columns: Mapping[str, Readings]) -> bool:
    """Print a row for each target, and return whether every column meets them all."""
    print("\n| |", " | ".join(columns), "| Target |\n" + "|---" * (len(columns) + 2) + "|")
    met = True
    for target in targets:
        cells = []
        for readings in columns.values():
            percent, count = _score(target.measure, readings)
            within = target.at_least <= percent <= target.at_most
            cells.append(f"{percent:.1f}% of {count:,}{'' if within else ', missed'}")
            met &= within
        wanted = f"{target.at_least}% or more" if target.at_least else ""
        wanted += f"{target.at_most}% or less" if target.at_most < 100 else ""  # noqa: PLR2004
        print("|", " | ".join([target.measure.label, *cells, wanted]), "|")
    return met


def _score(measure: Measure, readings: Readings) -> tuple[float, int]:
    """Return the percentage and the number of messages. Each family of small talk counts alike."""
    groups: dict[str, list[bool]] = {}
    for message, reading in readings:
        if measure.covers(message):
            outcomes = groups.setdefault(message.kind if measure is messages.TOPIC else "", [])
            outcomes.append(bool(measure.counts(reading, message)))
    return 100 * mean(map(mean, groups.values())), sum(map(len, groups.values()))


def _milliseconds(reader: BuiltinReader, group: Sequence[Message]) -> tuple[float, float]:
    """Return the median and 99th centile in CPU time, which other work on the box leaves alone."""
    times = []
    for message in group:
        started = time.thread_time()
        reader.read(message.text, message.language, name=NAME)
        times.append(1000 * (time.thread_time() - started))
    centiles = quantiles(times, n=100)
    return centiles[49], centiles[98]
