"""A sound of known pitch and length, and how to tell what became of it."""

from dataclasses import dataclass
import io
import subprocess
import wave

import numpy as np
import pytest

RATE = 22050
HERTZ = 190
SECONDS = 3


def vowel(seconds=SECONDS, rate=RATE, hertz=HERTZ):
    t = np.arange(round(seconds * rate)) / rate
    tone = sum(np.sin(2 * np.pi * hertz * k * t) / k for k in range(1, 7))
    return (tone * 9000).astype("<i2").tobytes()


def as_wav(pcm, rate=RATE, channels=1):
    file = io.BytesIO()
    with wave.open(file, "wb") as wav:
        wav.setparams((channels, 2, rate, 0, "NONE", ""))
        wav.writeframes(pcm)
    return file.getvalue()


def convert(audio, *arguments):
    command = ["ffmpeg", "-loglevel", "error", "-i", "pipe:0", *arguments, "pipe:1"]
    return subprocess.run(command, input=audio, capture_output=True, check=True).stdout


@dataclass
class Sound:
    pcm: bytes
    rate: int = RATE
    channels: int = 1

    @classmethod
    def of(cls, audio):
        file = io.BytesIO(audio)
        with wave.open(file) as wav:
            # Wyoming streams under a header that says no frames follow.
            pcm = wav.readframes(10**8) if wav.getnframes() else file.read()
            return cls(pcm, wav.getframerate(), wav.getnchannels())

    @property
    def samples(self):
        return np.frombuffer(self.pcm, "<i2")[:: self.channels].astype(float)

    @property
    def seconds(self):
        return len(self.samples) / self.rate

    @property
    def hertz(self):
        bins = 1 << 20
        spectrum = np.fft.rfft(self.samples * np.hanning(len(self.samples)), bins)
        return np.abs(spectrum).argmax() * self.rate / bins

    @property
    def decibels(self):
        """Against the plain vowel."""
        return 20 * np.log10(self.samples.std() / Sound(vowel()).samples.std())

    def assert_tint(self, speed, pitch, seconds=SECONDS, hertz=HERTZ):
        assert seconds / self.seconds == pytest.approx(speed, rel=0.005)
        assert 12 * np.log2(self.hertz / hertz) == pytest.approx(pitch, abs=0.03)
