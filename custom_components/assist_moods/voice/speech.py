"""One request to the inner voice, which ends cleanly whichever side gives up."""

import asyncio
from collections.abc import AsyncGenerator, Awaitable, Callable, Generator
from contextlib import aclosing, contextmanager
from functools import partial
from typing import Any, Final

from homeassistant.components.tts import TextToSpeechEntity, TTSAudioRequest, TTSAudioResponse
from homeassistant.exceptions import ServiceValidationError

from .inner import InnerVoice
from .wav import HEADER_BYTES

# How long a voice may keep silent. A small box needs a while for a long text in one piece.
PATIENCE_S: Final = 30
PATIENCE_PER_CHARACTER_S: Final = 0.1
# A slow model may pause for minutes between two words, around a tool call.
PATIENCE_FOR_WORDS_S: Final = 600


class Speech:
    """Words going to the inner voice, and its audio coming back.

    The two usually travel in different tasks, and neither task learns by itself that the other
    has stopped. Home Assistant never ends the words of a cancelled turn.
    """

    def __init__(self, voice: InnerVoice, request: TTSAudioRequest) -> None:
        """Take a request in the inner voice's own options."""
        self._voice = voice
        self._request = request
        self._said = ""
        self._waiting_for_words = False
        self._deadline: asyncio.Timeout | None = None
        self._waiters: list[asyncio.Task[Any]] = []
        self._on_end: list[Callable[[], None]] = []
        self._ended = False

    def on_end(self, callback: Callable[[], None]) -> None:
        """Call back when the speech has ended, in whatever way."""
        self._on_end.append(callback)

    def end(self) -> None:
        """Cancel whoever still waits for words or for audio."""
        self._ended = True
        while self._waiters:
            self._waiters.pop().cancel()
        while self._on_end:
            self._on_end.pop()()

    async def async_start(self, entity: TextToSpeechEntity) -> TTSAudioResponse:
        """Ask the voice, and return its audio untouched."""
        request = TTSAudioRequest(self._request.language, self._request.options, self._words())
        ask = (
            partial(entity.async_stream_tts_audio, request)
            if entity.async_supports_streaming_input()
            # The base class joins the words, and asks for the audio in one piece.
            else partial(TextToSpeechEntity.async_stream_tts_audio, entity, request)
        )
        response = await self._from_voice(ask)
        return TTSAudioResponse(response.extension, self._audio(response.data_gen))

    async def _words(self) -> AsyncGenerator[str]:
        while True:
            self._set_waiting_for_words(waiting=True)
            timer = asyncio.get_running_loop().call_later(PATIENCE_FOR_WORDS_S, self.end)
            try:
                with self._until_ended():
                    words = await anext(self._request.message_gen, None)
                self._said += words or ""
            finally:
                timer.cancel()
                self._set_waiting_for_words(waiting=False)
            if words is None:
                return
            yield words

    async def _audio(self, audio: AsyncGenerator[bytes]) -> AsyncGenerator[bytes]:
        size = 0
        try:
            async with aclosing(audio):
                while (chunk := await self._from_voice(lambda: anext(audio, None))) is not None:
                    size += len(chunk)
                    yield chunk
            # Wyoming reports a lost connection as the end of the audio, which would be cached.
            silent = size <= HEADER_BYTES and any(map(str.isalnum, self._said))
            if silent or self._waiting_for_words:
                raise self._voice.failure("voice_stopped")
            self._voice.spoke()
        finally:
            self.end()

    async def _from_voice[T](self, ask: Callable[[], Awaitable[T]]) -> T:
        """Wait for the voice, and turn whatever goes wrong there into a clear error."""
        deadline = asyncio.timeout_at(self._due())
        try:
            async with deadline as self._deadline:
                with self._until_ended():
                    return await ask()
        except ServiceValidationError:
            raise
        except Exception as err:
            if deadline.expired():
                raise self._voice.failure("voice_hangs") from err
            raise self._voice.failure("voice_failed", error=str(err) or repr(err)) from err
        finally:
            self._deadline = None

    def _due(self) -> float | None:
        """Return when the voice is overdue. It owes nothing while it waits for words."""
        if self._waiting_for_words:
            return None
        patience = PATIENCE_S + PATIENCE_PER_CHARACTER_S * len(self._said)
        return asyncio.get_running_loop().time() + patience

    def _set_waiting_for_words(self, *, waiting: bool) -> None:
        self._waiting_for_words = waiting
        if self._deadline and not self._deadline.expired():
            self._deadline.reschedule(self._due())

    @contextmanager
    def _until_ended(self) -> Generator[None]:
        task = asyncio.current_task()
        if self._ended or task is None:
            raise asyncio.CancelledError
        self._waiters.append(task)
        try:
            yield
        finally:
            if not self._ended:
                self._waiters.remove(task)
