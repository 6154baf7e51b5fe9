"""Ask a voice that has styles of its own for the one that suits her mood."""

from typing import Any, Final

from homeassistant.components import tts
from homeassistant.const import CONF_PROMPT

from ..character.tint import Tint
from ..ha_compat.voice_settings import cloud_default_voice, openai_instructions

_VARIANT_SEPARATOR: Final = "||"


def style_options(
    entity: tts.TextToSpeechEntity, language: str, options: dict[str, Any], tint: Tint
) -> dict[str, str]:
    """Return the options that give the tint's style, or none if this voice lacks it."""
    match entity.platform.platform_name:
        case "cloud" if tint.variants:
            voice = options.get(tts.ATTR_VOICE) or cloud_default_voice(entity, language)
            offered = {each.voice_id for each in entity.async_get_supported_voices(language) or ()}
            # A variant that the home chose has no variants itself, and so it stays.
            for variant in tint.variants:
                if (styled := f"{voice}{_VARIANT_SEPARATOR}{variant}") in offered:
                    return {tts.ATTR_VOICE: styled}
        case "openai_conversation" if tint.instructions:
            if (own := openai_instructions(entity)) is not None:
                return {CONF_PROMPT: f"{own}\n{tint.instructions}".strip()}
    return {}
