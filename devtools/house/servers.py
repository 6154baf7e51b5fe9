"""The programs that a voice pipeline talks to. Each logs into the folder that it is given."""

from pathlib import Path
import sys

from .process import LOOPBACK, ROOT, Server, free_port

CACHE = ROOT / ".cache"

VOICES = CACHE / "voices"
VOICE = "en_US-ljspeech-medium"

WHISPER_PYTHON = CACHE / "whisper/venv/bin/python"
WHISPER_MODEL = CACHE / "whisper/tiny"

OLLAMA = CACHE / "ollama/bin/ollama"
OLLAMA_HOME = CACHE / "ollama-home"
MODEL = "smollm2:360m"
MODEL_MANIFEST = OLLAMA_HOME / "models/manifests/registry.ollama.ai/library/smollm2/360m"

# Piper varies each reading by more than a tint does, so a measurement turns that off.
STEADY = ("--noise-scale", "0", "--noise-w-scale", "0")


def voice_server(logs: Path, *flags: str, port: int = 0) -> Server:
    """Describe our add-on, `moods-voice`."""
    command = [Path(sys.executable).with_name("moods-voice"), "--voice", VOICE, *flags]
    return _wyoming("moods-voice", [*command, "--data-dir", VOICES], logs, port)


def piper_server(logs: Path, *flags: str) -> Server:
    """Describe stock wyoming-piper, which knows nothing of tints."""
    command = [sys.executable, "-m", "wyoming_piper", "--voice", VOICE, *flags]
    return _wyoming("wyoming-piper", [*command, "--data-dir", VOICES], logs)


def whisper_server(logs: Path) -> Server:
    """Describe stock wyoming-faster-whisper with Whisper tiny."""
    command = [WHISPER_PYTHON, "-m", "wyoming_faster_whisper", "--model", WHISPER_MODEL]
    flags = ["--stt-library", "faster-whisper", "--language", "en", "--local-files-only"]
    return _wyoming("whisper", [*command, *flags, "--data-dir", WHISPER_MODEL.parent], logs)


def ollama_server(logs: Path) -> Server:
    """Describe an Ollama with its own models and keys, apart from any that the machine has."""
    port = free_port()
    env = {
        "HOME": str(OLLAMA_HOME),
        "OLLAMA_HOST": f"{LOOPBACK}:{port}",
        "OLLAMA_MODELS": str(OLLAMA_HOME / "models"),
        "OLLAMA_NO_CLOUD": "1",
    }
    return Server("Ollama", [OLLAMA, "serve"], port=port, log=logs / "ollama.log", env=env)


def _wyoming(name: str, command: list[object], logs: Path, port: int = 0) -> Server:
    port = port or free_port()
    arguments = [*map(str, command), "--uri", f"tcp://{LOOPBACK}:{port}"]
    quiet = {"ORT_DISABLE_TELEMETRY": "1"}  # onnxruntime would report to its makers.
    return Server(name, arguments, port=port, log=logs / f"{name}.log", env=quiet)
