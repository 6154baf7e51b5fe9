"""The command line: wyoming-piper's flags for Piper, and ours."""

import argparse
from collections.abc import Callable, Sequence
from dataclasses import dataclass
import json
import logging
import os
from pathlib import Path
import shlex
from urllib.parse import urlparse

from . import NAME, __version__

MIC_COMMAND = "arecord -q -r 16000 -c 1 -f S16_LE -t raw"
SND_COMMAND = "aplay -q -r 22050 -c 1 -f S16_LE -t raw"


@dataclass(frozen=True, slots=True, kw_only=True)
class Options:
    """One field for each flag."""

    voice: str
    uri: str
    zeroconf: str | None
    data_dir: list[Path]
    download_dir: Path
    speaker: str | None
    noise_scale: float | None
    length_scale: float | None
    noise_w_scale: float | None
    sentence_silence: float
    auto_punctuation: str
    samples_per_chunk: int
    no_streaming: bool
    update_voices: bool
    local_files_only: bool
    use_cuda: bool
    backend: str
    debug: bool
    log_format: str

    speed: float
    pitch: float
    sample_rate: int | None
    options_file: Path | None

    satellite: bool
    satellite_port: int
    satellite_name: str
    satellite_area: str | None
    mic_command: list[str]
    snd_command: list[str]
    no_wake_sound: bool


def parse(arguments: Sequence[str]) -> Options:
    """Return the options, or exit with a message that names the bad one."""
    parser = argparse.ArgumentParser(prog=NAME, description="Piper over Wyoming, with a tint.")
    _add_piper_flags(parser)
    _add_voice_flags(parser)
    _add_satellite_flags(parser)
    early = argparse.ArgumentParser(prog=NAME, add_help=False)
    for each in (early, parser):
        each.add_argument("--options-file", type=Path, help="more flags as JSON, if it exists")
    try:
        saved = _saved_flags(early.parse_known_args(arguments)[0].options_file)
    except (OSError, ValueError, AttributeError) as error:
        parser.error(f"--options-file must hold a JSON object: {error}")
    try:
        extra = shlex.split(os.environ.get("WYOMING_PIPER_ARGS", ""))
    except ValueError as error:
        parser.error(f"WYOMING_PIPER_ARGS: {error}")

    flags = parser.parse_args([*saved, *arguments, *extra])
    flags.download_dir = flags.download_dir or flags.data_dir[0]
    if (flags.zeroconf or flags.satellite) and not flags.uri.startswith("tcp://"):
        parser.error("--zeroconf and --satellite need a tcp:// --uri")
    return Options(**vars(flags))


def _saved_flags(file: Path | None) -> list[str]:
    """Return the Supervisor's options as flags. Each option has its flag's name."""
    flags = []
    if file and file.exists():
        for name, value in json.loads(file.read_bytes()).items():
            flag = f"--{name.replace('_', '-')}"
            if value is True:
                flags.append(flag)
            elif value is not False and value not in (None, ""):
                flags.append(f"{flag}={value}")
    return flags


def _add_piper_flags(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument_group("as in wyoming-piper").add_argument
    add("--voice", required=True, help="the default voice, such as en_US-ljspeech-medium")
    add("--uri", type=_uri, default="stdio://", help="tcp://HOST:PORT, unix://PATH or stdio://")
    add("--zeroconf", nargs="?", const="piper", metavar="NAME", help="announce on the network")
    add("--data-dir", type=Path, required=True, action="append", help="voices; may be repeated")
    add("--download-dir", type=Path, help="for new voices (default: the first data folder)")
    add("--speaker", help="the default voice's speaker, by name or number")
    add("--noise-scale", type=_between(0, 10), help="variation in the sound")
    add("--length-scale", type=_between(0.05, 10), help="length of phonemes")
    add("--noise-w-scale", "--noise-w", type=_between(0, 3), help="variation in their length")
    add("--sentence-silence", type=_between(0, 60), default=0, help="seconds between sentences")
    add("--auto-punctuation", default=".?!。？！．؟", help="add the first if text ends in none")
    add("--samples-per-chunk", type=_between(1, 2**20, int), default=1024, help="in each event")
    add("--no-streaming", action="store_true", help="take only whole texts")
    add("--update-voices", action="store_true", help="fetch the newest list of voices at start")
    add("--local-files-only", action="store_true", help="never download")
    add("--use-cuda", action="store_true", help="needs onnxruntime-gpu")
    add("--backend", choices=["piper"], default="piper", help="there is no other")
    add("--debug", action="store_true", help="log more")
    add("--log-format", default=logging.BASIC_FORMAT, help="as for Python's logging")
    add("--version", action="version", version=__version__)


def _add_voice_flags(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument_group("the base voice, under any tint").add_argument
    add("--speed", type=_between(0.5, 1.5), default=1.0, help="a factor, 0.5 to 1.5")
    add("--pitch", type=_between(-4, 4), default=0.0, help="semitones, -4 to 4")
    add("--sample-rate", type=_between(8000, 48000, int), help="in Hz (default: the voice's own)")


def _add_satellite_flags(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument_group("satellite mode").add_argument
    add("--satellite", action="store_true", help="also be a satellite, on the host of --uri")
    add("--satellite-port", type=_between(1, 65535, int), default=10700, help="default: 10700")
    add("--satellite-name", default="Moods satellite", help="its name in Home Assistant")
    add("--satellite-area", help="the area to suggest for it")
    add("--mic-command", type=_command, default=MIC_COMMAND, help="prints 16 kHz 16-bit mono")
    add("--snd-command", type=_command, default=SND_COMMAND, help="plays 22.05 kHz 16-bit mono")
    add("--no-wake-sound", action="store_true", help="do not chime at the wake word")


def _between(low: float, high: float, kind: type[float] = float) -> Callable[[str], float]:
    def number(text: str) -> float:
        if not low <= (value := kind(text)) <= high:
            raise argparse.ArgumentTypeError(f"{text} is not between {low} and {high}")
        return value

    return number


def _uri(text: str) -> str:
    parts = urlparse(text)
    if parts.scheme in {"unix", "stdio"} or (
        parts.scheme == "tcp" and parts.hostname and parts.port
    ):
        return text
    raise argparse.ArgumentTypeError(f"{text} is not tcp://HOST:PORT, unix://PATH or stdio://")


def _command(text: str) -> list[str]:
    try:
        if words := shlex.split(text):
            return words
    except ValueError as error:
        raise argparse.ArgumentTypeError(f"{text}: {error}") from error
    raise argparse.ArgumentTypeError("the command is empty")
