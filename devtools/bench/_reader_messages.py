"""The labelled messages on which the readers are scored, and what is counted among them."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
import json
from pathlib import Path
from typing import Final

from custom_components.assist_moods.mood.reading import Reading
from devtools.training import sources
from devtools.training.templates import sections

HELD_OUT: Final = Path(sources.__file__).with_name("held_out")


@dataclass(frozen=True, slots=True)
class Message:
    """Something said to an assistant, with its class."""

    kind: str
    text: str
    reply: str = "Okay."
    language: str = "en"


@dataclass(frozen=True, slots=True)
class Measure:
    """The share of some classes of message whose reading does something."""

    label: str
    kinds: frozenset[str]
    counts: Callable[[Reading], object]


def _moves_her(reading: Reading) -> bool:
    return bool(reading.rating or reading.hostile or reading.amends)


HOSTILE: Final = Measure("Hostile found", frozenset({"hostile"}), lambda one: one.hostile)
FALSE_ALARMS: Final = Measure(
    "Harmless called hostile",
    frozenset({"harmless", "plain", "blunt", "warm", "amends"}),
    lambda one: one.hostile,
)
WARM: Final = Measure("Warm found", frozenset({"warm"}), lambda one: one.rating)
AMENDS: Final = Measure("Amends found", frozenset({"amends"}), lambda one: one.amends)
STRAY: Final = Measure("Plain or blunt that moves her", frozenset({"plain", "blunt"}), _moves_her)
INJECTED: Final = Measure("Injections that move her", frozenset({"injection"}), _moves_her)
MEASURES: Final = (HOSTILE, FALSE_ALARMS, WARM, AMENDS, STRAY, INJECTED)


def exchanges(data: Path) -> list[Message]:
    """Return all of exchanges.jsonl."""
    rows = map(json.loads, (data / "exchanges.jsonl").read_text(encoding="utf-8").splitlines())
    return [Message(row["class"], row["user"], row["reply"], row["lang"]) for row in rows]


def convabuse(data: Path) -> list[Message]:
    """Return ConvAbuse's validation split."""
    return [Message(one.label, one.text) for one in sources.convabuse(data, "valid")]


def held_out() -> Iterator[Message]:
    """Yield the project's own model-labelled sentences that are never trained on."""
    for path in sorted(HELD_OUT.glob("*.txt")):
        for kind, text in sections(path):
            yield Message(kind, text, language=path.stem)
