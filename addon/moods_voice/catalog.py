"""Which voices there are, and where their files lie."""

from dataclasses import dataclass
from importlib.util import find_spec
import json
import logging
from pathlib import Path
from typing import Any

from wyoming.info import Attribution, TtsVoice, TtsVoiceSpeaker
from wyoming_piper.download import get_voices

from .download import download
from .engine.phonemes import phoneme_type
from .errors import DownloadError, VoiceNotFoundError
from .options import Options

_LOGGER = logging.getLogger(__name__)

_PIPER = Attribution(name="rhasspy", url="https://github.com/rhasspy/piper")

# Modules from optional extras, by the language or the phoneme type that needs them.
_NEEDS = {
    "ja": "pyopenjtalk",
    "japanese": "pyopenjtalk",
    "pinyin": "g2pw",
    "th": "tltk",
    "thai": "tltk",
}


@dataclass(frozen=True, slots=True)
class _Entry:
    info: TtsVoice
    aliases: list[str]
    needs: str | None
    files: list[str]
    """Paths in Piper's collection. A custom voice has none."""


class Catalog:
    """Piper's published voices, and the custom ones in the data folders.

    A client's name for a voice is only ever looked up here, never used as a path.
    """

    def __init__(self, options: Options) -> None:
        """Read the list of published voices, fetching the newest if asked to."""
        self._options = options
        self._folders = [*options.data_dir, options.download_dir]
        self._skipped: set[Path] = set()
        if options.update_voices and not options.local_files_only:
            try:
                download("voices.json", options.download_dir)
            except DownloadError as error:
                _LOGGER.warning("Keeping the old list of voices. %s", error)
        listed = get_voices(options.download_dir)
        self._published = {name: _published(name, voice) for name, voice in listed.items()}

    def voices(self) -> list[TtsVoice]:
        """Return the voices that can speak, including any added since the last call."""
        entries = self._published | self._custom()
        return [
            entry.info
            for name, entry in sorted(entries.items())
            if (entry.needs is None or find_spec(entry.needs))
            and (not self._options.local_files_only or self._on_disk(name))
        ]

    def resolve(self, name: str) -> str:
        """Return the proper name of a voice, which may have been called by an older one."""
        if name in self._published:
            return name
        entries = self._published | self._custom()
        if name in entries:
            return name
        for proper, entry in entries.items():
            if name in entry.aliases:
                return proper
        raise VoiceNotFoundError(
            f"There is no voice {name[:100]!r}. A custom voice needs NAME.onnx and NAME.onnx.json "
            "in a data folder"
        )

    def for_language(self, language: str, default: str) -> str:
        """Return the voice that best suits a language tag, or the default if none speaks it."""
        wanted = _tag(language)

        def merit(voice: TtsVoice) -> tuple[bool, ...]:
            tag = _tag(voice.languages[0])
            return (
                voice.name == default or self._on_disk(voice.name) is not None,
                tag == wanted,
                voice.name == default,
                tag[0] == tag[-1],  # de_DE before de_AT.
                not voice.speakers,
                voice.name.endswith("-medium"),
            )

        speaking = [voice for voice in self.voices() if _tag(voice.languages[0])[0] == wanted[0]]
        if not speaking:
            _LOGGER.warning("No voice speaks %.40r, so the default one does", language)
            return default
        return max(speaking, key=merit).name

    def model(self, name: str) -> Path:
        """Return the model of a resolved voice, downloading it if need be."""
        if model := self._on_disk(name):
            return model
        if name not in self._published or self._options.local_files_only:
            raise VoiceNotFoundError(f"The voice {name} is not in a data folder")
        for file in self._published[name].files:
            download(file, self._options.download_dir)
        return self._options.download_dir / f"{name}.onnx"

    def _on_disk(self, name: str) -> Path | None:
        models = [folder / f"{name}.onnx" for folder in self._folders]
        if name == self._options.voice:
            models.append(Path(name))  # Only whoever starts the server may name a path.
        return next((model for model in models if _is_complete(model)), None)

    def _custom(self) -> dict[str, _Entry]:
        models = {
            model.stem: model
            for folder in reversed(self._folders)
            for model in folder.glob("*.onnx")
        }
        if Path(self._options.voice).is_file():
            models[self._options.voice] = Path(self._options.voice)
        entries = {}
        for name in sorted(models.keys() - self._published.keys()):
            try:
                entries[name] = _custom(name, json.loads(Path(f"{models[name]}.json").read_bytes()))
            except (OSError, ValueError, LookupError, TypeError, AttributeError) as error:
                if models[name] not in self._skipped:
                    self._skipped.add(models[name])
                    _LOGGER.warning("Skipping %s: cannot use its .onnx.json: %r", name, error)
        return entries


def _tag(language: str) -> list[str]:
    return language.strip().lower().replace("-", "_").split("_")


def _is_complete(model: Path) -> bool:
    return all(file.is_file() and file.stat().st_size for file in (model, Path(f"{model}.json")))


def _published(name: str, voice: dict[str, Any]) -> _Entry:
    language = voice["language"]["code"]
    title = f"{voice['name'].replace('_', ' ')} ({voice['quality']})"
    return _Entry(
        _info(name, title, language, voice, _PIPER),
        voice.get("aliases", []),
        _NEEDS.get(language.partition("_")[0]),
        [file for file in voice["files"] if file.endswith((".onnx", ".onnx.json"))],
    )


def _custom(name: str, config: dict[str, Any]) -> _Entry:
    dataset = config.get("dataset") or Path(name).stem
    quality = config["audio"].get("quality")
    language = config.get("language", {}).get("code") or config["espeak"]["voice"]
    title = f"{dataset} ({quality})" if quality else dataset
    return _Entry(
        _info(name, title, language, config, Attribution(name="", url="")),
        [dataset],
        _NEEDS.get(phoneme_type(config)),
        [],
    )


def _info(
    name: str, title: str, language: str, voice: dict[str, Any], attribution: Attribution
) -> TtsVoice:
    return TtsVoice(
        name=name,
        description=title,
        attribution=attribution,
        installed=True,
        version=None,
        languages=[language],
        speakers=[TtsVoiceSpeaker(name) for name in voice.get("speaker_id_map") or ()] or None,
    )
