"""The labelled messages that the reader is trained and scored on."""

from collections.abc import Iterator
import csv
from dataclasses import dataclass
import json
from pathlib import Path
from random import Random
from typing import Any
from zlib import crc32

from hassil.expression import Alternative, Expression
from hassil.parse_expression import parse_sentence
from home_assistant_intents import get_intents

from custom_components.assist_moods.text.words import normalise

from .lexicons import load_lexicons
from .templates import draw, sections

CORPUS = Path(__file__).parent / "corpus"
SLOTS = Path(__file__).parent / "slots.txt"
# A corpus line may stand for any word of these classes of the lexicon, as in `you are {bad}`.
_CLASSES = ("bad", "idiot", "good", "darling")
_DRAWS_A_LINE, _DRAWS_A_CLASS = 12, 60
_DRAWS_A_TEMPLATE = 3
_HELD_OUT_ONE_IN = 8

_CLINC_TOPICS = {
    "are_you_a_bot": "about_her.real",
    "do_you_have_pets": "about_her.pets",
    "fun_fact": "fun_fact",
    "goodbye": "goodbye",
    "how_old_are_you": "about_her.age",
    "meaning_of_life": "meaning_of_life",
    "repeat": "say_again",
    "tell_joke": "joke",
    "thank_you": "thanks",
    "what_are_your_hobbies": "about_her.hobbies",
    "what_can_i_ask_you": "abilities",
    "what_is_your_name": "name",
    "where_are_you_from": "about_her.home",
    "who_do_you_work_for": "about_her.job",
    "who_made_you": "about_her.maker",
}
_CLINC_LABELS = {intent: f"topic.{topic}" for intent, topic in _CLINC_TOPICS.items()} | {
    "greeting": "greeting",
    "yes": "reply",
    "no": "reply",
    "maybe": "reply",
}
_HWU64_LABELS = {
    "general_affirm": "reply",
    "general_explain": "remark",
    "general_joke": "topic.joke",
    "general_praise": "warm",
    "general_quirky": "remark",
    "general_repeat": "topic.say_again",
}


@dataclass(frozen=True, slots=True, kw_only=True)
class Example:
    """One labelled message."""

    text: str
    label: str
    """`questions.py` says what each label means."""
    source: str
    group: str
    """Examples that share a group are near copies, so they stay on one side of any split."""
    language: str = "en"
    feeling: str | None = None
    name: str = "Nova"
    request: bool = False
    """A request was added to it, so it is no small talk."""

    @property
    def held_out(self) -> bool:
        """Tell whether this is a request that is kept for the benchmark."""
        return (
            self.source in {"clinc", "hwu64", "intents"}
            and crc32(self.group.encode()) % _HELD_OUT_ONE_IN == 0
        )


def corpus(language: str) -> Iterator[Example]:
    """Yield the model-labelled corpus, with a few sentences from each template."""
    lexicon = load_lexicons()[language]
    classes: dict[str, Expression] = {
        f"{{{name}}}": Alternative(
            items=[_parse(one) for one in lexicon if lexicon[one] == name and " " not in one]
        )
        for name in _CLASSES
    }
    for path in sorted((CORPUS / language).glob("*.txt")):
        for header, line in sections(path):
            label, _, feeling = header.partition(" ")
            for text in _draws(line, _DRAWS_A_CLASS if "{" in line else _DRAWS_A_LINE, classes):
                yield Example(
                    text=text,
                    label=label,
                    feeling=feeling or None,
                    language=language,
                    source="corpus",
                    group=line,
                )


def slot_values(language: str) -> dict[str, str]:
    """Return the templates in slots.txt, by name."""
    return dict(line.split(": ") for header, line in sections(SLOTS) if header == language)


def intents(language: str) -> Iterator[Example]:
    """Yield commands drawn from Home Assistant's own sentence templates."""
    data: Any = get_intents(language)
    named = {f"<{name}>": _parse(rule) for name, rule in data["expansion_rules"].items()}
    slots = slot_values(language)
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
    for path in sorted((data / "hwu64").glob("*.csv")):
        with path.open(encoding="utf-8", newline="") as file:
            for row in csv.DictReader(file, delimiter=";"):
                text = row["answer_from_anno"]
                yield Example(
                    text=text,
                    label=_HWU64_LABELS.get(path.stem, "plain"),
                    source="hwu64",
                    group=normalise(text),
                    name="Olly",
                )


def clinc(data: Path) -> Iterator[Example]:
    """Yield CLINC150's requests and small talk."""
    lines = (data / "clinc/train.jsonl").read_text(encoding="utf-8").splitlines()
    for row in map(json.loads, lines):
        label = _CLINC_LABELS.get(row["class"], "plain")
        yield Example(text=row["text"], label=label, source="clinc", group=normalise(row["text"]))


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
