"""One client's connection to the voice."""

import asyncio
from contextlib import suppress
from dataclasses import dataclass
import logging
from typing import override

from wyoming.error import Error
from wyoming.event import Event
from wyoming.info import Info, TtsProgram
from wyoming.tts import SynthesizeStopped

from . import NAME, __version__
from .catalog import Catalog
from .connection import ATTRIBUTION, Connection
from .errors import BadRequestError, VoiceError
from .library import Library
from .options import Options
from .text.script import Script
from .tint import read_request
from .utterance import Utterance

_LOGGER = logging.getLogger(__name__)


@dataclass(frozen=True, slots=True)
class _Stream:
    script: Script
    speaking: asyncio.Task[None]

    @property
    def has_failed(self) -> bool:
        """Return whether the client, still sending text, has already had its error."""
        return self.speaking.done() or bool(self.speaking.cancelling())


class VoiceHandler(Connection):
    """Answers wyoming-piper's events. A failed request gets an `error` and nothing more."""

    def __init__(
        self,
        options: Options,
        catalog: Catalog,
        library: Library,
        reader: asyncio.StreamReader,
        writer: asyncio.StreamWriter,
    ) -> None:
        """Take what all connections share, and this one's two ends."""
        super().__init__(reader, writer)
        self._options, self._catalog, self._library = options, catalog, library
        self._stream: _Stream | None = None

    @override
    async def disconnect(self) -> None:
        if self._stream:
            self._stream.speaking.cancel()

    @override
    async def handle_event(self, event: Event) -> bool:
        try:
            await self._handle(event)
        except VoiceError as error:
            if self._stream:
                self._stream.speaking.cancel()
            await self._report(error)
        return True

    async def _handle(self, event: Event) -> None:
        stream = self._stream
        match event.type:
            case "describe":
                await self.write_event(await asyncio.to_thread(self._info))
            # Inside a stream it only repeats the text, for servers that cannot stream.
            case "synthesize" if not stream:
                script = Script()
                script.write(_text(event))
                script.close()
                await self._speak(event, script)
            case "synthesize-start" if not self._options.no_streaming:
                if stream:
                    stream.speaking.cancel()
                script = Script()
                self._stream = _Stream(script, asyncio.create_task(self._speak(event, script)))
            case "synthesize-chunk" if stream and not stream.has_failed:
                stream.script.write(_text(event))
            case "synthesize-stop" if stream:
                stream.script.close()
                await asyncio.wait([stream.speaking])
                self._stream = None
                await self.write_event(SynthesizeStopped().event())

    async def _speak(self, request: Event, script: Script) -> None:
        try:
            name, language, speaker = _voice(request)
            speaker, tint = read_request(speaker, request.data.get("context"))
            voice, delivery = await self._library.open(name, language, speaker, tint)
            await Utterance(voice, delivery, self._options, self.write_event).say(script)
        except ConnectionError:
            _LOGGER.debug("The client hung up")
        except Exception as error:  # noqa: BLE001 - Whatever it was, the client must not be left waiting.
            await self._report(error)

    async def _report(self, error: Exception) -> None:
        _LOGGER.error("%s", error, exc_info=None if isinstance(error, VoiceError) else error)
        with suppress(ConnectionError):
            await self.write_event(Error(str(error), type(error).__name__).event())

    def _info(self) -> Event:
        program = TtsProgram(
            name=NAME,
            # The integration sends `expression=` only where it finds the bracketed word.
            description="Piper, sooner and with a tint [expression]",
            attribution=ATTRIBUTION,
            installed=True,
            version=__version__,
            voices=self._catalog.voices(),
            supports_synthesize_streaming=not self._options.no_streaming,
        )
        return Info(tts=[program]).event()


def _text(event: Event) -> str:
    if not isinstance(text := event.data.get("text"), str):
        raise BadRequestError(f"{event.type} needs a text")
    return text


def _voice(request: Event) -> list[str | None]:
    """Return the name, the language and the speaker that a request asks for."""
    voice = request.data.get("voice") or {}
    if not isinstance(voice, dict):
        raise BadRequestError("voice must be an object, with a name")
    fields = voice.get("name"), voice.get("language"), voice.get("speaker")
    return [None if field is None else str(field) for field in fields]
