"""A tint is read from wherever a client can put it, capped, and delivered exactly."""

import random

from moods_voice.tint import Tint, read_request
import numpy as np
import pytest

from devtools.bench._voice_client import say, stream
from devtools.house import servers
from devtools.tint_meter import formant_shift, measure, semitones

from .toys import HERTZ, hertz

TEXTS = [
    "The kitchen light is on, and the front door is locked.",
    "It will rain around four, so you may want to bring the washing in.",
    "Your next reminder is at nine in the evening.",
    "Nobody has been in the garage all morning.",
]


@pytest.mark.parametrize(
    ("speaker", "context", "expected"),
    [
        (None, None, (None, Tint())),
        ("p225", None, ("p225", Tint())),
        ("tint=0.95,-0.30", None, (None, Tint(0.95, -0.3))),
        ("a;b;tint= 1.05 , +.35", None, ("a;b", Tint(1.05, 0.35))),
        ("p225", {"speed": 0.95, "pitch": -0.3}, ("p225", Tint(0.95, -0.3))),
        (None, {"pitch": 0.2, "room": "hall"}, (None, Tint(1, 0.2))),
        ("tint=1.03,0.2", {"speed": 0.95}, (None, Tint(1.03, 0.2))),
        ("tint=9,-9", None, (None, Tint(1.07, -0.45))),
        ("p225;tint=nan,0", None, ("p225", Tint())),
        ("tint=0,95,-0,3", None, (None, Tint())),
        (None, {"speed": 10**400}, (None, Tint())),
        ("p2;expression=speed:0.9,pitch:0.3,new:1", None, ("p2", Tint(0.9, 0.3))),
        ("expression=speed:9,pitch:-9,melody:9", None, (None, Tint(1.15, lift=-1.5, melody=1.4))),
        (None, {"expression": {"loudness": 9, "pause": 9}}, (None, Tint(loudness=2, pause=0.4))),
        ("expression=loudness:nan", None, (None, Tint())),
        (None, {"speed": 0.5, "loudness": -6}, (None, Tint(0.93))),
        (None, {"speed": True}, (None, Tint())),
    ],
)
def test_reading(speaker, context, expected):
    assert read_request(speaker, context) == expected


@pytest.mark.parametrize("seed", range(3))
def test_whatever_is_sent_the_tint_stays_inside_the_caps(seed):
    rng = random.Random(seed)
    bits = ["tint=", ";tint=", *";,.-+e_ \0", "1", "0", "9" * 400, "inf", "nan", "٣", "½", "p225"]
    bits += ["tint=0.5,", ";tint=1e9,-"]  # So that many get as far as the caps.
    values = [*bits, None, [], {}, True, 0, -1, 1.02, 1e308, 10**400, float("nan"), float("inf")]
    tinted = 0
    for _ in range(2000):
        speaker = "".join(rng.choices(bits, k=rng.randint(0, 7)))
        context = rng.choice([{"speed": rng.choice(values), "pitch": rng.choice(values)}, values])
        name, tint = read_request(speaker, context)
        assert 0.93 - 1e-9 <= tint.speed <= 1.07
        assert abs(tint.pitch) <= 0.45
        assert speaker.startswith(name or "")
        tinted += tint != Tint()
    assert tinted > 20


@pytest.mark.parametrize("seed", range(3))
def test_any_good_tint_and_speaker_survive_the_trip(seed):
    rng = random.Random(seed)
    for _ in range(500):
        tint = Tint(rng.uniform(0.93, 1.07), rng.uniform(-0.45, 0.45))
        name = "".join(rng.choices("ab 1;,=é", k=rng.randint(1, 6)))
        assert read_request(f"{name};tint={tint.speed},{tint.pitch}", None) == (name, tint)


@pytest.fixture(scope="module")
def plain(steady):
    return [say(steady.port, text).clip for text in TEXTS]


@pytest.mark.parametrize(("speed", "pitch"), [(0.95, -0.3), (1.07, 0.45)])
def test_the_real_voice_is_tinted_exactly(steady, plain, speed, pitch):
    voice = {"name": "", "speaker": f"tint={speed},{pitch}"}
    got = measure(plain, [stream(steady.port, [text], voice=voice).clip for text in TEXTS])
    assert got.speed == pytest.approx(speed, rel=0.005)
    assert got.cents == pytest.approx(100 * pitch, abs=3)


def test_the_tint_comes_on_top_of_the_base_voice(plain, tmp_path):
    with servers.voice_server(tmp_path, *servers.STEADY, "--speed=0.9", "--pitch=1") as server:
        context = {"speed": 1.05, "pitch": 0.35}
        got = measure(plain, [say(server.port, text, context=context).clip for text in TEXTS])
    assert got.speed == pytest.approx(0.9 * 1.05, rel=0.005)
    assert got.cents == pytest.approx(135, abs=3)


def test_a_voice_with_several_speakers_is_tinted_too(toy):
    plain = say(toy.port, TEXTS[0], voice={"name": "choir", "speaker": "high"}).clip
    low = say(toy.port, TEXTS[0], voice={"name": "choir", "speaker": "high;tint=0.95,-0.3"}).clip
    assert plain.seconds / low.seconds == pytest.approx(0.95, rel=0.005)
    assert hertz(low) == pytest.approx(HERTZ["high"] * 2 ** (-0.3 / 12), rel=0.001)


def expressed(server, **expression):
    return [say(server.port, text, context={"expression": expression}).clip for text in TEXTS]


@pytest.mark.parametrize(("speed", "pitch"), [(0.85, -1.5), (1.15, 1.5)])
def test_an_expression_moves_the_pitch_and_leaves_the_formants(steady, plain, speed, pitch):
    clips = expressed(steady, speed=speed, pitch=pitch, loudness=2)
    got = measure(plain, clips)
    assert got.speed == pytest.approx(speed, rel=0.01)
    assert got.cents == pytest.approx(100 * pitch, abs=10)
    assert abs(formant_shift(plain, clips)) < 0.4
    assert max(np.abs(clip.samples).max() for clip in clips) < 1


@pytest.mark.parametrize("melody", [0.6, 1.4])
def test_the_melody_narrows_and_widens(steady, plain, melody):
    def spread(clips):
        return np.ptp(np.percentile(np.concatenate([semitones(clip) for clip in clips]), [20, 80]))

    assert spread(expressed(steady, melody=melody)) / spread(plain) == pytest.approx(
        melody, abs=0.12
    )


def test_any_voice_takes_an_expression(toy):
    plain = say(toy.port, "One. Two.").clip
    clip = say(toy.port, "One. Two.", voice={"speaker": "expression=pause:0.25,loudness:-6"}).clip
    assert clip.seconds - plain.seconds == pytest.approx(0.25, abs=0.001)
    assert clip.samples.max() == pytest.approx(plain.samples.max() / 2, rel=0.02)
    lifted = say(toy.port, TEXTS[0], voice={"speaker": "expression=pitch:1.5"}).clip
    assert hertz(lifted) == pytest.approx(HERTZ["low"] * 2 ** (1.5 / 12), rel=0.005)
