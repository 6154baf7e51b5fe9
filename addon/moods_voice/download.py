"""Fetch files from Piper's collection of voices."""

from http.client import HTTPException
import logging
import os
from pathlib import Path
import shutil
from urllib.parse import quote
from urllib.request import urlopen

from .errors import DownloadError

_LOGGER = logging.getLogger(__name__)

_TIMEOUT = 60


def download(file: str, folder: Path) -> None:
    """Put a file of the collection into the folder, whole or not at all."""
    # Hugging Face's own clients take a mirror from the same variable.
    hub = os.environ.get("HF_ENDPOINT", "https://huggingface.co").rstrip("/")
    url = f"{hub}/rhasspy/piper-voices/resolve/main/{quote(file)}"
    target = folder / Path(file).name
    partial = target.with_name(f"{target.name}.{os.getpid()}.part")
    _LOGGER.info("Downloading %s", url)
    try:
        folder.mkdir(parents=True, exist_ok=True)
        with urlopen(url, timeout=_TIMEOUT) as response, partial.open("wb") as output:  # noqa: S310
            shutil.copyfileobj(response, output)
            if response.length:
                raise DownloadError(f"Could not download {target.name}: it was cut short")
        partial.replace(target)
    except (OSError, HTTPException) as error:
        raise DownloadError(f"Could not download {target.name}: {error}") from error
    finally:
        if partial.exists():
            partial.unlink()
