"""Puts reasons and logbook lines in the home's language."""

from typing import Final

from homeassistant.core import HomeAssistant
from homeassistant.helpers.translation import async_get_cached_translations, async_get_translations

from ..const import DOMAIN
from ..mood.change import REASONS, Cause, Return, feeling_in

_MOOD: Final = "entity.sensor.mood"
_KEYS: Final[dict[str, str]] = {
    **{text: f"{_MOOD}.state_attributes.cause.state.{cause}" for cause, text in REASONS.items()},
    **{reason.value: f"common.came_back_{reason.name.lower()}" for reason in Return},
}


async def async_load_wording(hass: HomeAssistant) -> None:
    """Wait until the texts of the home's language are loaded."""
    await async_get_translations(hass, hass.config.language, "common", [DOMAIN])


class Wording:
    """The texts of the home's language as it is now. It may be used in any thread."""

    def __init__(self, hass: HomeAssistant) -> None:
        """Take the texts that Home Assistant has loaded. Just after a change, they are English."""
        self._texts = {
            category: async_get_cached_translations(hass, hass.config.language, category, DOMAIN)
            or async_get_cached_translations(hass, "en", category, DOMAIN)
            for category in ("common", "entity")
        }

    def reason(self, cause: str, reason: str) -> str:
        """Translate one of the engine's reasons. The household's own words stay as they are."""
        if cause == Cause.NUDGE and reason != REASONS[Cause.NUDGE]:
            return reason
        if cause == Cause.FEELING and (felt := feeling_in(reason)):
            feeling, source = felt
            name = self._name("entity.event.feeling.state_attributes.event_type", feeling)
            return self.line("reported" if source else "feeling", feeling=name, source=source)
        # The signals of one turn share a reason.
        parts = reason.split(", ")
        return ", ".join(self._text(_KEYS[part]) if part in _KEYS else part for part in parts)

    def mood(self, mood: str) -> str:
        """Name a mood within a sentence."""
        return self._name(_MOOD, mood)

    def line(self, key: str, **placeholders: str) -> str:
        """Fill in one of the texts under `common` in strings.json."""
        return self._text(f"common.{key}").format(**placeholders)

    def _name(self, path: str, name: str) -> str:
        """Translate a mood or a feeling. One that the household added stays as they wrote it."""
        return self._text(f"{path}.state.{name}").lower() or name

    def _text(self, key: str) -> str:
        return self._texts[key.partition(".")[0]].get(f"component.{DOMAIN}.{key}", "")
