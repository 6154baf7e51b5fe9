"""Errors for the caller of an action."""

from homeassistant.exceptions import ServiceValidationError

from ..const import DOMAIN


def invalid(key: str, **placeholders: object) -> ServiceValidationError:
    """Return the translated error with this key."""
    return ServiceValidationError(
        translation_domain=DOMAIN,
        translation_key=key,
        translation_placeholders={name: str(value) for name, value in placeholders.items()},
    )
