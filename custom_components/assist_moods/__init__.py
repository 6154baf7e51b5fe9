"""Assist Moods gives a voice assistant a lasting mood."""

from typing import Final

from homeassistant.const import Platform
from homeassistant.core import HomeAssistant
from homeassistant.helpers import config_validation as cv
from homeassistant.helpers.typing import ConfigType

from . import dashboard
from .actions import async_register_actions
from .announce.alarm_sound import AlarmSoundView
from .announce.notification import async_dismiss_all
from .const import DOMAIN
from .core import links, naming, pipeline
from .core.character_source import async_forget_home_file
from .reminders.start import async_start_ringing
from .runtime import MoodsConfigEntry, async_build_runtime, async_remove_stores

CONFIG_SCHEMA: Final = cv.config_entry_only_config_schema(DOMAIN)
PLATFORMS: Final = [
    Platform.BINARY_SENSOR,
    Platform.BUTTON,
    Platform.CONVERSATION,
    Platform.EVENT,
    Platform.NUMBER,
    Platform.SELECT,
    Platform.SENSOR,
    Platform.SWITCH,
    Platform.TODO,
    Platform.TTS,
]


async def async_setup(hass: HomeAssistant, _config: ConfigType) -> bool:
    """Set up what all characters share."""
    async_register_actions(hass)
    links.async_follow_renames(hass)
    hass.http.register_view(AlarmSoundView())
    await dashboard.async_setup(hass)
    return True


async def async_setup_entry(hass: HomeAssistant, entry: MoodsConfigEntry) -> None:
    """Set up a character. She does not wait for her agent or voice, which may start later."""
    entry.runtime_data = await async_build_runtime(hass, entry)
    await hass.config_entries.async_forward_entry_setups(entry, PLATFORMS)
    await pipeline.async_keep(hass, entry)
    async_start_ringing(hass, entry, entry.runtime_data.reminders)
    naming.async_follow_name(hass, entry)
    links.async_watch_essentials(hass, entry)
    await dashboard.async_add_loader(hass)


async def async_unload_entry(hass: HomeAssistant, entry: MoodsConfigEntry) -> None:
    """Unload a character."""
    await hass.config_entries.async_unload_platforms_or_raise(entry, PLATFORMS)


async def async_remove_entry(hass: HomeAssistant, entry: MoodsConfigEntry) -> None:
    """Leave nothing of a character behind, except the household's own files."""
    await pipeline.async_remove(hass, entry)
    await async_remove_stores(hass, entry)
    async_dismiss_all(hass, entry)
    if not any(other is not entry for other in hass.config_entries.async_entries(DOMAIN)):
        await async_forget_home_file(hass)
        await dashboard.async_remove_loader(hass)
