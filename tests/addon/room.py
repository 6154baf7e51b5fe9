"""A folder for a microphone and a speaker, which keep time as real ones do.

Run as a script, this file is the record command or the play command.
"""

from pathlib import Path
import shlex
import sys
import time


class Room:
    def __init__(self, folder):
        self.folder = folder
        folder.mkdir()

    @property
    def flags(self):
        def command(part):
            return shlex.join([sys.executable, "-IS", __file__, part, str(self.folder)])

        return "--satellite", "--mic-command", command("mic"), "--snd-command", command("speaker")

    def say(self, pcm):
        """Have the microphone hear 16 kHz audio, after whatever it has yet to hear."""
        (self.folder / "draft").write_bytes(pcm)
        (self.folder / "draft").rename(self.folder / f"{time.monotonic_ns():020}.said")

    def played(self):
        """Return what each run of the play command has played so far."""
        return [file.read_bytes() for file in sorted(self.folder.glob("*.played"))]

    def finished(self):
        """Return the sounds that were played to their end."""
        ends = sorted(self.folder.glob("*.ended"))
        return [end.with_suffix(".played").read_bytes() for end in ends]


def microphone(folder):
    heard = b""
    while True:
        for file in sorted(folder.glob("*.said")):
            heard += file.read_bytes()
            file.unlink()
        sys.stdout.buffer.write(heard[:1024].ljust(1024, b"\0"))
        sys.stdout.flush()
        heard = heard[1024:]
        time.sleep(512 / 16000)


def speaker(folder):
    file = folder / f"{time.monotonic_ns():020}.played"
    with file.open("wb", buffering=0) as played:
        while audio := sys.stdin.buffer.read(2048):
            played.write(audio)
            time.sleep(len(audio) / 2 / 22050)
    file.with_suffix(".ended").touch()


if __name__ == "__main__":
    {"mic": microphone, "speaker": speaker}[sys.argv[1]](Path(sys.argv[2]))
