"""An ESPHome satellite that behaves as the Voice PE's published firmware does.

From ESPHome's `voice_assistant` component and the Voice PE's configuration:

- It fetches what it is to play, and reports when that ends. Its media player shows any sound.
- A new announcement replaces whatever is playing, the ring of a timer included.
- After `start_conversation`, or a reply that asks back, it listens without a wake word.
- Its stop word ends what is playing, and it then does not listen. Home Assistant is not told why.
- If it cannot fetch a sound, it reports the end all the same, and does not listen.
- It rings a finished timer until it is stopped.

Unlike a real one it asks for WAV and not FLAC, and itself marks the end of what was said.
"""

import asyncio
from collections.abc import Coroutine
from dataclasses import dataclass, field
from typing import Any, Self

from aioesphomeapi import (
    MediaPlayerFormatPurpose,
    MediaPlayerState,
    VoiceAssistantEventType as Event,
    VoiceAssistantFeature as Feature,
    VoiceAssistantTimerEventType,
)
import aiohttp

from .audio import WIDTH, Audio
from .esphome_link import Link, Message, messages
from .process import LOOPBACK, HouseError

VOICE_PE = (
    Feature.VOICE_ASSISTANT
    | Feature.API_AUDIO
    | Feature.TIMERS
    | Feature.ANNOUNCE
    | Feature.START_CONVERSATION
)
LISTENING_SECONDS = 15
START_TIMEOUT_SECONDS = 2
_PLAYER_KEY = 1


@dataclass(slots=True)
class Played:
    """One answer or announcement."""

    text: str
    clips: list[Audio] = field(default_factory=list)
    """The sound before the words, if there was one, and then the words."""
    finished: bool = False
    """It was played to its end."""

    @property
    def seconds(self) -> float:
        """How long it lasts."""
        return sum(clip.seconds for clip in self.clips)


class EsphomeSatellite:
    """Enter it, add `port` to the ESPHome integration, and then `wake`, `speak` or `stop`."""

    def __init__(self, name: str = "Bedroom", features: Feature = VOICE_PE) -> None:
        """Listen on nothing before it is entered."""
        self.name = name
        self.port = 0
        self.played: list[Played] = []
        self.is_connected = False
        self.is_listening = False
        self.is_playing = False
        self.is_ringing = False
        self.can_fetch = True
        self._features = features
        self._activity: asyncio.Task[None] | None = None
        self._reply = ""
        self._asks_back = False

    async def __aenter__(self) -> Self:
        """Serve on a free port."""
        self._server = await asyncio.start_server(self._serve, LOOPBACK, 0)
        self.port = self._server.sockets[0].getsockname()[1]
        return self

    async def __aexit__(self, *_: object) -> None:
        """Hang up and stop."""
        self._do(None)
        self._server.close()
        self._server.close_clients()
        await self._server.wait_closed()

    def wake(self) -> None:
        """Hear the wake word."""
        self._link.send(messages.VoiceAssistantRequest(start=True))

    def speak(self, pcm: bytes) -> None:
        """Say something into the open microphone."""
        if not self.is_listening:
            raise HouseError(f"{self.name} is not listening.")
        self._do(None)
        self._send_speech(pcm)

    def stop(self) -> None:
        """Hear the stop word."""
        was_announcing = self.is_playing and not self.is_ringing
        self._do(None)
        self._show_player(playing=False)
        if was_announcing:
            self._link.send(messages.VoiceAssistantAnnounceFinished(success=True))

    async def _serve(self, reader: asyncio.StreamReader, writer: asyncio.StreamWriter) -> None:
        self._link = Link(reader, writer)
        async for message in self._link.receive():
            for answer in self._answers(type(message).__name__):
                self._link.send(answer)
            self._act_on(message)
        self.is_connected = False

    def _answers(self, request: str) -> list[Message]:
        name = self.name.lower()
        info = messages.DeviceInfoResponse(
            name=name,
            friendly_name=self.name,
            mac_address=f"02:00:00:00:{self.port // 256:02X}:{self.port % 256:02X}",
            esphome_version="2026.12.0",
            voice_assistant_feature_flags=self._features,
        )
        sound = messages.MediaPlayerSupportedFormat(
            format="wav",
            sample_rate=48000,
            num_channels=1,
            sample_bytes=WIDTH,
            purpose=MediaPlayerFormatPurpose.ANNOUNCEMENT,
        )
        player = messages.ListEntitiesMediaPlayerResponse(
            object_id="player", key=_PLAYER_KEY, name="Player", supported_formats=[sound]
        )
        return {
            "HelloRequest": [
                messages.HelloResponse(api_version_major=1, api_version_minor=10, name=name)
            ],
            "PingRequest": [messages.PingResponse()],
            "DisconnectRequest": [messages.DisconnectResponse()],
            "DeviceInfoRequest": [info],
            "ListEntitiesRequest": [player, messages.ListEntitiesDoneResponse()],
            "VoiceAssistantConfigurationRequest": [messages.VoiceAssistantConfigurationResponse()],
        }.get(request, [])

    def _act_on(self, message: Message) -> None:
        match type(message).__name__:
            case "SubscribeStatesRequest":
                self.is_connected = True
                self._show_player(playing=False)
            case "VoiceAssistantAnnounceRequest":
                urls = [url for url in (message.preannounce_media_id, message.media_id) if url]
                self._do(self._play(message.text, urls, then_listen=message.start_conversation))
            case "VoiceAssistantTimerEventResponse":
                finished = VoiceAssistantTimerEventType.VOICE_ASSISTANT_TIMER_FINISHED
                if message.event_type == finished:
                    self._do(None)
                    self.is_ringing = True
                    self._show_player(playing=True)
            case "VoiceAssistantEventResponse":
                self._follow_turn(message.event_type, {d.name: d.value for d in message.data})

    def _follow_turn(self, event: int, data: dict[str, str]) -> None:
        if event == Event.VOICE_ASSISTANT_STT_START:
            self._do(self._hear_nothing())
            self.is_listening = True
        elif event == Event.VOICE_ASSISTANT_INTENT_END:
            self._reply, self._asks_back = data["speech"], data["continue_conversation"] == "1"
        elif event == Event.VOICE_ASSISTANT_TTS_END and "url" in data:
            self._do(self._play(self._reply, [data["url"]], then_listen=self._asks_back))

    def _do(self, activity: Coroutine[Any, Any, None] | None) -> None:
        """Drop whatever it is doing, for something else or for nothing."""
        if self._activity:
            self._activity.cancel()
        self.is_listening = self.is_ringing = self.is_playing = False
        self._activity = asyncio.create_task(activity) if activity else None

    async def _hear_nothing(self) -> None:
        await asyncio.sleep(LISTENING_SECONDS)
        self.is_listening = False
        self._send_speech(b"")

    def _send_speech(self, pcm: bytes) -> None:
        if pcm:
            self._link.send(messages.VoiceAssistantAudio(data=pcm))
        self._link.send(messages.VoiceAssistantAudio(end=True))

    async def _play(self, text: str, urls: list[str], *, then_listen: bool) -> None:
        played = Played(text)
        if self.can_fetch:
            async with aiohttp.ClientSession(raise_for_status=True) as session:
                for url in urls:
                    async with session.get(url) as response:
                        played.clips.append(Audio.from_wav(await response.read()))
            self._show_player(playing=True)
        self.played.append(played)
        await asyncio.sleep(played.seconds if self.can_fetch else START_TIMEOUT_SECONDS)
        played.finished = self.can_fetch
        self._show_player(playing=False)
        self._link.send(messages.VoiceAssistantAnnounceFinished(success=True))
        if then_listen and self.can_fetch:
            self.wake()

    def _show_player(self, *, playing: bool) -> None:
        self.is_playing = playing
        state = MediaPlayerState.PLAYING if playing else MediaPlayerState.IDLE
        self._link.send(messages.MediaPlayerStateResponse(key=_PLAYER_KEY, state=state, volume=1))
