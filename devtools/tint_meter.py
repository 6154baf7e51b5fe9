"""Measure how much faster and higher some speech is than the same words untinted.

Piper's own variation is larger than a tint, so make both with its two noise scales at 0.
"""

from collections.abc import Iterable
from dataclasses import dataclass
import io
from typing import Self
import wave

import numpy as np
from numpy.typing import NDArray
import parselmouth  # type: ignore[import-not-found]  # A bare extension module.

_STEP = 0.005
_SEARCH_STEPS = 30
_CONTEXT_STEPS = 21
_QUIET = 0.04
"""The level, as a share of the loudest moment's, under which a clip's two ends are not speech."""
_ENVELOPE_HERTZ = np.arange(0, 6000, 50)
_FORMANTS = (700, 5000)

type _Series = NDArray[np.float64]


@dataclass(frozen=True)
class Clip:
    """Mono 16-bit audio."""

    pcm: bytes
    rate: int

    @classmethod
    def from_wav(cls, data: bytes) -> Self:
        """Read a WAV file, even a streamed one whose header gives no length."""
        file = io.BytesIO(data)
        with wave.open(file) as wav:
            if (wav.getnchannels(), wav.getsampwidth()) != (1, 2):
                raise ValueError("The meter reads only mono 16-bit audio")
            return cls(file.read(), wav.getframerate())

    @property
    def samples(self) -> _Series:
        """Return the audio from -1 to 1."""
        return np.asarray(np.frombuffer(self.pcm, "<i2") / 32768, np.float64)

    @property
    def seconds(self) -> float:
        """Return the length."""
        return len(self.pcm) / 2 / self.rate


@dataclass(frozen=True)
class Measured:
    """A tint as it came out."""

    speed: float
    """Above 1 is faster."""
    cents: float
    """Hundredths of a semitone; above 0 is higher."""


def measure(neutral: Iterable[Clip], tinted: Iterable[Clip]) -> Measured:
    """Compare clips in pairs that say the same words. Twenty seconds in all is plenty."""
    lengths, shifts = [], []
    for plain, changed in zip(map(_speech, neutral), map(_speech, tinted), strict=True):
        lengths.append((plain.duration, changed.duration))
        shifts.append(_shifts(plain, changed))
    before, after = np.sum(lengths, axis=0)
    return Measured(float(before / after), float(np.nanmedian(np.concatenate(shifts))))


def semitones(clip: Clip) -> _Series:
    """Return the pitch at each voiced moment, in semitones above 1 Hz."""
    pitch = _speech(clip).to_pitch(2 * _STEP, pitch_floor=65, pitch_ceiling=450)
    hertz = pitch.selected_array["frequency"]
    return np.asarray(12 * np.log2(hertz[hertz > 0]), np.float64)


def spoken_seconds(clip: Clip) -> float:
    """Return the length without the silence at either end."""
    return float(_speech(clip).duration)


def formant_shift(neutral: Iterable[Clip], tinted: Iterable[Clip]) -> float:
    """Return the semitones by which the spectral envelope has moved, for the same words."""
    plain, changed = (
        np.mean([_envelope(clip) for clip in clips], axis=0) for clips in (neutral, tinted)
    )
    shifts = np.arange(-2, 2.01, 0.05)
    band = _ENVELOPE_HERTZ[(_FORMANTS[0] < _ENVELOPE_HERTZ) & (_FORMANTS[1] > _ENVELOPE_HERTZ)]
    wanted = np.interp(band, _ENVELOPE_HERTZ, plain)
    # By slope, so that a change of level or of tilt is not taken for a shift.
    unlike = [
        np.diff(np.interp(band * 2 ** (shift / 12), _ENVELOPE_HERTZ, changed) - wanted).std()
        for shift in shifts
    ]
    return float(shifts[np.argmin(unlike)])


def _envelope(clip: Clip) -> _Series:
    """Return the mean log spectrum, through a window too short to show harmonics."""
    spectrum = _speech(clip).to_spectrogram(0.003, 6000, _STEP, 20)
    power = np.log(spectrum.values + 1e-7 * spectrum.values.max()).mean(axis=1)
    return np.asarray(np.interp(_ENVELOPE_HERTZ, spectrum.ys(), power), np.float64)


def _speech(clip: Clip) -> parselmouth.Sound:
    samples, span = clip.samples, clip.rate // 100
    level = np.sqrt(_smooth(samples**2, span))
    first, *_, last = np.flatnonzero(level > _QUIET * level.max())
    return parselmouth.Sound(samples[first:last], clip.rate)


def _shifts(plain: parselmouth.Sound, changed: parselmouth.Sound) -> _Series:
    """Return the cents between matching moments, or NaN where either has no pitch."""
    steps = round(plain.duration / _STEP)
    (cents, bands), (new_cents, new_bands) = _tracks(plain, steps), _tracks(changed, steps)
    # Phonemes do not all stretch alike, so find for each moment the lag at which the two agree.
    lags = np.arange(-_SEARCH_STEPS, _SEARCH_STEPS + 1)
    unlike = [
        _smooth(np.abs(bands - np.roll(new_bands, -lag, axis=1)).sum(axis=0), _CONTEXT_STEPS)
        for lag in lags
    ]
    shifts: _Series = (
        new_cents[(np.arange(steps) + lags[np.argmin(unlike, axis=0)]) % steps] - cents
    )
    return shifts


def _tracks(sound: parselmouth.Sound, steps: int) -> tuple[_Series, _Series]:
    """Return the pitch and a coarse spectrum at evenly spread moments."""
    moments = np.linspace(0, sound.duration, steps)
    pitch = sound.to_pitch(_STEP, pitch_floor=65, pitch_ceiling=450)
    hertz = np.array([pitch.get_value_at_time(moment) for moment in moments])
    spectrum = sound.to_spectrogram(0.008, 4000, _STEP, 200)
    power = np.log(spectrum.values + 1e-5 * spectrum.values.max())
    bands = np.array([np.interp(moments, spectrum.xs(), band) for band in power])
    return 1200 * np.log2(hertz), bands - bands.mean()


def _smooth(values: _Series, span: int) -> _Series:
    return np.asarray(np.convolve(values, np.ones(span) / span, "same"), np.float64)
