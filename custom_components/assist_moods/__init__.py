"""Assist Moods gives a voice assistant a lasting mood."""

from typing import Final

from homeassistant.const import Platform
from homeassistant.core import HomeAssistant
from homeassistant.helpers import config_validation as cv
from homeassistant.helpers.typing import ConfigType

from . import dashboard, links, pipeline, readers, wiring
from .actions import async_register_actions
from .character_source import async_get_source
from .companion import Companion
from .const import DOMAIN
from .reading.builtin import OwnPhrases
from .runtime import MoodsConfigEntry, Runtime
from .turns.noticing import Noticing
from .turns.router import Router

CONFIG_SCHEMA: Final = cv.config_entry_only_config_schema(DOMAIN)
PLATFORMS: Final = [
    Platform.BINARY_SENSOR,
    Platform.BUTTON,
    Platform.CONVERSATION,
    Platform.EVENT,
    Platform.NUMBER,
    Platform.SENSOR,
    Platform.SWITCH,
    Platform.TODO,
    Platform.TTS,
]


async def async_setup(hass: HomeAssistant, _config: ConfigType) -> bool:
    """Set up what all characters share."""
    async_register_actions(hass)
    await dashboard.async_setup(hass)
    return True


async def async_setup_entry(hass: HomeAssistant, entry: MoodsConfigEntry) -> None:
    """Set up a character. She does not wait for her agent or voice, which may start later."""
    source = await async_get_source(hass)
    await source.async_refresh()
    companion = Companion(hass, entry, source)
    await companion.async_start()

    def own_phrases(language: str) -> OwnPhrases:
        own = source.character.phrases
        return OwnPhrases(
            warm=own.warm.get(language),
            hostile=own.hostile.get(language),
            amends=own.amends.get(language),
            harmless=own.harmless.get(language),
        )

    her_readers = await readers.Readers.async_create(
        hass, entry, phrases=own_phrases, feelings=lambda: list(source.character.feelings)
    )
    noticing = Noticing(hass, entry, companion, her_readers)
    entry.runtime_data = Runtime(
        entry_id=entry.entry_id,
        companion=companion,
        readers=her_readers,
        noticing=noticing,
        router=Router(hass, entry, companion, noticing),
    )
    await wiring.async_setup_entry(hass, entry)

    await hass.config_entries.async_forward_entry_setups(entry, PLATFORMS)
    await pipeline.async_keep(hass, entry)
    wiring.reminders.async_start(hass, entry)
    links.async_follow_renames(hass, entry)
    links.async_watch_essentials(hass, entry)


async def async_unload_entry(hass: HomeAssistant, entry: MoodsConfigEntry) -> None:
    """Unload a character."""
    await hass.config_entries.async_unload_platforms_or_raise(entry, PLATFORMS)


async def async_remove_entry(hass: HomeAssistant, entry: MoodsConfigEntry) -> None:
    """Leave nothing of a character behind, except the household's own files."""
    await pipeline.async_remove(hass, entry)
    await readers.async_remove(hass, entry)
    await wiring.async_remove_stores(hass, entry)
    if not any(other is not entry for other in hass.config_entries.async_entries(DOMAIN)):
        await (await async_get_source(hass)).async_remove()
