"""The voices that are in memory, and how each is to be spoken."""

import asyncio
from concurrent.futures import ThreadPoolExecutor
import logging

from piper import PiperConfig

from .catalog import Catalog
from .engine.load import load_voice
from .engine.runtime import Scales
from .engine.voice import Delivery, Voice
from .errors import BrokenVoiceError
from .options import Options
from .text.forms import spoken_form
from .tint import Tint

_LOGGER = logging.getLogger(__name__)

_KEPT = 2
"""So that a home with two languages does not reload a voice for every turn."""
_WARM_UP = "Hello, it is 10 past 9."


class Library:
    """Loads voices on demand, without keeping those who use another one waiting."""

    def __init__(self, options: Options, catalog: Catalog) -> None:
        """Start empty."""
        self._options = options
        self._catalog = catalog
        self._default = catalog.resolve(options.voice)
        self._loaded: dict[str, Voice] = {}
        self._loading: dict[str, asyncio.Future[Voice]] = {}
        # Threads of their own, so that stalled downloads cannot use up those that speak.
        self._loaders = ThreadPoolExecutor(2, "load")

    async def open(
        self,
        name: str | None = None,
        language: str | None = None,
        speaker: str | None = None,
        tint: Tint | None = None,
    ) -> tuple[Voice, Delivery]:
        """Return a warm voice, by name or else by language, and the settings to speak with."""
        if language and not name:
            name = await asyncio.to_thread(self._catalog.for_language, language, self._default)
        name = name or self._default
        if name not in self._loaded:
            name = await asyncio.to_thread(self._catalog.resolve, name)
        voice = self._loaded.pop(name, None) or await self._load_once(name)
        self._loaded[name] = voice
        for stale in list(self._loaded)[:-_KEPT]:
            del self._loaded[stale]
        speakers = [speaker, self._options.speaker if name == self._default else None]
        return voice, self._delivery(voice.config, speakers, tint or Tint())

    async def _load_once(self, name: str) -> Voice:
        if not (loading := self._loading.get(name)):
            loading = asyncio.get_running_loop().run_in_executor(self._loaders, self._load, name)
            loading.add_done_callback(lambda _: self._loading.pop(name))
            self._loading[name] = loading
        # Others may be waiting for the same voice when this client hangs up.
        return await asyncio.shield(loading)

    def _load(self, name: str) -> Voice:
        model = self._catalog.model(name)
        try:
            voice = load_voice(model, self._options.download_dir, cuda=self._options.use_cuda)
            list(
                voice.speak(
                    spoken_form(_WARM_UP, voice.language), self._delivery(voice.config, [], Tint())
                )
            )
        except Exception as error:
            raise BrokenVoiceError(f"Cannot use the voice in {model}: {error}") from error
        return voice

    def _delivery(self, config: PiperConfig, speakers: list[str | None], tint: Tint) -> Delivery:
        options = self._options
        scales = Scales(
            config.noise_scale if options.noise_scale is None else options.noise_scale,
            options.length_scale or config.length_scale,
            config.noise_w_scale if options.noise_w_scale is None else options.noise_w_scale,
        )
        return Delivery(
            scales,
            tint.over(options.speed, options.pitch),
            options.sample_rate or config.sample_rate,
            _speaker_id(config, speakers),
        )


def _speaker_id(config: PiperConfig, choices: list[str | None]) -> int | None:
    """Return the first of the choices that the voice has, by name or by number."""
    if config.num_speakers <= 1:
        return None
    known = {str(number): number for number in range(config.num_speakers)}
    known.update(config.speaker_id_map)
    for choice in filter(None, choices):
        if choice in known:
            return known[choice]
        _LOGGER.warning("This voice has no speaker %.40r", choice)
    return config.default_speaker_id
