"""Dates and ordinals: "am 3. Juni" is am dritten Juni."""

from collections.abc import Callable, Iterator

import regex

from .languages import LANGUAGES, Language
from .numbers import NUMBER_START, in_words

_DAY = r"(?<day>0?[1-9]|[12][0-9]|3[01])"
_MONTH = r"(?<month>0?[1-9]|1[0-2])"
_YEAR = r"(?<year>[12][0-9]{3})"
_END = r"(?![\w]|[-.,:/][0-9])"
_YEAR_FIRST = rf"{_YEAR}-{_MONTH}-{_DAY}{_END}"
_DAY_FIRST = rf"{_DAY}[-./]{_MONTH}[-./]{_YEAR}{_END}"
_DATES = {
    # In English, which of two figures is the day depends on the country.
    "en": _YEAR_FIRST,
    "de": rf"{_YEAR_FIRST}|{_DAY_FIRST}"
    rf"|(?<=\b(?i:am|vom|zum|den|dem|der) ){_DAY}\.{_MONTH}\.(?![0-9])",
}
_RANK = rf"{NUMBER_START}(?<rank>[0-9]{{1,3}})"


def _months(language: str) -> str:
    return LANGUAGES[language].months.replace(" ", "|")


# German writes an ordinal with a full stop, so only the words around it tell it from a number that
# ends a sentence. The word before it also decides its ending.
_OWNER = r"(?:[mdsk]?ein|ihr|unser|eue?r)"
_PREPOSITION = r"(?:ab|an|auf|aus|bei|in|mit|nach|seit|von|vor|während|zu)"
_GERMAN_ENDINGS = (
    rf"(?<n>{_PREPOSITION} der|am|im|vom|zum|zur|beim|de[nms]|jede[nm]|{_OWNER}e[nmrs])"
    rf"|(?<e>der|die|das|ins|jede[rs]?|{_OWNER}e)|(?<r>{_OWNER})"
)
_GERMAN_COUNTED = (
    rf"(?:{_months('de')}|Jänner|Jan|Feb|Apr|Jun|Jul|Aug|Sept?|Okt|Nov|Dez"
    r"|Advent|Geburtstag|Platz|Stock)\b"
)
_GERMAN_ORDINAL = regex.compile(
    rf"(?<=\b(?i:{_GERMAN_ENDINGS}) (?:[0-9]+\.(?:,| und| oder| bis) )*){_RANK}\.(?![0-9])"
    rf"|(?<=\b(?<n>(?i:ab|bis|seit|von)) )?{_RANK}\.(?= ?{_GERMAN_COUNTED}| (?:bis|und|oder) [0-9])"
)
_GERMAN_SENTENCE = regex.compile(
    r"\s*\Z| (?:Der|Die|Das|Den|Ein|Eine|Es|Ich|Du|Er|Sie|Wir|Ihr|Und|Aber|Da|Dann|Danach|Dort|Am"
    r"|Im|In|Um|Bis|Bitte|Soll|Möchtest|Willst|Kann|Ist|Hast|Wie|Was|Wenn|Heute|Morgen)\b"
)
_GERMAN_RANGE = regex.compile(r"(?<=[0-9]\.) ?[-–] ?(?=[0-9]{1,2}\.)")
_UNFINISHED_WORD = regex.compile(r"(?<=[0-9])\.(?= +\p{L}+\Z)")


def say_dates(text: str, language: Language) -> str:
    """Give each date in figures the name of its month."""

    def say(found: regex.Match[str]) -> str:
        month = language.months.split()[int(found["month"]) - 1]
        said = language.date.format(day=int(found["day"]), month=month, year=found["year"] or "")
        # A date with no year ends in a full stop, which may also be the sentence's.
        return said if found["year"] else said.rstrip() + _german_stop(found)

    forms = _DATES.get(language.code, f"{_YEAR_FIRST}|{_DAY_FIRST}")
    return regex.sub(f"{NUMBER_START}(?:{forms})", say, text)


def say_ordinals(text: str, language: Language) -> str:
    """Spell out each ordinal, with the ending that it has there."""
    return _ORDINALS[language.code](text)


def german_ordinal_stops(text: str) -> Iterator[int]:
    """Yield the place of each full stop that marks an ordinal, or may once more text has come."""
    dates = regex.finditer(NUMBER_START + _DATES["de"], text)
    for found in (*_GERMAN_ORDINAL.finditer(text), *dates):
        if found[0].endswith(".") and not _german_stop(found):
            yield found.end() - 1
    yield from (found.start() for found in _UNFINISHED_WORD.finditer(text))


def _german_stop(found: regex.Match[str]) -> str:
    """Return a full stop if the one that ends the match also ends the sentence."""
    return "." if _GERMAN_SENTENCE.match(found.string, found.end()) else ""


def _german(text: str) -> str:
    def say(found: regex.Match[str]) -> str:
        ending = "-n" if found["n"] else "" if found["e"] else "-r"
        said = in_words(int(found["rank"]), "de", f"ordinal{ending}") + _german_stop(found)
        return f"{said} " if found.string[found.end() :][:1].isalpha() else said

    return _GERMAN_ORDINAL.sub(say, _GERMAN_RANGE.sub(" bis ", text))


def _english(text: str) -> str:
    """Say the day of a month as an ordinal. eSpeak knows "3rd" by itself."""

    def day(found: regex.Match[str]) -> str:
        return in_words(int(found["day"]), "en", "ordinal")

    def in_full(found: regex.Match[str]) -> str:
        return next(month for month in months.split("|") if month.startswith(found[1]))

    months = _months("en")
    text = regex.sub(
        r"\b(Jan|Feb|Mar|Apr|Jun|Jul|Aug|Sept?|Oct|Nov|Dec)\.?(?= [0-9])", in_full, text
    )
    text = regex.sub(
        rf"(?:\b[Tt]he )?{NUMBER_START}{_DAY}(?= (?:{months})\b)",
        lambda found: f"the {day(found)} of",
        text,
    )
    return regex.sub(rf"(?<=\b(?:{months}) ){_DAY}{_END}", day, text)


def _french(text: str) -> str:
    def say(found: regex.Match[str]) -> str:
        gender = "feminine" if found["feminine"] else "masculine"
        return in_words(int(found["rank"]), "fr", f"ordinal-{gender}")

    ending = r"(?:(?<feminine>è?re|ʳᵉ|n?de)|er|nd|ᵉʳ|i?[èe]me|e|ᵉ)s?\b"
    return regex.sub(rf"{_RANK}(?:{ending}|(?<=\b0?1)(?= (?:{_months('fr')})\b))", say, text)


def _spanish(text: str) -> str:
    def say(found: regex.Match[str]) -> str:
        form = "feminine" if found["feminine"] else "masculine"
        said = in_words(int(found["rank"]), "es", f"ordinal-{form}")
        return said.removesuffix("o") if found["short"] else said

    ending = r"\.?(?:(?<feminine>ª)|º|(?<short>er|ᵉʳ))|(?:[rdtvmn]|er)(?:o|(?<feminine>a))"
    return regex.sub(rf"{_RANK}(?:{ending})(?!\w)", say, text)


def _dutch(text: str) -> str:
    return regex.sub(
        rf"{_RANK}(?:ste|de|e|ᵉ)\b",
        lambda found: in_words(int(found["rank"]), "nl", "ordinal"),
        text,
    )


_ORDINALS: dict[str, Callable[[str], str]] = {
    "en": _english,
    "de": _german,
    "fr": _french,
    "es": _spanish,
    "nl": _dutch,
}
