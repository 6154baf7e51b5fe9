"""From text to phoneme ids, by Piper's own rules."""

from collections.abc import Iterator
import json
from pathlib import Path

from piper import PiperConfig, PiperVoice

MAX_PHONEMES = 500
"""The planner's memory grows with the square of this. A few digits can make many phonemes."""


def read_config(model_path: Path) -> PiperConfig:
    """Return the settings that lie beside a model."""
    config = json.loads(Path(f"{model_path}.json").read_bytes())
    return PiperConfig.from_dict(config | {"phoneme_type": phoneme_type(config)})


def phoneme_type(config: dict[str, object]) -> str:
    """Return the kind of a voice's phonemes. Some trainers write "PhonemeType.ESPEAK"."""
    return str(config.get("phoneme_type") or "espeak").lower().removeprefix("phonemetype.")


class Phonemizer:
    """Piper's front half, without its model."""

    def __init__(self, config: PiperConfig, download_dir: Path) -> None:
        """Take the folder in which Chinese voices keep their dictionary."""
        self._piper = PiperVoice(session=None, config=config, download_dir=download_dir)

    def sentences(self, text: str) -> Iterator[list[int]]:
        """Yield the ids of each sentence, with very long ones cut between words."""
        for sentence in self._piper.phonemize(text):
            rest = sentence
            while rest:
                end = len(rest)
                if end > MAX_PHONEMES:
                    end = max(
                        (i + 1 for i in range(MAX_PHONEMES) if rest[i] == " "), default=MAX_PHONEMES
                    )
                yield self._piper.phonemes_to_ids(rest[:end])
                rest = rest[end:]
