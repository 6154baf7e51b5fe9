"""The `tint` option, with which a caller overrides her mood."""

from dataclasses import replace
from typing import Final

import probatio

from homeassistant.exceptions import ServiceValidationError

from ..character.tint import Tint, VoiceRange
from ..const import DOMAIN

OPTION_TINT: Final = "tint"
TINT_OFF: Final = "off"

_NUMBERS: Final = ("speed", "pitch", "loudness", "pause", "melody")
# A template gives its number as text.
_COERCED: Final = probatio.Schema(
    {probatio.Optional(name): probatio.Coerce(float) for name in _NUMBERS},
    extra=probatio.ALLOW_EXTRA,
)
_TINT: Final = probatio.DataclassSchema(Tint)


def parse_tint(value: object, voice_range: VoiceRange) -> Tint:
    """Return the tint asked for, within the caps of the home's range."""
    # YAML reads a bare `off` as false.
    if value is False or value == TINT_OFF:
        return Tint()
    try:
        asked = _TINT(_COERCED(value))
    except probatio.Invalid as err:
        raise ServiceValidationError(
            translation_domain=DOMAIN,
            translation_key="invalid_tint",
            translation_placeholders={"value": repr(value)},
        ) from err
    return replace(
        asked.within(voice_range),
        variants=asked.variants,
        instructions=asked.instructions,
        soft=asked.soft,
    )
