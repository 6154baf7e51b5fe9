"""Plays one prepared announcement on a satellite, and listens after it if asked to."""

import asyncio
from dataclasses import dataclass
from typing import Any, Final, cast

from homeassistant.components import assist_satellite
from homeassistant.const import ATTR_ENTITY_ID
from homeassistant.core import HomeAssistant, callback
from homeassistant.exceptions import HomeAssistantError
from homeassistant.helpers.event import async_track_state_change_event

from ..home.satellites import IDLE, async_wait_until, is_playing, players_of
from . import alarm_sound

_PLAYING_SECONDS: Final = 120
_ANSWER_SECONDS: Final = 45
_FASTEST_LETTERS_A_SECOND: Final = 30
_QUICKEST_PERSON_SECONDS: Final = 1
_MICROPHONE_OPENS_WITHIN: Final = 5


@dataclass(frozen=True, slots=True)
class Playback:
    """Words for a satellite. Each method raises whatever the satellite does."""

    hass: HomeAssistant
    satellite: str
    text: str
    media_id: str | None
    """The words as audio. Without it, the satellite uses its own voice."""
    sound: str | None = None
    """What to play first, in place of Home Assistant's chime."""

    async def async_announce(self) -> None:
        """Play it, and return when it ends."""
        await self._async_call("announce", {"message": self.text, "media_id": self.media_id})

    async def async_start_conversation(self) -> bool:
        """Play it, and have the reply go down the satellite's pipeline as any turn does.

        Return whether someone stopped it on the device. Nothing tells Home Assistant so, but the
        device then ends the sound early and does not open its microphone. It does the same when
        it cannot fetch the sound, so its media player must have been seen to start.
        """
        hass, players = self.hass, players_of(self.hass, self.satellite)
        was_silent, began = not is_playing(hass, players), None

        @callback
        def note_start(_event: object) -> None:
            nonlocal began
            if was_silent and began is None and is_playing(hass, players):
                began = hass.loop.time()

        unsubscribe = async_track_state_change_event(hass, players, note_start)
        try:
            # Left unset, the prompt would be the text, which holds a user's words.
            fields = {"start_message": self.text, "start_media_id": self.media_id}
            await self._async_call("start_conversation", fields | {"extra_system_prompt": ""})
        finally:
            unsubscribe()
        played = 0 if began is None else hass.loop.time() - began
        shortest = len(self.text) / _FASTEST_LETTERS_A_SECOND
        shortest += alarm_sound.SECONDS if self.sound else 0
        return _QUICKEST_PERSON_SECONDS <= played < shortest and not await async_wait_until(
            hass,
            [self.satellite],
            lambda: not hass.states.is_state(self.satellite, IDLE),
            _MICROPHONE_OPENS_WITHIN,
        )

    async def async_ask(self) -> str | None:
        """Play it, and return what is said next, which the satellite's own agent does not get."""
        fields = {"question": self.text, "question_media_id": self.media_id}
        try:
            async with asyncio.timeout(_ANSWER_SECONDS):
                answer = await self._async_call("ask_question", fields, return_response=True)
        except TimeoutError:
            return None
        except HomeAssistantError as err:
            if err.translation_key == "no_answer":
                return None
            raise
        return cast("dict[str, str]", answer)["sentence"]

    async def _async_call(
        self, action: str, fields: dict[str, Any], *, return_response: bool = False
    ) -> object:
        fields = {ATTR_ENTITY_ID: self.satellite, "preannounce_media_id": self.sound, **fields}
        async with asyncio.timeout(_PLAYING_SECONDS):
            return await self.hass.services.async_call(
                assist_satellite.DOMAIN,
                action,
                {name: value for name, value in fields.items() if value is not None},
                blocking=True,
                return_response=return_response,
            )
