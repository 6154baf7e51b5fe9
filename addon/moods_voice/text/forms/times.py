"""Times of day: "8:00" is eight o'clock."""

from collections.abc import Callable
from typing import NamedTuple

import regex

from .languages import Language
from .numbers import NUMBER_START, before_noun, counted, in_words

_HOUR = rf"{NUMBER_START}(?<hour>[01]?[0-9]|2[0-4])"
_MINUTE = r"(?<minute>[0-5][0-9])"
_CLOCK = rf":{_MINUTE}(?::(?<second>[0-5][0-9]))?(?![.,:]?[0-9])"
# The last full stop of "p.m." stays where it also ends the sentence.
_HALF = r" ?(?<half>[AaPp])(?:[Mm]\b|\. ?[Mm]\b(?:\.(?= *[^\s\p{Lu}]))?)"
_AFTER_LAS = rf"(?<=las? \d+)\.{_MINUTE}(?![0-9])"
_RANGE = regex.compile(r"(?<=[0-9][:h][0-5][0-9](?: ?[AaPp][Mm])?) ?[-–] ?(?=[0-9]{1,2}[:h][0-5])")
_NOON, _EVENING, _TWO_DIGITS = 12, 8, 10


class _Time(NamedTuple):
    hour: int
    minute: int
    half: str
    """The A or P of a twelve-hour clock, or nothing."""


def say_times(text: str, language: Language) -> str:
    """Spell out each time of day."""
    ending, wording = _WAYS[language.code]

    def say(found: regex.Match[str]) -> str:
        parts = found.groupdict("")
        time = _Time(int(parts["hour"]), int(parts["minute"] or 0), parts.get("half", "").upper())
        said = wording(time, language)
        if seconds := int(parts["second"] or 0):
            said += f" {language.conjunction} {counted(seconds, language.second, language)}"
        return said

    return regex.sub(f"{_HOUR}(?:{ending})", say, _RANGE.sub(f" {language.to} ", text))


def _english(time: _Time, _: Language) -> str:
    hour, minute = in_words(time.hour, "en"), in_words(time.minute, "en")
    half = f" {time.half}-M" if time.half else ""
    if time.minute:
        return f"{hour} {'oh ' * (time.minute < _TWO_DIGITS)}{minute}{half}"
    if half:
        return hour + half
    if time.hour in {0, 24}:
        return "midnight"
    return f"{hour} o'clock" if time.hour <= _NOON else f"{hour} hundred"


def _german(time: _Time, language: Language) -> str:
    hour = counted(time.hour, "Uhr", language)
    return f"{hour} {in_words(time.minute, 'de')}" if time.minute else hour


def _french(time: _Time, language: Language) -> str:
    hour = counted(time.hour, "f heure/heures", language) if time.hour else "minuit"
    return f"{hour} {before_noun(time.minute, language, feminine=True)}" if time.minute else hour


def _spanish(time: _Time, language: Language) -> str:
    said = before_noun(time.hour, language, feminine=True)
    if time.minute:
        said += f" y {in_words(time.minute, 'es')}"
    if time.half == "A":
        return said + (" de la noche" if time.hour == _NOON else " de la mañana")
    if time.half == "P":
        return said + (" de la tarde" if time.hour % _NOON < _EVENING else " de la noche")
    return said if time.minute or 0 < time.hour <= _NOON else f"{said} horas"


def _dutch(time: _Time, language: Language) -> str:
    hour = counted(time.hour, "uur", language)
    return f"{hour} {in_words(time.minute, 'nl')}" if time.minute else hour


# What may follow the hour in each language, and how the time is then said.
_WAYS: dict[str, tuple[str, Callable[[_Time, Language], str]]] = {
    "en": (rf"(?:{_CLOCK}|\.{_MINUTE})?{_HALF}|{_CLOCK}(?: o['’]clock)?", _english),
    "de": (rf"(?:{_CLOCK}|\.{_MINUTE})? ?Uhr\b|{_CLOCK}", _german),
    "fr": (rf"{_CLOCK}(?: ?h(?:eures?)?\b)?| ?h(?: ?{_MINUTE})?\b", _french),
    "es": (rf"(?:{_CLOCK})?{_HALF}|(?:{_CLOCK}|{_AFTER_LAS})(?: ?h(?:oras)?\b)?", _spanish),
    "nl": (rf"(?:{_CLOCK}|\.{_MINUTE}) ?(?:uur|u)\b|{_CLOCK}|u{_MINUTE}\b", _dutch),
}
