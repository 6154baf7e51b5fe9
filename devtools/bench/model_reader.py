"""Score a model in a real Ollama as the reader, alone and combined with the built-in one.

scripts/bench model_reader --data DIR --ollama URL --model NAME
"""

from argparse import ArgumentParser
from itertools import chain
from pathlib import Path
from random import Random
from statistics import median
from typing import Final, NamedTuple

from custom_components.assist_moods.mood.reading import Reading
from custom_components.assist_moods.reader.builtin import classifier
from custom_components.assist_moods.reader.builtin.classifier import (
    WEIGHTS_FILE,
    BuiltinReader,
    OwnPhrases,
)
from custom_components.assist_moods.reader.model.combine import combine, needs_model
from custom_components.assist_moods.reader.model.reply import parse_reply
from custom_components.assist_moods.reader.model.tryout_lines import LINES, verdict

from ._model_replies import FEELINGS, NAME, NotRecordedError, Replies
from ._reader_messages import MEASURES, Message, convabuse, exchanges

RECORD: Final = Path(__file__).parents[2] / ".cache/model_reader/replies.jsonl"
SEED: Final = 0


class Readings(NamedTuple):
    """One message, as each of the three set-ups reads it."""

    builtin: Reading | None
    model: Reading | None
    combined: Reading | None
    sent: bool


def main(argv: list[str]) -> bool:
    """Print the tables. The one target is that the model passes its try-out."""
    parser = ArgumentParser(prog="scripts/bench model_reader", description=__doc__)
    parser.add_argument("--data", type=Path, help="holds exchanges.jsonl and convabuse/")
    parser.add_argument("--ollama", metavar="URL", help="not needed to score a recorded run again")
    parser.add_argument("--model", metavar="NAME")
    parser.add_argument("--sample", type=int, default=40, help="ConvAbuse rows of each kind")
    args = parser.parse_args(argv)
    if not (args.data and args.model):
        print(
            "Skipped: needs labelled messages and a model (--data DIR --ollama URL --model NAME)."
        )
        return True
    try:
        sets = {
            "exchanges.jsonl": exchanges(args.data),
            "ConvAbuse": sample(convabuse(args.data), args.sample),
        }
        return report(sets, Replies(RECORD, args.model, args.ollama))
    except NotRecordedError:
        print(f"Skipped: {args.model} has no complete record for this prompt. Give --ollama URL.")
        return True
    except OSError as err:
        print(f"Could not run: {err}")
        return False


def sample(messages: list[Message], size: int) -> list[Message]:
    """Return a seeded sample, half of it hostile. A larger one starts with the smaller."""
    shuffled = Random(SEED).sample(messages, len(messages))
    kinds = ([one for one in shuffled if one.kind == kind] for kind in ("hostile", "harmless"))
    return list(chain.from_iterable(zip(*kinds, strict=False)))[: 2 * size]


def report(sets: dict[str, list[Message]], replies: Replies) -> bool:
    """Read every message, print the figures, and return whether the try-out was passed."""
    builtin = BuiltinReader(Path(classifier.__file__).with_name(WEIGHTS_FILE).read_bytes())
    passed = verdict(
        [parse_reply(replies.get(line.text, line.reply).text, FEELINGS) for line in LINES]
    )
    messages = [message for group in sets.values() for message in group]
    readings = {message: read(message, builtin, replies) for message in messages}

    print("| | Built-in | Model alone | Combined |\n|---|---|---|---|")
    for name, group in sets.items():
        for measure in MEASURES:
            if counted := [
                [bool(one and measure.counts(one, message)) for one in readings[message][:3]]
                for message in filter(measure.covers, group)
            ]:
                cells = [f"{sum(column)}/{len(counted)}" for column in zip(*counted, strict=True)]
                print(f"| {name}: {measure.label.lower()} | {' | '.join(cells)} |")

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
    built_in = builtin.read(message.text, message.language, name=NAME)
    labels = parse_reply(replies.get(message.text, message.reply).text, FEELINGS)
    sent = needs_model(builtin, message.text, message.language, name=NAME, phrases=OwnPhrases())
    return Readings(
        built_in, combine(None, labels), combine(built_in, labels) if sent else built_in, sent
    )
