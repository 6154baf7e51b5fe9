"""Hand a tint to our own add-on, which applies it while it makes the speech."""

from dataclasses import asdict
from typing import Any, Final

from homeassistant.components import tts

from ..character.tint import Expression
from ..ha_compat.wyoming_program import wyoming_program

PROGRAM: Final = "moods-voice"
# In the description of an add-on that reads `expression=`. The first ones read only `tint=`.
TAKES_EXPRESSION: Final = "[expression]"
OPTION_SPEAKER: Final = "speaker"


def add_on_options(
    entity: tts.TextToSpeechEntity, options: dict[str, Any], sound: Expression
) -> dict[str, str] | None:
    """Return the options that have the add-on make the sound. None if this voice cannot."""
    program = wyoming_program(entity)
    if program is None or program.name != PROGRAM:
        return None
    # The sound goes behind the speaker: the only field that Wyoming's entity forwards.
    parts = [] if (speaker := options.get(OPTION_SPEAKER)) is None else [str(speaker)]
    if not sound.is_subtle:
        if TAKES_EXPRESSION not in program.description:
            return None
        parts.append("expression=" + ",".join(f"{k}:{v:g}" for k, v in asdict(sound).items()))
    elif sound != Expression():
        parts.append(f"tint={sound.speed:g},{sound.pitch:g}")
    if not parts:
        return {}
    # It forwards a speaker only with a voice. The add-on takes an empty name for its default.
    return {tts.ATTR_VOICE: options.get(tts.ATTR_VOICE) or "", OPTION_SPEAKER: ";".join(parts)}
