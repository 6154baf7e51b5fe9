"""How fast spoken reminders are understood, and how many of other people's are.

`scripts/bench reminders` scores the sentences in `devtools/held_out_reminders/`. A line there has a
sentence, a label and, for `set`, when it first rings, with "repeat" after that if it repeats.

`scripts/bench reminders FOLDER [tuning]` scores the public sets instead, as docs/figures.md
describes. A checksum halves each; `tuning` shows the half that the tables were tuned on, with its
misses. Without it, the other half is scored.
"""

from collections import Counter, defaultdict
from collections.abc import Iterator
import csv
from datetime import datetime
from enum import StrEnum
import json
from pathlib import Path
import time
from typing import NamedTuple
from zlib import crc32

from custom_components.assist_moods.reminders.parsing.moments import TimeError
from custom_components.assist_moods.reminders.parsing.request import Command
from custom_components.assist_moods.reminders.reminder import LONGEST_MESSAGE
from devtools.life import ZONE
from devtools.spoken_reminders import describe, moments_of, understand

from ._table import report

MOST_ORDINARY_MS = 10
MOST_LONG_MS = 50
LEAST_UNDERSTOOD = 0.9

ORDINARY = {
    "en": "remind me on Friday at half past nine in the morning to book a table for two for "
    "Saturday at eight and to ring Mum about Sunday",
    "de": "erinnere mich jeden Montag und Donnerstag um Viertel nach sieben an die Tabletten",
    "fr": "rappelle-moi de prendre mes gouttes tous les jours à 9 h 30 pendant une semaine",
    "es": "recuérdame regar las plantas los lunes y jueves a las ocho y media de la tarde",
    "nl": "herinner me eraan om morgen om tien voor half acht de container buiten te zetten",
}
OPENINGS = ("cancel my ", "remind me to ", "set an alarm ", "change my alarm ")
REPEATED = (
    "reminder please ",
    "1 ",
    "at 1 and ",
    "a ",
    "to ",
    "monday ",
    "1 h ",
    "every day ",
    ", 5",
)

_SET, _LIST, _CANCEL = {Command.SET}, {Command.LIST}, {Command.CANCEL, Command.CANCEL_SNOOZE}
COMMANDS = {
    "alarm_set": _SET,
    "alarm_query": _LIST,
    "alarm_remove": _CANCEL,
    "alarm": _SET,
    "reminder": _LIST,
    "reminder_update": _SET,
    "set_alarm": _SET,
    "set_reminder": _SET,
    "show_alarms": _LIST,
    "show_reminders": _LIST,
    "cancel_alarm": _CANCEL,
    "cancel_reminder": _CANCEL,
    "snooze_alarm": {Command.SNOOZE},
    "modify_alarm": {Command.MOVE},
}
# These hold requests for reminders among others, so they count neither way.
MIXED = ("calendar", "todo_list")

HELD_OUT = Path(__file__).parents[1] / "held_out_reminders"
# `ask` is a request to set one that does not say when.
LABELS = {
    "set": _SET,
    "ask": _SET,
    "list": _LIST,
    "cancel": _CANCEL,
    "snooze": {Command.SNOOZE, Command.MOVE},
}


class Outcome(StrEnum):
    """What became of a held-out sentence."""

    RIGHT = "right"
    ASKS = "asks"
    MISSED = "not understood"
    WRONG = "silently wrong"


class Row(NamedTuple):
    """A sentence of a public set."""

    source: str
    language: str
    label: str
    text: str


def rows(folder: Path) -> Iterator[Row]:
    """Yield every sentence of xSID, CLINC150 and HWU64."""
    for source, name in (("xSID", "xsid/valid.jsonl"), ("CLINC150", "clinc/train.jsonl")):
        for row in map(json.loads, (folder / name).read_text().splitlines()):
            yield Row(source, row["lang"], row["class"].rpartition("/")[2], row["text"])
    for path in sorted((folder / "hwu64").glob("*.csv")):
        for row in csv.DictReader(path.read_text().splitlines(), delimiter=";"):
            yield Row("HWU64", "en", path.stem, row["answer_from_anno"])


def milliseconds(language: str, text: str) -> float:
    """Return the least CPU time of three, from the words to the moments."""

    def once() -> float:
        start = time.process_time()
        describe(language, text)
        return (time.process_time() - start) * 1000

    return min(once() for _ in range(3))


def speed() -> bool:
    """Time the slowest of some ordinary requests, and of some made to be slow."""
    long = [("en", opening + part * LONGEST_MESSAGE) for opening in OPENINGS for part in REPEATED]
    long += ((language, f"{text} " * LONGEST_MESSAGE) for language, text in ORDINARY.items())
    met = []
    for what, texts, most in (
        ("A long ordinary request, the slowest of five", ORDINARY.items(), MOST_ORDINARY_MS),
        (f"1,000 characters, the slowest of {len(long)}", long, MOST_LONG_MS),
    ):
        slowest = max(milliseconds(language, text[:LONGEST_MESSAGE]) for language, text in texts)
        met.append(report(what, f"{slowest:.1f} ms", f"{most} ms", met=slowest <= most))
    return all(met)


def accuracy(folder: Path, *, tuning: bool) -> bool:
    """Score one half: requests by their command, and other sentences by being left alone."""
    scores: dict[str, Counter[bool]] = defaultdict(Counter)
    taken: Counter[bool] = Counter()
    for row in rows(folder):
        if (crc32(row.text.encode()) % 2 == 0) != tuning or row.label.startswith(MIXED):
            continue
        request = understand(row.language, row.text)
        if row.label in COMMANDS:
            is_right = request is not None and request.command in COMMANDS[row.label]
            scores[f"{row.source}, {row.language}"][is_right] += 1
        else:
            # A bare "stop" or "five minutes" is taken only while something rings.
            is_right = request is None or (request.implied and request.shared)
            taken[not is_right] += 1
        if tuning and not is_right:
            print(f"  {row.label}: {row.text} -> {describe(row.language, row.text)}")
    met = [
        report(
            f"Right command: {name}",
            f"{score[True]} of {score.total()}, {score[True] / score.total():.0%}",
            f"{LEAST_UNDERSTOOD:.0%}",
            met=score[True] >= LEAST_UNDERSTOOD * score.total(),
        )
        for name, score in scores.items()
    ]
    report("Other sentences taken", f"{taken[True]} of {taken.total():,}")
    return all(met)


def outcome(language: str, text: str, label: str, due: str = "") -> Outcome:
    """Judge a held-out sentence by its command, and a new reminder by its time as well."""
    if (request := understand(language, text)) is None:
        return Outcome.MISSED
    command = Command.SNOOZE if label == "snooze" and request.may_snooze else request.command
    if command is not Command.SET or command not in LABELS[label]:
        return Outcome.RIGHT if command in LABELS[label] else Outcome.WRONG
    try:
        first, *others = moments_of(request)
    except TimeError:
        return Outcome.ASKS if due else Outcome.RIGHT
    start, repeats, _ = due.partition("repeat")
    is_right = (
        due
        and first.due == datetime.fromisoformat(start.strip()).replace(tzinfo=ZONE)
        and bool(first.repeat) == bool(repeats)
        and (repeats or not others)
    )
    return Outcome.RIGHT if is_right else Outcome.WRONG


def held_out() -> bool:
    """Score each language, and show what was silently wrong."""
    met = []
    for path in sorted(HELD_OUT.glob("*.tsv")):
        language, score = path.stem, Counter[Outcome]()
        for text, *labels in (line.split("\t") for line in path.read_text().splitlines()):
            score[result := outcome(language, text, *labels)] += 1
            if result is Outcome.WRONG:
                print(f"  {' '.join(labels)}: {text} -> {describe(language, text)}")
        share = score[Outcome.RIGHT] / score.total()
        met.append(
            report(
                f"Held out, {language}: {share:.0%} of {score.total()}",
                ", ".join(f"{score[result]} {result}" for result in Outcome),
                f"{LEAST_UNDERSTOOD:.0%} and none silently wrong",
                met=share >= LEAST_UNDERSTOOD and not score[Outcome.WRONG],
            )
        )
    return all(met)


def main(argv: list[str]) -> bool:
    """Measure."""
    is_fast = speed()
    is_right = accuracy(Path(argv[0]), tuning="tuning" in argv[1:]) if argv else held_out()
    return is_fast and is_right
