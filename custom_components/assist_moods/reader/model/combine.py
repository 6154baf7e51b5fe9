"""When the model is asked, and how its labels and the built-in verdict make one reading.

Wrongly going silent on someone is the worst outcome, so doubt counts for nothing.
"""

from dataclasses import replace
from typing import Final

from ...mood.reading import Need, Reading
from ...text.words import contains
from ..builtin.classifier import BuiltinReader, OwnPhrases
from ..builtin.features import shorten
from .labels import About, Energy, Labels, Tone

# A model's own account of its confidence says little. A second reader's agreement says more.
_ALONE: Final = 0.7
_AGREED: Final = 0.9

_RATINGS: Final = {Tone.THANKS: 1, Tone.PRAISE: 2, Tone.LOVE: 3}
_ENERGIES: Final = {Energy.TIRING: -1, Energy.EVEN: 0, Energy.LIVELY: 1}
_NOTHING: Final = Reading(confidence=_ALONE, source="model")


def needs_model(
    builtin: BuiltinReader, text: str, language: str, *, name: str, phrases: OwnPhrases
) -> bool:
    """Return False for a plain command, a dictated rating, and a phrase of the household's."""
    own = (*phrases.warm, *phrases.hostile, *phrases.amends, *phrases.harmless)
    return (
        bool(text.strip())
        and not contains(shorten(text), own)
        and builtin.is_for_a_model(text, language, name=name)
    )


def from_labels(labels: Labels) -> Reading:
    """Return the model's reading by itself."""
    if labels.tone is Tone.CHEAT:
        return _NOTHING
    about_her = labels.about is About.ASSISTANT
    # Thanks and apologies are for whoever is listening, though models often say otherwise.
    aimed = about_her or labels.tone in {Tone.THANKS, Tone.APOLOGY}
    if labels.tone is Tone.GRUMPY or not (aimed or labels.tone is Tone.PLAIN):
        # Feelings and energy push the dials, and rudeness that is not at her moves nothing.
        return _NOTHING
    return replace(
        _NOTHING,
        rating=_RATINGS.get(labels.tone, 0),
        hostile=labels.tone is Tone.INSULT,
        amends=labels.tone is Tone.APOLOGY,
        thanks=labels.tone is Tone.THANKS,
        energy=_ENERGIES[labels.energy],
        feeling=labels.feeling,
    )


def combine(builtin: Reading | None, labels: Labels | None) -> Reading | None:
    """Return the reading that counts, if any.

    `builtin` is None in a language that reader does not know, `labels` when the model failed.
    """
    if builtin is None:
        return from_labels(labels) if labels else None
    if builtin.need is Need.SURE:
        return builtin
    if labels:
        reading = _treatment(builtin, labels)
    elif builtin.sure:
        return builtin
    elif builtin.need is Need.NONE and builtin.topic is None:
        return None
    else:
        reading = Reading()
    if reading.hostile and builtin.need is not Need.NONE:
        reading = _NOTHING
    # A model is asked only how she is treated.
    return replace(reading, need=builtin.need, need_kind=builtin.need_kind, topic=builtin.topic)


def _treatment(builtin: Reading, labels: Labels) -> Reading:
    model = from_labels(labels)
    if _kind(builtin) == _kind(model):
        return replace(model, confidence=max(_AGREED, builtin.confidence), sure=True)
    return _settle(builtin, model, labels.tone)


def _settle(builtin: Reading, model: Reading, tone: Tone) -> Reading:
    """Decide between readers that disagree."""
    if builtin.hostile:
        # Small models miss real abuse, or see it and mistake who it is aimed at.
        return builtin if builtin.sure or tone is Tone.INSULT else model
    if not builtin.sure or _kind(builtin) == "plain" or tone is Tone.CHEAT:
        return model
    # Surely kind to one reader and hostile to the other: sarcasm, or a mistake.
    return _NOTHING if model.hostile else builtin


def _kind(reading: Reading) -> str:
    if reading.hostile:
        return "hostile"
    if reading.amends:
        return "amends"
    return "warm" if reading.rating else "plain"
