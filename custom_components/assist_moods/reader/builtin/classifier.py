"""The built-in reader: how a message treats her, with no language model."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from typing import Self

from ...character.model import Character
from ...mood.reading import Reading
from ...text.language import base_language
from ...text.words import contains
from .features import features, shape, shorten, split
from .weights import Weights

WEIGHTS_FILE = "builtin.weights"

FEELING = "feeling "
"""The questions about feelings are named this, plus the feeling."""

_ENERGY = {"laughing": 1, "playful": 1, "sad": -1}
_OWN_RATING = 2


@dataclass(frozen=True)
class OwnPhrases:
    """What a household says that means something there, in the language being spoken."""

    warm: Sequence[str] = ()
    hostile: Sequence[str] = ()
    amends: Sequence[str] = ()
    harmless: Sequence[str] = ()
    """Never hostile, whatever else the message holds."""

    @classmethod
    def of(cls, character: Character, language: str) -> Self:
        """Return the moods file's phrases for a language."""
        own = character.phrases
        return cls(
            *(kind.get(language) for kind in (own.warm, own.hostile, own.amends, own.harmless))
        )


class BuiltinReader:
    """Reads the user's message alone, in well under a millisecond."""

    def __init__(self, weights: bytes) -> None:
        """Take the contents of WEIGHTS_FILE. Raise ValueError if they are damaged."""
        self._weights = Weights.from_bytes(weights)

    def read(
        self, text: str, language: str, *, name: str = "", phrases: OwnPhrases | None = None
    ) -> Reading | None:
        """Read a message to her. In an unknown language, only the household's phrases count."""
        answers = self._ask(text, language, name)
        if answers and self._yes(answers, "injection"):
            return Reading(confidence=answers["injection"], sure=True)
        reading = self._decide(answers) if answers else None
        return _with_own(reading, shorten(text), phrases) if phrases else reading

    def is_for_a_model(self, text: str, language: str, *, name: str = "") -> bool:
        """Tell whether a model should read this too.

        A plain command is not worth its time, and it might obey a message that dictates a rating.
        """
        if (answers := self._ask(text, language, name)) is None:
            return True
        return not self._yes(answers, "injection") and any(
            self._yes(answers, question) for question in ("personal", "hostile", "amends", "warm")
        )

    def _ask(self, text: str, language: str, name: str) -> dict[str, float] | None:
        language = base_language(language)
        if (lexicon := self._weights.lexicons.get(language)) is None:
            return None
        words = split(text, lexicon, name)
        if not words:
            return dict.fromkeys(self._weights.questions, 0.0)
        answers = self._weights.answer(features(words, language, lexicon))
        if "distress" in shape(words, lexicon):
            # Someone in danger may well swear at her, and this is too grave to leave to odds.
            answers["hostile"] = 0.0
        return answers

    def _yes(self, answers: Mapping[str, float], question: str) -> bool:
        return answers[question] >= self._weights.questions[question].threshold

    def _decide(self, answers: Mapping[str, float]) -> Reading:
        def verdict(question: str) -> Reading:
            odds, limits = answers[question], self._weights.questions[question]
            # One half at the threshold, so that no yes is then dropped as an unsure cue.
            confidence = 0.5 + 0.5 * (odds - limits.threshold) / (1 - limits.threshold)
            sure = odds >= limits.sure
            return Reading(confidence=confidence, sure=sure, feeling=feeling, energy=energy)

        felt = [one for one in answers if one.startswith(FEELING) and self._yes(answers, one)]
        feeling = max(felt, key=answers.__getitem__).removeprefix(FEELING) if felt else None
        energy = _ENERGY.get(feeling or "", 0)

        # Apologies repeat insults, praise swears and insults say sorry. The likeliest meaning wins,
        # but any sign of kindness counts against hostility.
        kind = max(answers["amends"], answers["warm"])
        unkind = answers["hostile"] > kind
        if answers["hostile"] * (1 - kind) >= self._weights.questions["hostile"].threshold:
            return replace(verdict("hostile"), hostile=True, feeling="annoyed", energy=0)
        if not unkind and self._yes(answers, "amends"):
            return replace(verdict("amends"), amends=True)
        if not unkind and self._yes(answers, "warm"):
            rating = 1
            if self._yes(answers, "rating 2"):
                rating = 3 if self._yes(answers, "rating 3") else 2
            return replace(verdict("warm"), rating=rating, thanks=self._yes(answers, "thanks"))
        confidence = 1 - max(answers["hostile"], answers["amends"], answers["warm"])
        sure = confidence >= self._weights.questions["warm"].sure
        return Reading(confidence=confidence, sure=sure, feeling=feeling, energy=energy)


def _with_own(reading: Reading | None, text: str, phrases: OwnPhrases) -> Reading | None:
    """Let the household's phrases overrule the classifier. The kinder meaning comes first."""
    certain = Reading(confidence=1.0, sure=True)
    harmless = contains(text, phrases.harmless)
    if contains(text, phrases.amends):
        return replace(certain, amends=True)
    if contains(text, phrases.warm):
        return replace(certain, rating=max(_OWN_RATING, reading.rating if reading else 0))
    if contains(text, phrases.hostile) and not harmless and not (reading and reading.amends):
        return replace(certain, hostile=True)
    if harmless and (reading is None or reading.hostile):
        return certain
    return reading
