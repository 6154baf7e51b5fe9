"""Says one thing on one satellite."""

import asyncio
from collections.abc import Collection, Iterable
from dataclasses import asdict
from enum import IntEnum
from typing import Any, Final

from homeassistant.components import assist_pipeline, assist_satellite, tts
from homeassistant.config_entries import ConfigEntry
from homeassistant.const import ATTR_ENTITY_ID, STATE_UNAVAILABLE
from homeassistant.core import HomeAssistant
from homeassistant.helpers import entity_registry as er
from homeassistant.util import language as language_util

from ..character.tint import Tint
from ..const import CONF_SATELLITES
from ..core.faults import log_once
from ..core.pipeline import async_own_ids
from ..core.turn import Turn
from ..home.satellites import IDLE
from ..voice.option import OPTION_TINT

_SYNTHESIS_SECONDS: Final = 30
_PLAYING_SECONDS: Final = 120


class AnnounceResult(IntEnum):
    """The result of an attempt to speak, worst first."""

    FAILED = 0
    BUSY = 1
    MAYBE = 2
    """Her voice failed, so the satellite was left to find its own, which may be the same one."""
    YES = 3


class Announcer:
    """Speaks in her voice where she has one, and otherwise in the satellite's."""

    def __init__(self, hass: HomeAssistant, entry: ConfigEntry, turns: Collection[Turn]) -> None:
        """Take the turns that are open at any time, which are never to be interrupted."""
        self._hass = hass
        self._entry = entry
        self._turns = turns
        self._speaking: set[str] = set()

    @property
    def defaults(self) -> list[str]:
        """Where she speaks up when no satellite is named."""
        return list(self._entry.options.get(CONF_SATELLITES, ()))

    def resolve(self, satellites: Iterable[str]) -> list[str]:
        """Return the entity ids for registry ids, leaving out what no longer exists."""
        registry = er.async_get(self._hass)
        return list(filter(None, (er.async_resolve_entity_id(registry, s) for s in satellites)))

    async def async_say(
        self, satellite: str, text: str, language: str, tint: Tint, *, interrupt: bool = False
    ) -> AnnounceResult:
        """Say something, and return once it has been played."""
        if (obstacle := self._obstacle(satellite, interrupt=interrupt)) is not None:
            return obstacle
        data, said = {ATTR_ENTITY_ID: satellite, "message": text}, AnnounceResult.YES
        try:
            if media_id := await self._async_synthesize(text, language, tint):
                data["media_id"] = media_id
        except Exception as err:  # noqa: BLE001 - Voices let their libraries' errors through.
            log_once("preparing an announcement in her voice", err)
            said = AnnounceResult.MAYBE
        # Again, since an announcement would cancel a turn that began meanwhile.
        if (obstacle := self._obstacle(satellite, interrupt=interrupt)) is not None:
            return obstacle

        self._speaking.add(satellite)
        try:
            async with asyncio.timeout(_PLAYING_SECONDS):
                await self._hass.services.async_call(
                    assist_satellite.DOMAIN, "announce", data, blocking=True
                )
        except assist_satellite.SatelliteBusyError:
            return AnnounceResult.BUSY
        except Exception as err:  # noqa: BLE001 - So do satellites.
            log_once(f"announcing on {satellite}", err)
            return AnnounceResult.FAILED
        finally:
            self._speaking.discard(satellite)
        return said

    def _obstacle(self, satellite: str, *, interrupt: bool) -> AnnounceResult | None:
        state = self._hass.states.get(satellite)
        if state is None or state.state == STATE_UNAVAILABLE:
            return AnnounceResult.FAILED
        # A Wyoming satellite also reports idle in the middle of a turn.
        in_turn = any(turn.satellite_id == satellite for turn in self._turns)
        is_busy = state.state != IDLE or in_turn or satellite in self._speaking
        return AnnounceResult.BUSY if is_busy and not interrupt else None

    async def _async_synthesize(self, text: str, language: str, tint: Tint) -> str | None:
        """Have the speech ready, since a satellite reports success even if there was none."""
        hass, voice = self._hass, async_own_ids(self._hass, self._entry)[1]
        if voice is None or (engine := tts.get_engine_instance(hass, voice)) is None:
            return None
        options: dict[str, Any] = {OPTION_TINT: asdict(tint)}
        for pipeline in assist_pipeline.async_get_pipelines(hass):
            if pipeline.tts_engine == voice and language_util.matches(
                language, [pipeline.language]
            ):
                spoken = pipeline.tts_language
                options |= {tts.ATTR_VOICE: pipeline.tts_voice} if pipeline.tts_voice else {}
                break
        else:
            known = engine.supported_languages or []
            spoken = next(iter(language_util.matches(language, known, hass.config.country)), None)
        # Not cached on disk: these are the household's words.
        media_id = tts.generate_media_source_id(hass, text, voice, spoken, options, cache=False)
        async with asyncio.timeout(_SYNTHESIS_SECONDS):
            await tts.async_get_media_source_audio(hass, media_id)
        return media_id
