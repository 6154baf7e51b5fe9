"""Validators that several actions share."""

from collections.abc import Collection
from typing import Final

import probatio

from homeassistant.exceptions import ServiceValidationError
from homeassistant.helpers import config_validation as cv

from ..const import DOMAIN

short_text: Final = probatio.All(cv.string, probatio.Length(max=200))


def number(low: float, high: float) -> probatio.All:
    """Accept a number within bounds."""
    return probatio.All(probatio.Coerce(float), probatio.Range(low, high))


def one_of(names: Collection[str], given: str, error_key: str) -> str:
    """Return the name from the moods file that was meant, in whatever letter case."""
    for name in names:
        if name.casefold() == given.strip().casefold():
            return name
    raise ServiceValidationError(
        translation_domain=DOMAIN,
        translation_key=error_key,
        translation_placeholders={"given": given[:60], "known": ", ".join(names)},
    )
