"""The far side: a Wyoming server, a cloud voice and a model."""

import asyncio
from contextlib import suppress

from wyoming.audio import AudioChunk, AudioStart, AudioStop
from wyoming.error import Error
from wyoming.event import async_read_event, async_write_event
from wyoming.info import Attribution, Info, TtsProgram, TtsVoice
from wyoming.tts import SynthesizeStopped

from homeassistant.components import conversation, tts

from .sound import RATE, as_wav, vowel

ABOUT = {"attribution": Attribution("", ""), "installed": True, "description": None, "version": ""}


class WyomingServer:
    """Says a vowel at each full stop. `fault` is what it does instead."""

    def __init__(self):
        self.program = "piper"
        self.description = None
        self.streams = True
        self.fault = None
        self.port = 0
        self.voices_asked = []
        self.connections = set()

    async def start(self):
        self._server = await asyncio.start_server(self._serve, "127.0.0.1", self.port)
        self.port = self._server.sockets[0].getsockname()[1]

    async def stop(self):
        self._server.close()
        self._server.close_clients()
        await self._server.wait_closed()

    async def _serve(self, reader, writer):
        self.connections.add(writer)
        with suppress(ConnectionError):
            async for reply in self._replies(reader):
                await async_write_event(reply.event(), writer)
        writer.close()
        self.connections.remove(writer)

    async def _replies(self, reader):
        start = AudioStart(RATE, 2, 1)
        while event := await async_read_event(reader):
            if event.type == "describe":
                yield self._info()
            elif event.type == ("synthesize-start" if self.streams else "synthesize"):
                self.voices_asked.append(event.data.get("voice"))
                yield Error("no such voice") if self.fault == "complains" else start
            if self.fault == "dies":
                return
            if self.fault == "hangs":
                continue
            if event.type == ("synthesize-chunk" if self.streams else "synthesize"):
                pcm = vowel() * event.data["text"].count(".")
                for at in range(0, len(pcm), 2048):
                    yield AudioChunk(RATE, 2, 1, pcm[at : at + 2048])
                yield AudioStop()
            elif event.type == "synthesize-stop":
                yield SynthesizeStopped()

    def _info(self):
        voices = [
            TtsVoice("amy", languages=["en"], **ABOUT),
            TtsVoice("kerstin", languages=["de"], **ABOUT),
        ]
        program = TtsProgram(
            self.program, voices=voices, supports_synthesize_streaming=self.streams, **ABOUT
        )
        program.description = self.description
        return Info(tts=[program])


class CloudVoice(tts.TextToSpeechEntity):
    """Sends `audio` in pieces of `piece` bytes, then fails with `error` or waits for the words."""

    entity_id = "tts.cloud"
    _attr_name = "Cloud"
    _attr_default_language = "en"

    def __init__(self):
        self._attr_supported_languages = ["en"]
        self._attr_supported_options = ["style"]
        self._attr_default_options = {"style": "news"}
        self.extension, self.audio = "wav", as_wav(vowel())
        self.piece = 4001
        self.error = None
        self.options_asked = []
        self.speaking = 0

    async def async_stream_tts_audio(self, request):
        self.options_asked.append(request.options)
        return tts.TTSAudioResponse(self.extension, self._send(request.message_gen))

    async def _send(self, words):
        self.speaking += 1
        try:
            for at in range(0, len(self.audio), self.piece):
                yield self.audio[at : at + self.piece]
                await asyncio.sleep(0)
            if self.error:
                raise self.error
            async for _ in words:
                pass
        finally:
            self.speaking -= 1


class Model(conversation.ConversationEntity):
    """Repeats what it is told, then keeps the turn open until `finish` is set."""

    entity_id = "conversation.model"
    _attr_name = "Model"
    _attr_supports_streaming = True
    supported_languages = "*"

    def __init__(self):
        self.finish = asyncio.Event()
        self.finish.set()
        self.heard = []

    async def _async_handle_message(self, user_input, chat_log):
        async def deltas():
            yield {"role": "assistant", "content": user_input.text}
            self.heard.append(user_input.text)
            await self.finish.wait()

        async for _ in chat_log.async_add_delta_content_stream(self.entity_id, deltas()):
            pass
        return conversation.async_get_result_from_chat_log(user_input, chat_log)
