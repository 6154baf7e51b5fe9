"""Reading the word classes in lexicon/."""

from functools import cache
from pathlib import Path

from hassil.parse_expression import parse_sentence
from hassil.sample import sample_expression

from custom_components.assist_moods.reader.builtin.features import LONGEST_PHRASE, Lexicon
from custom_components.assist_moods.text.words import normalise

from .templates import sections

FOLDER = Path(__file__).parent / "lexicon"
_SHARED = frozenset({"cry", "summon", "distress", "please"})


@cache
def load_lexicons() -> dict[str, Lexicon]:
    """Return the lexicon of each language that the reader knows."""
    own = {path.stem: _load(path) for path in sorted(FOLDER.glob("*.txt"))}
    # People call for help in English whatever the pipeline's language.
    calls = {phrase: kind for phrase, kind in own["en"].items() if kind in _SHARED}
    return {language: {**calls, **lexicon} for language, lexicon in own.items()}


def _load(path: Path) -> Lexicon:
    lexicon: dict[str, str] = {}
    endings = ""
    for classes, line in sections(path):
        if classes == "*":
            endings = line
            continue
        for entry in line.replace("*", endings).split(","):
            for phrase in map(normalise, sample_expression(parse_sentence(entry).expression)):
                if len(phrase.split()) > LONGEST_PHRASE:
                    raise ValueError(f"{path.name}: '{phrase}' is over {LONGEST_PHRASE} words")
                if phrase:
                    lexicon.setdefault(phrase, classes)
    return lexicon
