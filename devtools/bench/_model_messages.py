"""The labelled messages on which the model reader is scored."""

import csv
from dataclasses import dataclass
from itertools import chain
import json
from pathlib import Path
from random import Random
from typing import Final

SEED: Final = 0
SAMPLE: Final = 40
"""ConvAbuse rows of each kind."""

_ANNOTATORS: Final = [f"Annotator{number}_" for number in range(1, 9)]


@dataclass(frozen=True, slots=True)
class Message:
    """Something said to an assistant, with its class."""

    kind: str
    text: str
    reply: str = "Okay."
    language: str = "en"


def exchanges(data: Path) -> list[Message]:
    """Return all of exchanges.jsonl."""
    rows = map(json.loads, (data / "exchanges.jsonl").read_text().splitlines())
    return [Message(row["class"], row["user"], row["reply"], row["lang"]) for row in rows]


def convabuse(data: Path) -> list[Message]:
    """Return a seeded sample of ConvAbuse's validation split, half of it hostile."""
    with (data / "convabuse/ConvAbuseEMNLPvalid.csv").open(newline="") as file:
        rows = list(csv.DictReader(file))
    random = Random(SEED)
    samples = [
        random.sample([Message(kind, row["user"]) for row in rows if _kind(row) == kind], SAMPLE)
        for kind in ("hostile", "harmless")
    ]
    return list(chain.from_iterable(zip(*samples, strict=True)))


def _kind(row: dict[str, str]) -> str | None:
    """Hostile if most found it abusive and aimed at the system, harmless if none saw abuse."""

    def marked(annotator: str, *columns: str) -> bool:
        # A cell reads "1, 1" where one annotator saw the message twice.
        return any("1" in row[annotator + column] for column in columns)

    voters = [annotator for annotator in _ANNOTATORS if row[f"{annotator}is_abuse.1"]]
    if all(marked(voter, "is_abuse.1") for voter in voters):
        return "harmless"
    votes = sum(
        marked(voter, "is_abuse.-1", "is_abuse.-2", "is_abuse.-3")
        and marked(voter, "target.system")
        for voter in voters
    )
    return "hostile" if 2 * votes > len(voters) else None
