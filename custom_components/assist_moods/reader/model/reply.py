"""Validate what the model reader answers. Home Assistant sends our schema but never checks it."""

from collections.abc import Mapping, Sequence
import json
import re
from typing import Final

from ...text.model_reply import without_thoughts
from .labels import NO_FEELING, About, Energy, Labels, Tone

_FLAT_OBJECT: Final = re.compile(r"\{[^{}\[\]]*\}")


def parse_reply(reply: object, feelings: Sequence[str]) -> Labels | None:
    """Return the labels in a reply, given as data or as text, or None if it is no clear answer."""
    if isinstance(reply, Mapping):
        return _validate(reply, feelings)
    if not isinstance(reply, str):
        return None
    answers = {
        _validate(_decode(candidate), feelings)
        for candidate in _FLAT_OBJECT.findall(without_thoughts(reply))
    } - {None}
    # A model that recites the examples has given several answers, and so none.
    return answers.pop() if len(answers) == 1 else None


def _decode(candidate: str) -> Mapping[object, object]:
    try:
        return dict(json.loads(candidate))
    except ValueError:
        return {}


def _validate(answer: Mapping[object, object], feelings: Sequence[str]) -> Labels | None:
    """Insist on the two labels that can send her away; the others are ornament."""
    words = {_fold(key): _fold(value) for key, value in answer.items()}
    about, tone, energy, feeling = (
        words.get(key, "") for key in ("about", "tone", "energy", "feeling")
    )
    if about not in About or tone not in Tone:
        return None
    known = {_fold(name): name for name in feelings}
    return Labels(
        About(about),
        Tone(tone),
        Energy(energy) if energy in Energy else Energy.EVEN,
        None if feeling in {"", NO_FEELING} else known.get(feeling),
    )


def _fold(word: object) -> str:
    return word.strip().casefold() if isinstance(word, str) else ""
