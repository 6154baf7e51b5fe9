"""Turn signs, prices, times and ordinals into the words that a person would say.

eSpeak reads plain numbers well in every language, and most other things sign by sign.
"""

import regex

from .dates import german_ordinal_stops, say_dates, say_ordinals
from .languages import LANGUAGES
from .numbers import say_degrees, say_minus
from .prices import say_prices
from .times import say_times

_PHONEMES = regex.compile(r"(\[\[.*?\]\])")


def spoken_form(text: str, language: str) -> str:
    """Return a sentence as it is said. In a language that has no table, only the minus changes."""
    parts = _PHONEMES.split(text)
    parts[::2] = [_spoken(part, language) for part in parts[::2]]
    return " ".join("".join(parts).split())


def hide_inner_stops(text: str, language: str) -> str:
    """Return the text, just as long, without the full stops that do not end a sentence."""
    if table := LANGUAGES.get(language):
        for short in table.abbreviations:
            # Its first half too, since the second may be yet to come.
            pattern = f"{_abbreviation(short)}|{_abbreviation(short.split()[0])}"
            text = regex.sub(pattern, lambda found: found[0].replace(".", "_"), text)
    if language == "de":
        for stop in german_ordinal_stops(text):
            text = f"{text[:stop]}_{text[stop + 1 :]}"
    return text


def _spoken(text: str, language: str) -> str:
    text = say_minus(text, language)
    if table := LANGUAGES.get(language):
        for short, full in table.abbreviations.items():
            text = regex.sub(_abbreviation(short), full, text)
        for say in (say_dates, say_times, say_prices, say_degrees, say_ordinals):
            text = say(text, table)
    return text


def _abbreviation(short: str) -> str:
    return r"(?i)\b" + short.replace(".", r"\.").replace(" ", " ?")
