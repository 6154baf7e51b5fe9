"""The training set: the sources, made to agree with each other, and mixed."""

from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from pathlib import Path
from random import Random
from zlib import crc32

from custom_components.assist_moods.reader.builtin.features import Lexicon, shape, split

from . import sources
from .sources import Example

SEED = 2026
FOLDS = 5
_ABUSE = frozenset({"bad", "curse", "harm", "hate", "idiot", "sex", "swear", "you"})
_KINDNESS = frozenset({"darling", "good", "love", "sorry", "thanks"})
_SHORT = 9
_MIXED_SHARE = 0.3


def fold(example: Example) -> int:
    """Return the example's cross-validation fold."""
    return crc32(f"fold {example.group}".encode()) % FOLDS


def training_set(data: Path, lexicons: Mapping[str, Lexicon], seed: int) -> list[Example]:
    """Return every example to train on. Nothing that the benchmark scores is among them."""
    examples = [
        example
        for language in lexicons
        for source in (sources.corpus, sources.intents)
        for example in source(language)
    ]
    examples += sources.hwu64(data)
    examples = [example for example in examples if not example.held_out]
    examples += _as_at_home(sources.convabuse(data, "train"), examples, lexicons["en"])
    return [*examples, *_with_commands(examples, Random(seed))]


def _as_at_home(
    chat: Iterator[Example], home: Sequence[Example], lexicon: Lexicon
) -> Iterator[Example]:
    """Yield the chatbot messages whose label would hold in a home.

    ConvAbuse's annotators saw the conversation, so a bare "yes" can be abuse there. So can a bare
    "shut up", which at home is said to an alarm.
    """
    blunt = {
        tuple(split(example.text, lexicon))
        for example in home
        if example.language == "en" and example.label in {"plain", "blunt"}
    }
    for example in chat:
        words = split(example.text, lexicon, example.name)
        classes = set(shape(words, lexicon))
        if example.label == "hostile":
            aimless = tuple(words) in blunt or classes <= {"swear", "hush"}
            if not aimless and classes & _ABUSE and "distress" not in classes:
                yield example
        else:
            yield example if classes & _KINDNESS else replace(example, label="chat")


def _with_commands(examples: Sequence[Example], random: Random) -> Iterator[Example]:
    """Yield remarks with a command before or after them, which does not change what they mean."""
    short = [example for example in examples if len(example.text.split()) <= _SHORT]
    commands = defaultdict(list)
    for example in short:
        if example.label == "plain" and example.source != "corpus":
            commands[example.language, fold(example)].append(example.text)
    for example in short:
        if example.source == "corpus" and random.random() < _MIXED_SHARE:
            parts = [example.text, random.choice(commands[example.language, fold(example)])]
            random.shuffle(parts)
            label = "thanks1" if example.label == "thanks2" else example.label
            yield replace(example, text=" ".join(parts), label=label, source="mixed")
