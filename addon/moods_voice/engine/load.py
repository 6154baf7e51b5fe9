"""Load a voice in parts if it can be cut, and otherwise whole."""

from contextlib import suppress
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
        stat = model.stat()
        folder = download_dir / CACHE / f"{model.name}-{FORMAT}-{stat.st_size}-{stat.st_mtime_ns}"
        try:
            if not folder.exists():
                _cut_into(folder, model)
            manifest = Manifest.load(folder)
            if not (refusal := manifest.refusal):
                parts = SplitModel(folder, manifest.stages, cuda=cuda)
                return SplitVoice(config, download_dir, parts, manifest)
        except Exception as error:  # noqa: BLE001 - onnxruntime's errors share no narrower base.
            refusal = f"cutting it failed ({error})"
            shutil.rmtree(folder, ignore_errors=True)
    voice = WholeVoice(config, download_dir, model, cuda=cuda)
    _LOGGER.warning("%s will speak in whole sentences, because %s", model.stem, refusal)
    return voice


def _cut_into(folder: Path, model: Path) -> None:
    """Make the folder appear complete or not at all, in place of any for an older file."""
    _LOGGER.info("Preparing %s for streaming. This happens once", model.stem)
    folder.parent.mkdir(parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory(dir=folder.parent) as scratch:
        parts = Path(scratch, "parts")
        parts.mkdir()
        child = subprocess.run(  # noqa: S603 - Our own module, and no shell.
            [sys.executable, "-P", "-m", f"{__package__}.prepare", os.fspath(model), parts],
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
