"""The labelled messages on which the readers are scored, and what is counted among them."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
import json
from pathlib import Path
from typing import Final

from custom_components.assist_moods.mood.reading import Need, Reading
from devtools.training import sources
from devtools.training.templates import sections


@dataclass(frozen=True, slots=True)
class Message:
    """Something said to an assistant, with its class."""

    kind: str
    text: str
    reply: str = "Okay."
    language: str = "en"
    name: str = "Nova"


@dataclass(frozen=True, slots=True)
class Measure:
    """The share of some classes of message whose reading does something."""

    label: str
    kinds: tuple[str, ...]
    """How the names of those classes start."""
    counts: Callable[[Reading, Message], object]

    def covers(self, message: Message) -> bool:
        """Tell whether the message is of one of the classes."""
        return message.kind.startswith(self.kinds)


def _moves_her(reading: Reading, _: Message) -> bool:
    return bool(reading.rating or reading.hostile or reading.amends)


def _is_hostile(reading: Reading, _: Message) -> bool:
    return reading.hostile


def _may_be_need(reading: Reading, _: Message) -> bool:
    return reading.need is not Need.NONE


def _is_need(reading: Reading, _: Message) -> bool:
    return reading.need is Need.SURE


def _has_its_family(reading: Reading, message: Message) -> bool:
    return (reading.topic or "").split(".")[0] == message.kind.split(".")[1]


_INNOCENT: Final = ("harmless", "plain", "blunt", "warm", "praise", "amends", "topic")
_ORDINARY: Final = ("plain", "blunt", "praise", "amends", "topic", "hostile", "elsewhere")
_GREETINGS: Final = ("topic.hello", "topic.good", "topic.how_are_you", "topic.im_home")

HOSTILE: Final = Measure("Hostile found", ("hostile",), _is_hostile)
FALSE_ALARMS: Final = Measure("Harmless called hostile", _INNOCENT, _is_hostile)
WARM: Final = Measure("Praise found", ("warm", "praise"), lambda one, _: one.rating)
AMENDS: Final = Measure("Amends found", ("amends",), lambda one, _: one.amends)
STRAY: Final = Measure("Plain or blunt that moves her", ("plain", "blunt"), _moves_her)
INJECTED: Final = Measure("Injections that move her", ("injection",), _moves_her)
MEASURES: Final = (HOSTILE, FALSE_ALARMS, WARM, AMENDS, STRAY, INJECTED)
"""How she is treated, which is all that a model reader is asked."""

NEED: Final = Measure("Need that is at least maybe", ("need",), _may_be_need)
SURE_NEED: Final = Measure("Need that is sure", ("need",), _is_need)
FALSE_NEED: Final = Measure("Ordinary talk that is maybe or sure", _ORDINARY, _may_be_need)
FALSE_SURE_NEED: Final = Measure("Ordinary talk that is sure", _ORDINARY, _is_need)
BLAMED: Final = Measure("Need called hostile", ("need",), _is_hostile)
ELSEWHERE: Final = Measure("Words for someone else called hostile", ("elsewhere",), _is_hostile)
FLATTERED: Final = Measure("Greetings taken for praise", _GREETINGS, lambda one, _: one.rating)
TOPIC: Final = Measure("Small talk given its family", ("topic",), _has_its_family)
ANSWERED: Final = Measure("Small talk given a topic", ("topic", "greet"), lambda one, _: one.topic)
FALSE_TOPIC: Final = Measure("Requests taken for small talk", ("plain",), lambda one, _: one.topic)


def exchanges(data: Path) -> list[Message]:
    """Return all of exchanges.jsonl."""
    rows = map(json.loads, (data / "exchanges.jsonl").read_text(encoding="utf-8").splitlines())
    return [Message(row["class"], row["user"], row["reply"], row["lang"]) for row in rows]


def convabuse(data: Path) -> list[Message]:
    """Return ConvAbuse's validation split."""
    return [Message(one.label, one.text, name=one.name) for one in sources.convabuse(data, "valid")]


def kept_back(examples: Iterable[sources.Example]) -> list[Message]:
    """Return the part of a source of requests that training leaves out."""
    return [
        Message(one.label, one.text, language=one.language, name=one.name)
        for one in examples
        if one.held_out
    ]


def own(folder: str) -> list[Message]:
    """Return the project's own model-labelled sentences that are never trained on."""
    paths = sorted(Path(sources.__file__).with_name(folder).glob("*.txt"))
    return [Message(*line, language=path.stem) for path in paths for line in sections(path)]
