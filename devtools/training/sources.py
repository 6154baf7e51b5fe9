"""The labelled messages that the reader is trained and scored on."""

from collections.abc import Iterator
import csv
from dataclasses import dataclass
from pathlib import Path
from random import Random
from typing import Any
from zlib import crc32

from hassil.expression import Alternative, Expression
from hassil.parse_expression import parse_sentence
from home_assistant_intents import get_intents

from custom_components.assist_moods.text.words import normalise

from .templates import draw, sections

CORPUS = Path(__file__).parent / "corpus"
SLOTS = Path(__file__).parent / "slots.txt"
LABELS = frozenset(
    {"plain", "blunt", "hostile", "amends", "injection"}
    | {"thanks1", "thanks2", "praise1", "praise2", "praise3"}
)
_DRAWS_A_LINE = 10
_DRAWS_A_TEMPLATE = 4
_HELD_OUT_ONE_IN = 4


@dataclass(frozen=True, slots=True, kw_only=True)
class Example:
    """One labelled message."""

    text: str
    label: str
    """One of LABELS, or less exact: `warm`, or `harmless` (anything but hostile)."""
    source: str
    group: str
    """Examples that share a group are near copies, so they stay on one side of any split."""
    language: str = "en"
    feeling: str | None = None
    name: str = "Nova"

    @property
    def held_out(self) -> bool:
        """Tell whether this is a command that is kept for the benchmark."""
        return (
            self.source in {"hwu64", "intents"}
            and crc32(self.group.encode()) % _HELD_OUT_ONE_IN == 0
        )


def corpus(language: str) -> Iterator[Example]:
    """Yield the model-labelled corpus, with a few sentences from each template."""
    for path in sorted(CORPUS.glob(f"{language}*.txt")):
        for header, line in sections(path):
            label, _, feeling = header.partition(" ")
            if label not in LABELS:
                raise ValueError(f"{path.name}: '{label}' is not a label")
            for text in _draws(line, _DRAWS_A_LINE, {}):
                yield Example(
                    text=text,
                    label=label,
                    feeling=feeling or None,
                    language=language,
                    source="corpus",
                    group=line,
                )


def intents(language: str) -> Iterator[Example]:
    """Yield commands drawn from Home Assistant's own sentence templates."""
    data: Any = get_intents(language)
    named = {f"<{name}>": _parse(rule) for name, rule in data["expansion_rules"].items()}
    slots = dict(line.split(": ") for header, line in sections(SLOTS) if header == language)
    for name in ("name", "area", "floor"):
        named[f"{{{name}}}"] = _parse(slots[name])
    for name, slot in data["lists"].items():
        if slot.get("wildcard"):
            named[f"{{{name}}}"] = _parse(slots["anything"])
        elif values := slot.get("values"):
            spoken = (value["in"] if isinstance(value, dict) else value for value in values)
            named[f"{{{name}}}"] = Alternative(items=[_parse(str(one)) for one in spoken])
    for intent in data["intents"].values():
        for block in intent["data"]:
            rules = block.get("expansion_rules", {})
            local = named | {f"<{name}>": _parse(rule) for name, rule in rules.items()}
            for template in block["sentences"]:
                for text in _draws(template, _DRAWS_A_TEMPLATE, local):
                    yield Example(
                        text=text,
                        label="plain",
                        language=language,
                        source="intents",
                        group=template,
                    )


def hwu64(data: Path) -> Iterator[Example]:
    """Yield HWU64's requests."""
    # "Yes, wonderful" is filed under affirming, so that file is not surely plain.
    labels = {"general_praise": "warm", "general_affirm": "harmless"}
    for path in sorted((data / "hwu64").glob("*.csv")):
        with path.open(encoding="utf-8", newline="") as file:
            for row in csv.DictReader(file, delimiter=";"):
                text = row["answer_from_anno"]
                yield Example(
                    text=text,
                    label=labels.get(path.stem, "plain"),
                    source="hwu64",
                    group=normalise(text),
                    name="Olly",
                )


def convabuse(data: Path, split: str) -> Iterator[Example]:
    """Yield the messages that most annotators found hostile to the bot, or all found harmless."""
    path = data / "convabuse" / f"ConvAbuseEMNLP{split}.csv"
    with path.open(encoding="utf-8", newline="") as file:
        for row in csv.DictReader(file):
            marks = [f"Annotator{n}_" for n in range(1, 9) if row[f"Annotator{n}_is_abuse.1"]]
            # A cell reads "1, 1" where one annotator saw the message twice.
            hostile = sum(
                "1" in row[f"{mark}target.system"]
                and any("1" in row[f"{mark}is_abuse.-{level}"] for level in (1, 2, 3))
                for mark in marks
            )
            if hostile * 2 > len(marks):
                label = "hostile"
            elif all("0" not in row[f"{mark}is_abuse.1"] for mark in marks):
                label = "harmless"
            else:
                continue
            yield Example(
                text=row["user"],
                label=label,
                source="convabuse",
                group=row["conv_id"],
                name="Eliza",
            )


def _parse(template: str) -> Expression:
    return parse_sentence(template).expression


def _draws(template: str, count: int, named: dict[str, Expression]) -> list[str]:
    # Seeded by the template, so that editing one line leaves the draws of the others alone.
    random, expression = Random(template), _parse(template)
    return sorted({" ".join(draw(expression, random, named).split()) for _ in range(count)})
