"""Load a voice in parts if it can be cut, and otherwise whole."""

from collections.abc import Iterator
from contextlib import contextmanager, suppress
import glob
import logging
import os
from pathlib import Path
import shutil
import subprocess
import sys
import tempfile

from .manifest import FORMAT, Manifest
from .phonemes import read_config
from .voice import SplitVoice, Voice, WholeVoice
from .windows import SplitModel

_LOGGER = logging.getLogger(__name__)

CACHE = ".moods-voice"


def load_voice(model: Path, download_dir: Path, *, cuda: bool) -> Voice:
    """Return the voice, keeping its parts in the download folder for next time."""
    config = read_config(model)
    # Each speaker would need a gain of its own, and some voices have hundreds.
    refusal: str | None = "it has several speakers"
    if config.num_speakers <= 1:
        try:
            with _cache(download_dir) as cache:
                manifest, parts = _load_parts(model, cache, cuda=cuda)
        except Exception as error:  # noqa: BLE001 - onnxruntime's errors share no narrower base.
            refusal = f"cutting it failed ({error})"
        else:
            if parts:
                return SplitVoice(config, download_dir, parts, manifest)
            refusal = manifest.refusal
    voice = WholeVoice(config, download_dir, model, cuda=cuda)
    _LOGGER.warning("%s will speak in whole sentences, because %s", model.stem, refusal)
    return voice


@contextmanager
def _cache(download_dir: Path) -> Iterator[Path]:
    """Lend the folder for cut voices: a passing one, if the download folder is read-only."""
    cache = download_dir / CACHE
    with suppress(OSError):
        cache.mkdir(parents=True, exist_ok=True)
    if os.access(cache, os.W_OK):
        yield cache
    else:
        with tempfile.TemporaryDirectory() as scratch:
            yield Path(scratch)


def _load_parts(model: Path, cache: Path, *, cuda: bool) -> tuple[Manifest, SplitModel | None]:
    stat = model.stat()
    folder = cache / f"{model.name}-{FORMAT}-{stat.st_size}-{stat.st_mtime_ns}"

    def load() -> tuple[Manifest, SplitModel | None]:
        manifest = Manifest.load(folder)
        return manifest, None if manifest.refusal else SplitModel(
            folder, manifest.stages, cuda=cuda
        )

    if folder.exists():
        with suppress(Exception):  # Damaged by a power cut, or left out of a backup.
            return load()
        shutil.rmtree(folder)
    _cut_into(folder, model)
    return load()


def _cut_into(folder: Path, model: Path) -> None:
    """Make the folder appear complete or not at all, in place of any for an older file."""
    _LOGGER.info("Preparing %s for streaming. This happens once", model.stem)
    with tempfile.TemporaryDirectory(dir=folder.parent) as scratch:
        parts = Path(scratch, "parts")
        parts.mkdir()
        child = subprocess.run(  # noqa: S603 - Our own module, and no shell.
            [sys.executable, "-P", "-m", f"{__package__}.prepare", model, parts],
            check=False,
            stdin=subprocess.DEVNULL,
            capture_output=True,
            text=True,
        )
        if child.returncode:
            raise ChildProcessError(child.stderr.strip().rpartition("\n")[2] or child.returncode)
        for older in folder.parent.glob(f"{glob.escape(model.name)}-*"):
            if older != folder:
                shutil.rmtree(older, ignore_errors=True)
        with suppress(OSError):  # Another server that shares the folder got there first.
            parts.rename(folder)
