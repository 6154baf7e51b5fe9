"""The expressive range, and softness in quiet hours."""

from datetime import timedelta

import pytest

from custom_components.assist_moods.character.tint import MoodVoice, Tint
from homeassistant.util import dt as dt_util

from .conftest import SHORT
from .sound import as_wav, vowel

MOODS = "sad annoyed mad tired calm focused sleepy happy excited cuddly loving flirty"
SLEEPY = "speed:0.86,pitch:-1.5,loudness:-3.5,pause:0.15,melody:0.65"


def quiet_now():
    start, end = (dt_util.now() + timedelta(hours=hours) for hours in (-1, 1))
    return {"quiet_start": f"{start:%H:%M:%S}", "quiet_end": f"{end:%H:%M:%S}"}


@pytest.fixture
async def night(home, server):
    await home.add_wyoming(server)
    await home.add_nova("tts.piper", **quiet_now())
    await home.set_mood("calm")


async def test_the_range_is_subtle_until_chosen_and_survives_a_restart(home, piper):
    assert home.hass.states.get("select.nova_voice_range").state == "subtle"
    await home.set_range("expressive")
    assert await home.hass.config_entries.async_reload(home.entry.entry_id)
    assert home.hass.states.get("select.nova_voice_range").state == "expressive"


async def test_another_voice_is_filtered_to_the_expressive_sound(home, piper):
    await home.set_range("expressive")
    for mood, tint, decibels in [("sleepy", (0.86, -1.5), -3.5), ("excited", (1.14, 1.5), 1.5)]:
        await home.set_mood(mood)
        sound = await home.sound()
        sound.assert_tint(*tint)
        assert sound.decibels == pytest.approx(decibels, abs=0.5)


async def test_each_mood_has_a_sound_of_its_own(home, server):
    server.program, server.description = "moods-voice", "A voice [expression]"
    await home.add_wyoming(server)
    await home.add_nova("tts.moods_voice")
    await home.set_range("expressive")
    heard = {}
    for mood in MOODS.split():
        await home.set_mood(mood)
        run = await home.start(SHORT)
        assert (await run.sound()).pcm == vowel()
        heard[mood] = server.voices_asked[-1]["speaker"]

    assert len(set(heard.values())) == 12
    assert heard["sleepy"] == f"expression={SLEEPY}"


async def test_an_add_on_that_reads_only_tints_is_filtered_like_any_voice(home, add_on):
    await home.set_range("expressive")
    await home.set_mood("sleepy")

    (await home.sound(voice="amy")).assert_tint(0.86, -1.5)
    assert add_on.voices_asked == [{"name": "amy"}]


async def test_the_tint_option_has_the_caps_of_the_range(home, piper):
    await home.set_range("expressive")

    (await home.sound(tint={"speed": 2, "pitch": -5})).assert_tint(1.15, -1.5)


def test_a_mood_with_only_a_subtle_sound_gets_it_stronger():
    assert MoodVoice(0.97, 0.2).tint("expressive", 1) == Tint(0.91, 0.6)
    assert MoodVoice(0.97, 0.2).tint("expressive", 2) == Tint(0.85, 1.2)
    assert MoodVoice(0.97, 0.2, variants=["sad"]).tint("expressive", 0) == Tint()


async def test_in_quiet_hours_she_is_softer_unless_that_is_switched_off(home, night):
    assert (await home.sound()).decibels == pytest.approx(-6, abs=0.1)
    assert (await (await home.start(SHORT)).sound()).decibels == pytest.approx(-6, abs=0.1)
    assert await home.speak(tint="off") == as_wav(b"") + vowel()

    switch = {"entity_id": "switch.nova_soft_in_quiet_hours"}
    await home.hass.services.async_call("switch", "turn_off", switch, blocking=True)
    assert (await home.sound()).pcm == vowel()


async def test_an_answer_to_need_is_never_softer(home, night):
    await home.set_range("expressive")
    await home.set_mood("sleepy")

    run = await home.start("Help me, I have fallen and I can't get up.")

    assert (await run.sound()).decibels == pytest.approx(0, abs=0.5)
