"""Prices: "$49.95" is forty-nine dollars and ninety-five cents."""

from functools import cache

import regex

from .languages import LANGUAGES, Language
from .numbers import NUMBER_START, counted, in_words, plural

_SIGNS = {"$": "USD", "€": "EUR", "£": "GBP", "¥": "JPY"}
_SIGN = r"(?<!\p{L})(?:US|CA?|AU?|NZ)?\$|[€£¥]|(?<!\p{L})(?:USD|EUR|GBP|CHF|JPY)(?!\p{L})"
_AMOUNT = (
    # Spaces group thousands only where the sign comes last: "$5 100 times" is five dollars.
    r"(?<whole>[1-9][0-9]{0,2}(?:(?:[.,'’]|(?<![$£¥] ?[0-9]+) )[0-9]{3}){1,3}|[0-9]{1,12})"
    r"(?:[.,](?:(?<part>[0-9]{1,4})|[-–]))?(?![.,]?[0-9])"
)
_RANGE = regex.compile(
    rf"(?<=(?:{_SIGN}) ?[0-9.,]*[0-9]) ?[-–] ?(?=(?:{_SIGN}) ?[0-9])"
    rf"|(?<=(?:{_SIGN}) ?[0-9.,]*[0-9])[-–](?=[0-9])"
    rf"|(?<=[0-9](?: ?(?:{_SIGN}))?)[-–](?=[0-9][0-9.,]* ?(?:{_SIGN}))"
)
_SHORT_SCALES = {"k": 10**3, "K": 10**3, "M": 10**6, "m": 10**6, "bn": 10**9, "B": 10**9}
_CENT_DIGITS = 2
_MILLION = 10**6


def say_prices(text: str, language: Language) -> str:
    """Spell out each amount that has a currency before or after it."""
    text = _RANGE.sub(f" {language.to} ", text)
    return _pattern(language.code).sub(lambda found: _say(found, language), text)


@cache
def _pattern(code: str) -> regex.Pattern[str]:
    language = LANGUAGES[code]
    figure = rf"{_AMOUNT}(?: (?<millions>{language.millions})\b|(?<short>[kKmMB]|bn)\b)?"
    return regex.compile(
        rf"(?:(?<sign>{_SIGN}) ?{figure}(?: (?:\L<names>|{_SIGN})(?!\w| ?[0-9]))?"
        rf"|{NUMBER_START}{figure} ?(?<sign>{_SIGN})(?![0-9])"
        # "Pounds" may be a weight, so only these two count when written out.
        rf"|{NUMBER_START}{_AMOUNT}(?<=[.,][0-9]{{2}}) (?<sign>(?i:euros?|dollars?|dólares))\b)"
        r"(?<per> ?/ ?(?=\p{L}))?",
        names=[plural(unit) for unit, _ in language.currencies.values()],
    )


def _say(found: regex.Match[str], language: Language) -> str:
    sign = found["sign"]
    code = _SIGNS.get(sign[-1]) or {"eu": "EUR", "do": "USD", "dó": "USD"}.get(
        sign[:2].lower(), sign
    )
    unit, hundredth = language.currencies[code]
    whole, part = _figures(found["whole"], found["part"] or "", language)
    if scale := _SHORT_SCALES.get(found["short"]):
        whole, part = round(float(f"{whole}.{part}0") * scale), ""

    if found["millions"] or len(part) > _CENT_DIGITS:
        said = f"{whole}{language.decimal_mark}{part}" if part else str(whole)
        said += (
            f" {found['millions']} {_of(unit, language)}"
            if found["millions"]
            else f" {plural(unit)}"
        )
    elif whole and not whole % _MILLION and not part.strip("0"):
        said = f"{in_words(whole, language.code)} {_of(unit, language)}"
    elif not (cents := int(part.ljust(_CENT_DIGITS, "0"))):
        said = counted(whole, unit, language)
    elif not whole:
        said = counted(cents, hundredth, language)
    else:
        said = language.price.format(
            units=counted(whole, unit, language),
            hundredths=counted(cents, hundredth, language),
            figure=in_words(cents, language.code),
        )
    return f" {said} {language.per} " if found["per"] else f" {said}"


def _of(unit: str, language: Language) -> str:
    """Return the unit as it follows millions."""
    said = f"{language.of}{plural(unit)}"
    return said.replace("de e", "d'e") if language.code == "fr" else said


def _figures(whole: str, part: str, language: Language) -> tuple[int, str]:
    """Return the whole units and the decimals. Only the language tells what "1,799" means."""
    if not part and whole.count(language.decimal_mark) == 1:
        whole, part = whole.split(language.decimal_mark)
    return int(regex.sub(r"\D", "", whole)), part
