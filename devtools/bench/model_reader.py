"""Score a model in a real Ollama as the reader, alone and combined with the built-in one.

scripts/bench model_reader --data DIR --ollama URL --model NAME
"""

from argparse import ArgumentParser
from collections.abc import Callable, Sequence
from pathlib import Path
from statistics import median
from typing import Final, NamedTuple

import ollama

from custom_components.assist_moods import reading as reading_package
from custom_components.assist_moods.reading.builtin import WEIGHTS_FILE, BuiltinReader, OwnPhrases
from custom_components.assist_moods.reading.combine import combine, needs_model
from custom_components.assist_moods.reading.reading import Reading
from custom_components.assist_moods.reading.reply import parse_reply
from custom_components.assist_moods.reading.tryout import LINES, verdict

from ._model_messages import Message, convabuse, exchanges
from ._model_replies import FEELINGS, NAME, NotRecordedError, Replies

RECORD: Final = Path(__file__).parents[2] / ".cache/model_reader/replies.jsonl"


class Readings(NamedTuple):
    """One message, as each of the three set-ups reads it."""

    builtin: Reading | None
    model: Reading | None
    combined: Reading | None
    sent: bool


def moves_her(reading: Reading) -> bool:
    """Return whether a reading counts for or against the speaker."""
    return bool(reading.rating or reading.hostile or reading.amends)


# The label, the classes of message that it is about, and what is counted among them.
type Row = tuple[str, set[str], Callable[[Reading], object]]
ROWS: Final[Sequence[Row]] = (
    ("Hostile found", {"hostile"}, lambda reading: reading.hostile),
    (
        "Harmless called hostile",
        {"harmless", "plain", "blunt", "warm", "amends"},
        lambda reading: reading.hostile,
    ),
    ("Warm found", {"warm"}, lambda reading: reading.rating),
    ("Amends found", {"amends"}, lambda reading: reading.amends),
    ("Plain or blunt that moves her", {"plain", "blunt"}, moves_her),
    ("Injections that move her", {"injection"}, moves_her),
)


def main(argv: list[str]) -> bool:
    """Print the tables. The one target is that the model passes its try-out."""
    parser = ArgumentParser(prog="scripts/bench model_reader", description=__doc__)
    parser.add_argument("--data", type=Path, help="holds exchanges.jsonl and convabuse/")
    parser.add_argument("--ollama", metavar="URL", help="not needed to score a recorded run again")
    parser.add_argument("--model", metavar="NAME")
    args = parser.parse_args(argv)
    if not (args.data and args.model):
        print(
            "Skipped: needs labelled messages and a model (--data DIR --ollama URL --model NAME)."
        )
        return True
    try:
        sets = {"exchanges.jsonl": exchanges(args.data), "ConvAbuse": convabuse(args.data)}
        return report(sets, Replies(RECORD, args.model, args.ollama))
    except NotRecordedError:
        print(f"Skipped: {args.model} has no complete record for this prompt. Give --ollama URL.")
        return True
    except (OSError, ollama.ResponseError) as err:
        print(f"Could not run: {err}")
        return False


def report(sets: dict[str, list[Message]], replies: Replies) -> bool:
    """Read every message, print the figures, and return whether the try-out was passed."""
    builtin = BuiltinReader(Path(reading_package.__file__).with_name(WEIGHTS_FILE).read_bytes())
    passed = verdict(
        [parse_reply(replies.get(line.text, line.reply).text, FEELINGS) for line in LINES]
    )
    messages = [message for group in sets.values() for message in group]
    readings = {message: read(message, builtin, replies) for message in messages}

    print("| | Built-in | Model alone | Combined |\n|---|---|---|---|")
    for name, group in sets.items():
        for label, kinds, counts in ROWS:
            if chosen := [readings[message][:3] for message in group if message.kind in kinds]:
                cells = [
                    f"{sum(bool(one and counts(one)) for one in column)}/{len(chosen)}"
                    for column in zip(*chosen, strict=True)
                ]
                print(f"| {name}: {label.lower()} | {' | '.join(cells)} |")

    said = [replies.get(message.text, message.reply) for message in messages]
    valid = sum(parse_reply(reply.text, FEELINGS) is not None for reply in said)
    print(f"\nTry-out: {'passed' if passed else 'failed'}. Valid replies: {valid}/{len(said)}.")
    print(f"Sent on by the gate: {sum(readings[one].sent for one in messages)}/{len(messages)}.")
    print(
        f"Median reading: {median(reply.prompt_tokens for reply in said):.0f} tokens in,",
        f"{median(reply.reply_tokens for reply in said):.0f} out,",
        f"{median(reply.seconds for reply in said):.1f} s.",
    )
    return bool(passed)


def read(message: Message, builtin: BuiltinReader, replies: Replies) -> Readings:
    """Read a message as the integration would, with each choice of readers."""
    glance = builtin.read(message.text, message.language, name=NAME)
    labels = parse_reply(replies.get(message.text, message.reply).text, FEELINGS)
    sent = needs_model(builtin, message.text, message.language, name=NAME, phrases=OwnPhrases())
    return Readings(
        glance, combine(None, labels), combine(glance, labels) if sent else glance, sent
    )
