from itertools import pairwise
import random

import numpy as np
import pytest

from custom_components.assist_moods.character.tint import Expression
from custom_components.assist_moods.voice.filter import TintFilter
from devtools.tint_meter import Clip, formant_shift

from .sound import RATE, Sound, vowel

TINTS = [(0.95, -0.3), (1.05, 0.35), (0.93, 0.45), (1.07, -0.45), (1, 0.3), (1.03, 0)]
WIDE = [(0.85, -1.5), (1.15, 1.5), (0.85, 1.5), (1.15, -1.5)]


def tinted(pieces, speed, pitch, rate=RATE, channels=1, **more):
    tinting = TintFilter(rate, channels, Expression(speed, pitch, **more))
    return Sound(b"".join([*map(tinting.feed, pieces), tinting.flush()]), rate, channels)


@pytest.mark.parametrize(("speed", "pitch"), TINTS + WIDE)
@pytest.mark.parametrize(("rate", "hertz"), [(16000, 75), (22050, 190), (48000, 330)])
def test_speed_and_pitch_move_independently(speed, pitch, rate, hertz):
    tinted([vowel(rate=rate, hertz=hertz)], speed, pitch, rate).assert_tint(
        speed, pitch, hertz=hertz
    )


@pytest.mark.parametrize(("speed", "pitch"), TINTS)
def test_splices_neither_click_nor_dip(speed, pitch):
    plain = Sound(vowel()).samples
    samples = tinted([vowel()], speed, pitch).samples[100:-100]

    assert np.abs(np.diff(samples)).max() < 1.1 * np.abs(np.diff(plain)).max()
    peaks = samples[: len(samples) // 130 * 130].reshape(-1, 130).max(axis=1)
    assert peaks == pytest.approx(plain.max(), rel=0.05)


@pytest.mark.parametrize(("speed", "pitch"), [*TINTS, WIDE[0]])
def test_how_the_audio_is_cut_up_makes_no_difference(speed, pitch):
    pcm = vowel(1)
    cuts = [0, 0, 2, 4, *sorted(random.Random(1).sample(range(6, len(pcm), 2), 300)), len(pcm)]

    in_pieces = tinted([pcm[a:b] for a, b in pairwise(cuts)], speed, pitch)

    assert in_pieces.samples == pytest.approx(tinted([pcm], speed, pitch).samples, abs=8)


@pytest.mark.parametrize(("speed", "pitch"), TINTS)
def test_it_holds_back_little(speed, pitch):
    tinting = TintFilter(RATE, 1, Expression(speed, pitch))
    pcm, given = vowel(1), 0
    for at in range(0, len(pcm) - 440, 440):
        given += len(tinting.feed(pcm[at : at + 440]))
        assert ((at + 440) / speed - given) / 2 / RATE < 0.04


def test_channels_stay_apart():
    left = np.frombuffer(vowel(), "<i2")
    sound = tinted([np.stack([left, 0 * left], axis=1).tobytes()], 0.95, -0.3, channels=2)

    sound.assert_tint(0.95, -0.3)
    assert not np.frombuffer(sound.pcm, "<i2")[1::2].any()


def test_full_scale_audio_does_not_wrap_round():
    loud = np.tile(np.array([32767] * 50 + [20000] * 50, "<i2"), 200)

    assert tinted([loud.tobytes()], 1.05, 0.35).samples[20:-20].min() > 15000


@pytest.mark.parametrize("frames", [0, 1, 100, RATE])
def test_silence_of_any_length_stays_silence(frames):
    sound = tinted([bytes(2 * frames)], 0.95, -0.3)

    assert not sound.samples.any()
    assert len(sound.samples) == pytest.approx(frames / 0.95, rel=0.01, abs=5)


@pytest.mark.parametrize("pitch", [-1.5, 1.5])
def test_a_large_shift_leaves_the_formants(pitch):
    t = np.arange(RATE) / RATE
    harmonics = np.arange(120, 6000, 120)
    levels = sum(1 / (1 + ((harmonics - f) / 100) ** 2) for f in (700, 1300, 2600, 3600))
    pcm = (3000 * levels @ np.sin(2 * np.pi * np.outer(harmonics, t))).astype("<i2").tobytes()

    shifted = tinted([pcm], 1, pitch).pcm

    assert abs(formant_shift([Clip(pcm, RATE)], [Clip(shifted, RATE)])) < 0.4


@pytest.mark.parametrize("frames", [0, 1, 500, RATE])
@pytest.mark.parametrize("channels", [1, 2])
def test_softer_is_the_same_audio_turned_down(frames, channels):
    pcm = vowel()[: 2 * frames * channels]

    soft = tinted([pcm], 1, 0, channels=channels, loudness=-6.02).pcm

    assert np.frombuffer(soft, "<i2") == pytest.approx(np.frombuffer(pcm, "<i2") / 2, abs=2)


def test_louder_never_clips():
    samples = Sound(vowel()).samples
    pcm = (samples * 32767 / np.abs(samples).max()).astype("<i2").tobytes()

    assert 30000 < np.abs(tinted([pcm], 1.15, 1.5, loudness=2).samples).max() < 32500


def test_only_pauses_between_words_grow():
    word, stop, pause = vowel(0.5), bytes(2 * RATE // 20 * 2), bytes(RATE // 3 * 2)
    pieces = [pause, word, stop, word, pause, word, pause]

    sound = tinted(pieces, 1, 0, pause=0.2)

    assert sound.seconds - Sound(b"".join(pieces)).seconds == pytest.approx(0.2, abs=0.001)
