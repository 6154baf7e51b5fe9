"""Numbers in words, by Unicode's rules for each language."""

from functools import cache

import regex
from unicode_rbnf import RbnfEngine

from .languages import Language

NUMBER_START = r"(?<![\w.,:/])"
"""A pattern for a place that is not inside a word, a number or a code."""

_ESPEAK_TO_UNICODE = {"nb": "no", "cmn": "zh"}
_GENDERED = {"de", "es", "fr"}
_MINUS = regex.compile(
    # Straight after a figure or a letter, a dash is a range or a hyphen.
    r"(?<![\w)%°\p{Sc}-]|\d\.)(?<sign>\p{Sc} ?)?[-‐‑–](?=\p{Sc}?\d)(?<!\d \p{Sc}.)"
    r"|(?<sign>\p{Sc})?− ?(?=\p{Sc}?\d)"
)
_DEGREES = regex.compile(
    rf"{NUMBER_START}(?<whole>[0-9]{{1,3}})(?:[.,](?<part>[0-9]{{1,2}}))? ?"
    r"(?:[°º] ?(?<scale>[CF])\b|(?<scale>[℃℉]))"
)


def in_words(number: int, language: str, rules: str = "numbering") -> str:
    """Return a number by one of Unicode's sets of rules, such as "ordinal-feminine"."""
    spelled = _engine(language).format_number(number, ruleset_names=[f"spellout-{rules}"])
    return spelled.text.replace("\xad", "")


def before_noun(number: int, language: Language, *, feminine: bool = False) -> str:
    """Return a number as it is said before what it counts: "ein", "une", "veintiún"."""
    if language.code not in _GENDERED:
        return "één" if (language.code, number) == ("nl", 1) else in_words(number, language.code)
    return in_words(number, language.code, f"cardinal-{'feminine' if feminine else 'masculine'}")


def counted(number: int, noun: str, language: Language) -> str:
    """Return so many of a noun from the language's table."""
    figure = before_noun(number, language, feminine=noun.startswith("f "))
    return f"{figure} {noun.removeprefix('f ').split('/')[0] if number == 1 else plural(noun)}"


def plural(noun: str) -> str:
    """Return the plural of a noun from a language's table."""
    return noun.removeprefix("f ").split("/")[-1]


def say_minus(text: str, language: str) -> str:
    """Spell out each minus sign, which eSpeak drops or says in English in most languages."""
    word = _minus(language)
    return _MINUS.sub(lambda found: f" {word} {found['sign'] or ''}", text) if word else text


def say_degrees(text: str, language: Language) -> str:
    """Spell out temperatures. Sensors write a decimal point, whatever the language."""

    def say(found: regex.Match[str]) -> str:
        scale = "Celsius" if found["scale"] in "C℃" else "Fahrenheit"
        if part := (found["part"] or "").rstrip("0"):
            figure = f"{found['whole']}{language.decimal_mark}{part}"
            return f"{figure} {plural(language.degree)} {scale}"
        return f"{counted(int(found['whole']), language.degree, language)} {scale}"

    return _DEGREES.sub(say, text)


@cache
def _engine(language: str) -> RbnfEngine:
    return RbnfEngine.for_language(language)


@cache
def _minus(language: str) -> str | None:
    language = _ESPEAK_TO_UNICODE.get(language, language)
    if language not in RbnfEngine.get_supported_languages():
        return None
    negative, positive = (_engine(language).format_number(n).text for n in (-7, 7))
    return negative.replace(positive, "").strip()
