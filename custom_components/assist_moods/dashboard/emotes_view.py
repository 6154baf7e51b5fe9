"""Serves the images in the household's emotes folder, and nothing else."""

from datetime import timedelta
from pathlib import Path
from typing import Final
from urllib.parse import quote

from aiohttp import hdrs, web

from homeassistant.components.http import KEY_AUTHENTICATED, HomeAssistantView
from homeassistant.components.http.auth import async_sign_path
from homeassistant.core import HomeAssistant, callback

from ..const import DOMAIN
from .art import File, emotes_folder, is_own_file
from .images import IMAGE_TYPES

_URL: Final = f"/api/{DOMAIN}/emotes"
# A wall tablet keeps one page open for months. A restart ends every signature anyway.
_SIGNED_FOR: Final = timedelta(days=365)


@callback
def async_address(hass: HomeAssistant, file: File, refresh_token_id: str | None) -> str:
    """Return an address that an image tag can load for as long as its user stays signed in."""
    path = f"{_URL}/{quote(file.name)}"
    signed = async_sign_path(
        hass, f"{path}?v={file.modified}", _SIGNED_FOR, refresh_token_id=refresh_token_id
    )
    # The path comes back unquoted.
    return f"{path}?{signed.rpartition('?')[2]}"


class EmotesView(HomeAssistantView):
    """Sprites, and pictures of her moods."""

    url = _URL + "/{name:.+}"
    name = f"api:{DOMAIN}:emotes"
    # Checked below. A 401 counts as a failed login, which a stale address after a restart is not.
    requires_auth = False

    def __init__(self, hass: HomeAssistant) -> None:
        """Serve from the home's folder."""
        self._hass = hass

    async def get(self, request: web.Request, name: str) -> web.FileResponse:
        """Send one image."""
        folder = emotes_folder(self._hass)
        content_type = IMAGE_TYPES.get(Path(name).suffix.lower())
        if not (
            request[KEY_AUTHENTICATED]
            and content_type
            and await self._hass.async_add_executor_job(is_own_file, folder, folder / name)
        ):
            raise web.HTTPNotFound
        headers = {hdrs.CONTENT_TYPE: content_type, hdrs.CACHE_CONTROL: "private, max-age=86400"}
        return web.FileResponse(folder / name, headers=headers)
