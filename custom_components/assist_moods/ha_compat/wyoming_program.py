"""Which program is behind a Wyoming voice.

Not promised: that the entity keeps its server's latest description in `coordinator.data`. Its name
would be promised, but goes stale when another server takes over the port. Should this change, the
add-on is taken for any other voice, and tinted inside Home Assistant.
"""

from typing import NamedTuple

from homeassistant.components.tts import TextToSpeechEntity

from .guard import guarded


class Program(NamedTuple):
    """What a Wyoming server says of its text-to-speech program."""

    name: str
    description: str


def wyoming_program(entity: TextToSpeechEntity) -> Program | None:
    """Return the Wyoming TTS program, or None for any other voice."""
    if entity.platform.platform_name != "wyoming":
        return None
    with guarded(entity.hass, "wyoming_program", "voice_outdated"):
        programs = entity.coordinator.data.tts  # type: ignore[attr-defined]
        return next((Program(p.name, p.description or "") for p in programs if p.installed), None)
    return None
