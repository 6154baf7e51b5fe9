"""The training set: the sources, made to agree with each other, and mixed."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from pathlib import Path

from custom_components.assist_moods.reader.builtin.features import Lexicon, classify, shape, split

from . import sources
from .sources import Example

_ABUSE = frozenset({"bad", "curse", "harm", "hate", "idiot", "sex", "swear", "you"})
_KINDNESS = frozenset({"darling", "good", "love", "sorry", "thanks"})


def written(data: Path | None, lexicons: Mapping[str, Lexicon]) -> list[Example]:
    """Return the examples to train on, from the public sets too if `data` holds them."""
    examples = [
        example
        for language in lexicons
        for source in (sources.corpus, sources.intents)
        for example in source(language)
    ]
    if data:
        examples += [*sources.hwu64(data), *sources.clinc(data)]
        examples += list(_as_at_home(sources.convabuse(data, "train"), examples, lexicons["en"]))
    return [example for example in examples if not example.held_out]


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
        if example.language == "en" and example.label == "blunt"
    }
    for example in chat:
        words = split(example.text, lexicon, example.name)
        classes = set(shape(classify(words, lexicon)))
        if "distress" in classes:
            continue
        if example.label == "hostile":
            aimless = tuple(words) in blunt or classes <= {"swear", "hush"}
            if not aimless and classes & _ABUSE:
                yield example
        else:
            yield example if classes & _KINDNESS else replace(example, label="chat")
