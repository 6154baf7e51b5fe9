"""Notice that a pipeline has dropped the TTS stream that we are speaking into.

Not promised: the manager's table of streams, and that a cancelled or failed run deletes its stream
from it. There is no other sign: the run's words just never end. Should this change, a cancelled
turn holds its connection to the voice until our patience for words runs out.
"""

from collections.abc import Callable
from datetime import datetime, timedelta
from typing import Final

from homeassistant.components import tts
from homeassistant.core import CALLBACK_TYPE, HomeAssistant, callback
from homeassistant.helpers.event import async_track_time_interval

from .guard import guarded

LOOK_EVERY: Final = timedelta(seconds=0.1)


@callback
def async_on_dropped(
    hass: HomeAssistant, option: str, value: object, dropped: Callable[[], None]
) -> CALLBACK_TYPE:
    """Watch the stream whose option is this very object. Return how to stop watching."""
    token = None
    with guarded(hass, "dropped_streams", "voice_outdated"):
        streams = hass.data[tts.DATA_TTS_MANAGER].token_to_stream
        token = next((t for t, s in streams.items() if s.options.get(option) is value), None)
    if token is None:
        return lambda: None

    @callback
    def look(_now: datetime) -> None:
        # This also marks the stream as used, so a long reply's stream does not merely expire.
        with guarded(hass, "dropped_streams", "voice_outdated"):
            if tts.async_get_stream(hass, token) is None:
                dropped()

    return async_track_time_interval(hass, look, LOOK_EVERY, cancel_on_shutdown=True)
