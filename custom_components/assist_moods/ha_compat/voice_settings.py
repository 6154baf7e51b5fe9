"""What the home has set for a Home Assistant Cloud or an OpenAI voice.

Not promised: where either entity keeps its settings, and that OpenAI's lets the option `prompt`
override its instructions. Should the former change, those voices are tinted like any other.
"""

import sys

from homeassistant.components.tts import TextToSpeechEntity
from homeassistant.const import CONF_PROMPT

from .guard import guarded


def cloud_default_voice(entity: TextToSpeechEntity, language: str) -> str | None:
    """Return the voice that the entity speaks in when none is asked for."""
    with guarded(entity.hass, "voice_settings", "voice_outdated"):
        if language == entity.default_language:
            return str(entity.cloud.client.prefs.tts_default_voice[1])  # type: ignore[attr-defined]
        # Looked up, because importing it would load Cloud into homes that do not use it.
        return str(sys.modules[type(entity).__module__].DEFAULT_VOICES[language])
    return None


def openai_instructions(entity: TextToSpeechEntity) -> str | None:
    """Return the home's own instructions, or None if its speech model takes none."""
    with guarded(entity.hass, "voice_settings", "voice_outdated"):
        settings = entity.subentry.data  # type: ignore[attr-defined]
        if not settings["chat_model"].startswith("tts-1"):
            return str(settings.get(CONF_PROMPT) or "")
    return None
