"""The alarm's sound: a chime that is computed here, and served to the satellites."""

from functools import cache
import io
from typing import Final
import wave

from aiohttp import web
import numpy as np

from homeassistant.helpers.http import KEY_HASS, HomeAssistantView

from ..const import DOMAIN

SECONDS: Final = 6.0
SILENT: Final = 0
LOUDEST: Final = 5

_RATE: Final = 24000
_STEP_DB: Final = 4.5
_SWELL_DB: Final = 6.0
_LOUDEST_PEAK: Final = 0.9
# Tones near 520 Hz with overtones wake children and the hard of hearing better than high beeps.
_ROOT_HZ: Final = 523.25
_SEMITONES: Final = (0, 4, 7, 12, 7, 12)
_OVERTONES: Final = {1: 1.0, 2: 0.35, 3: 0.3, 5: 0.1}
_NOTE_EVERY: Final = 0.16
_BAR_SECONDS: Final = 1.5


def sound_url(loudness: int) -> str:
    """Return where Home Assistant serves the sound, from SILENT to LOUDEST."""
    return f"/{DOMAIN}/alarm/{min(loudness, LOUDEST)}.wav"


class AlarmSoundView(HomeAssistantView):
    """Serves the sound. Satellites have no account, and it holds nothing private."""

    url = f"/{DOMAIN}/alarm/{{loudness:[{SILENT}-{LOUDEST}]}}.wav"
    name = f"{DOMAIN}:alarm"
    requires_auth = False

    async def get(self, request: web.Request, loudness: str) -> web.Response:
        """Return a WAV file."""
        wav = await request.app[KEY_HASS].async_add_executor_job(_wav, int(loudness))
        return web.Response(body=wav, content_type="audio/wav")


@cache
def _wav(loudness: int) -> bytes:
    if loudness == SILENT:
        samples = np.zeros(_RATE // 5)
    else:
        samples = _chime() * _LOUDEST_PEAK * 10 ** ((loudness - LOUDEST) * _STEP_DB / 20)
    file = io.BytesIO()
    with wave.open(file, "wb") as wav:
        wav.setparams((1, 2, _RATE, 0, "NONE", ""))
        wav.writeframes((samples * np.iinfo(np.int16).max).astype("<i2").tobytes())
    return file.getvalue()


def _chime() -> np.ndarray:
    """Return a rising figure, repeated and swelling, with a peak of 1."""
    time = np.arange(int(_BAR_SECONDS * _RATE)) / _RATE
    bar = np.zeros_like(time)
    for index, semitones in enumerate(_SEMITONES):
        age = np.maximum(time - index * _NOTE_EVERY, 0)
        phase = 2 * np.pi * _ROOT_HZ * 2 ** (semitones / 12) * age
        for multiple, strength in _OVERTONES.items():
            # Like a struck bar: a quick start, and the overtones die first.
            envelope = np.minimum(age / 0.005, 1) * np.exp(-age * (4 + multiple))
            bar += strength * envelope * np.sin(multiple * phase)
    bar *= np.minimum((_BAR_SECONDS - time) / 0.1, 1)
    chime = np.tile(bar, round(SECONDS / _BAR_SECONDS))
    chime *= 10 ** (np.linspace(-_SWELL_DB, 0, len(chime)) / 20)
    return np.asarray(chime / np.abs(chime).max())
