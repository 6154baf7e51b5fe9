"""The `tint` option, with which a caller overrides her mood."""

from typing import Final

import probatio

from homeassistant.exceptions import ServiceValidationError

from ..character.tint import Tint
from ..const import DOMAIN

OPTION_TINT: Final = "tint"
TINT_OFF: Final = "off"

_NUMBER: Final = probatio.Coerce(float)
_SCHEMA: Final = probatio.Schema(
    {
        probatio.Optional("speed"): probatio.All(_NUMBER, probatio.Range(0.25, 4)),
        probatio.Optional("pitch"): probatio.All(_NUMBER, probatio.Range(-12, 12)),
    }
)


def parse_tint(value: object) -> Tint:
    """Return the tint asked for, within the caps."""
    # YAML reads a bare `off` as false.
    if value is False or value == TINT_OFF:
        return Tint()
    try:
        return Tint(**_SCHEMA(value)).at_intensity(1)
    except probatio.Invalid as err:
        raise ServiceValidationError(
            translation_domain=DOMAIN,
            translation_key="invalid_tint",
            translation_placeholders={"value": repr(value)},
        ) from err
