from itertools import pairwise
import random

import numpy as np
import pytest

from custom_components.assist_moods.voice.filter import TintFilter

from .sound import RATE, Sound, vowel

TINTS = [(0.95, -0.3), (1.05, 0.35), (0.93, 0.45), (1.07, -0.45), (1, 0.3), (1.03, 0)]


def tinted(pieces, speed, pitch, rate=RATE, channels=1):
    tinting = TintFilter(rate, channels, speed, pitch)
    return Sound(b"".join([*map(tinting.feed, pieces), tinting.flush()]), rate, channels)


@pytest.mark.parametrize(("speed", "pitch"), TINTS)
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


@pytest.mark.parametrize(("speed", "pitch"), TINTS)
def test_how_the_audio_is_cut_up_makes_no_difference(speed, pitch):
    pcm = vowel(1)
    cuts = [0, 0, 2, 4, *sorted(random.Random(1).sample(range(6, len(pcm), 2), 300)), len(pcm)]

    in_pieces = tinted([pcm[a:b] for a, b in pairwise(cuts)], speed, pitch)

    assert in_pieces.samples == pytest.approx(tinted([pcm], speed, pitch).samples, abs=8)


@pytest.mark.parametrize(("speed", "pitch"), TINTS)
def test_it_holds_back_little(speed, pitch):
    tinting = TintFilter(RATE, 1, speed, pitch)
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
