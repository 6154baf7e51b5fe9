"""`--say`: run turns through her pipeline, and show what each did to her."""

from pathlib import Path
import subprocess

from devtools.house import assist
from devtools.house.audio import WIDTH, Audio
from devtools.house.client import Client, Json
from devtools.house.fetch import ffmpeg
from devtools.house.home_assistant import DOMAIN

RATE = 22050
PAUSE = bytes(RATE // 2 * WIDTH)


def talk(client: Client, her: str, messages: list[str], out: Path | None) -> None:
    """Say each message in one conversation. With `out`, save her replies as one recording."""
    conversation_id = None
    spoken = []
    for message in messages:
        status = _status(client, her)
        print(f"\nMood: {_describe(status)}\nLine: {status['prompt_line'] or '(none)'}")
        print(f"You:  {message}")
        turn = assist.say(client, her, message, spoken=bool(out), conversation_id=conversation_id)
        print(f"Nova: {turn.reply or '(silence)'}")
        conversation_id = turn.conversation_id
        if turn.audio_path:
            spoken.append(_decode(client.request("GET", turn.audio_path).content))
    print(f"\nMood: {_describe(_status(client, her))}")
    if out:
        recording = Audio(PAUSE.join(spoken), RATE)
        recording.save(out)
        print(f"Saved {recording.seconds:.1f} s of her voice in {out}")


def _status(client: Client, her: str) -> Json:
    status: Json = client.ask(f"{DOMAIN}.status", entity_id=her)[her]
    return status


def _describe(status: Json) -> str:
    away = ", walked away" if status["walked_away"] else ""
    return (
        f"{status['mood']}{away} (energy {status['energy']:+.2f}, warmth {status['warmth']:+.2f})"
    )


def _decode(mp3: bytes) -> bytes:
    command = [str(ffmpeg()), "-i", "-", "-f", "s16le", "-ac", "1", "-ar", str(RATE), "-"]
    return subprocess.run(command, input=mp3, capture_output=True, check=True).stdout
