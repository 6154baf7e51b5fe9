"""One character, kept current: the default, her preset, the home's file, her own, and Settings."""

import asyncio
from collections.abc import Mapping
from contextlib import suppress
from dataclasses import replace
from pathlib import Path
from typing import Any, Self

from homeassistant.config_entries import ConfigEntry
from homeassistant.core import HomeAssistant
from homeassistant.helpers.dispatcher import async_dispatcher_send
from homeassistant.helpers.singleton import singleton
from homeassistant.util import slugify
from homeassistant.util.hass_dict import HassKey

from ..character.identity import Identity, Preset, Pronouns
from ..character.json_file import FileError
from ..character.layers import Layer
from ..character.model import Character
from ..character.own_replies import OwnReply
from ..character.phrases import ByLanguage
from ..const import (
    CONF_CHARACTER,
    CONF_PERSONA,
    CONF_PRONOUNS,
    CONF_REPLY,
    CONF_WHEN,
    DOMAIN,
    LOGGER,
)
from .character_files import HOME_FILE, OWN_FOLDER, build, install
from .signals import MOODS_FILE_READ
from .watched_file import WatchedFile

_HOME: HassKey[WatchedFile] = HassKey(f"{DOMAIN}_character_source")


class CharacterSource:
    """Builds her character again whenever one of its sources changes."""

    character: Character

    def __init__(self, hass: HomeAssistant, entry: ConfigEntry, home: WatchedFile) -> None:
        """Use `async_create`."""
        self.identity = identity_of(entry)
        self._hass = hass
        self._entry = entry
        self._folder = home.path.parent
        self._home = home
        self._own = WatchedFile(hass, entry, self._folder / OWN_FOLDER / own_file_name(entry.title))
        self._built_at: object = None
        self._lock = asyncio.Lock()

    @classmethod
    async def async_create(cls, hass: HomeAssistant, entry: ConfigEntry) -> Self:
        """Read her files for the first time."""
        source = cls(hass, entry, await _async_home_file(hass))
        own = source._own
        entry.async_on_unload(own.store.async_close)
        if (name := await own.async_restore()) and slugify(name) != slugify(own.path.name):
            await hass.async_add_executor_job(_follow_rename, own.path.with_name(name), own.path)
            own.async_save()
        await source._async_build()
        return source

    @property
    def error(self) -> str | None:
        """Why a file's last good version is in use."""
        own = self._own.error and self._in_own_file(self._own.error)
        return "; ".join(filter(None, (self._home.error, own))) or None

    @property
    def warnings(self) -> list[str]:
        """What in her files means nothing."""
        return [*self._home.warnings, *map(self._in_own_file, self._own.warnings)]

    async def async_refresh(self) -> None:
        """Build her again if anything was edited. Otherwise this does not suspend."""
        if self._stamp() != self._built_at:
            async with self._lock:
                if self._stamp() != self._built_at:
                    await self._async_build()
                    async_dispatcher_send(self._hass, MOODS_FILE_READ.format(self._entry.entry_id))

    def _stamp(self) -> object:
        return self._home.stamp(), self._own.stamp(), self._pairs()

    def _pairs(self) -> list[Mapping[str, Any]]:
        return [subentry.data for subentry in self._entry.subentries.values()]

    async def _async_build(self) -> None:
        stamp, folder, home, own = self._stamp(), self._folder, self._home, self._own
        await home.async_read(lambda file: build(folder, Identity(), [file]).warnings)
        # Whether her own file makes sense depends on the home's.
        await own.async_read(
            lambda file: build(folder, self.identity, [home.last_good, file]).warnings,
            even_unchanged=True,
        )
        files = [home.last_good, own.last_good]
        character = await self._hass.async_add_executor_job(self._best_character, files)
        from_settings = [
            OwnReply(when=ByLanguage(pair[CONF_WHEN]), reply=ByLanguage(pair[CONF_REPLY]))
            for pair in self._pairs()
        ]
        self.character = replace(character, own_replies=[*from_settings, *character.own_replies])
        self._built_at = stamp

    def _best_character(self, files: list[Layer]) -> Character:
        """Leave out a last good version that no longer fits what is below it."""
        for count in range(len(files), 0, -1):
            with suppress(FileError):
                return build(self._folder, self.identity, files[:count]).character
        return build(self._folder, self.identity, []).character

    def _in_own_file(self, message: str) -> str:
        return f"{OWN_FOLDER}/{self._own.path.name}: {message}"


def identity_of(entry: ConfigEntry) -> Identity:
    """Return what Settings say about a character."""
    return Identity(
        name=entry.title,
        preset=Preset(entry.data.get(CONF_CHARACTER, Preset.CLASSIC)),
        persona=entry.options.get(CONF_PERSONA, ""),
        pronouns=Pronouns(entry.options.get(CONF_PRONOUNS, Pronouns.SHE)),
    )


def own_file_name(name: str) -> str:
    """Return the name of the file of the character with this name."""
    return f"{slugify(name)}.json"


async def async_forget_home_file(hass: HomeAssistant) -> None:
    """Forget what was kept about the home's file, once the last character is gone."""
    await (await _async_home_file(hass)).async_forget()
    del hass.data[_HOME]


@singleton(_HOME, async_=True)
async def _async_home_file(hass: HomeAssistant) -> WatchedFile:
    file = WatchedFile(hass, None, Path(hass.config.path(DOMAIN, HOME_FILE)))
    await hass.async_add_executor_job(install, file.path.parent)
    await file.async_restore()
    return file


def _follow_rename(old: Path, new: Path) -> None:
    try:
        if old.exists() and not new.exists():
            old.rename(new)
    except OSError as err:
        LOGGER.warning("Could not rename %s: %s", old, err)
