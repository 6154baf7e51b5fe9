"""Which tint is heard, and where it is applied."""

from datetime import timedelta
import struct

import pytest
from pytest_homeassistant_custom_component.common import MockConfigEntry, async_fire_time_changed

from homeassistant.components import tts
from homeassistant.exceptions import ServiceValidationError
from homeassistant.helpers import device_registry as dr
from homeassistant.util import dt as dt_util

from .conftest import LONG, SHORT, until
from .sound import Sound, as_wav, convert, vowel

SLEEPY = 0.95, -0.3
EXCITED = 1.05, 0.35
FLIRTY = 1.03, 0.25


async def test_the_same_words_sound_like_each_mood_and_are_cached_for_each(home, piper):
    for mood, tint in [("sleepy", SLEEPY), ("excited", EXCITED), ("calm", (1, 0))] * 2:
        await home.set_mood(mood)
        (await home.sound()).assert_tint(*tint)

    assert len(piper.voices_asked) == 3


@pytest.mark.parametrize("text", [SHORT, LONG])
async def test_a_turn_has_the_tint_of_the_mood_at_its_start(home, piper, text):
    await home.set_mood("sad")
    home.model.finish.clear()

    run = await home.start(text, before=home.set_mood("excited"))
    await until(lambda: home.model.heard)
    await home.set_mood("sleepy")
    home.model.finish.set()

    (await run.sound()).assert_tint(*EXCITED)


@pytest.mark.parametrize("text", [SHORT, LONG])
async def test_a_guest_and_the_household_at_once_each_get_their_own_tint(home, server, text):
    owner = MockConfigEntry(domain="test")
    owner.add_to_hass(home.hass)
    guest = dr.async_get(home.hass).async_get_or_create(
        config_entry_id=owner.entry_id, identifiers={("test", "guest room")}
    )
    await home.add_wyoming(server)
    await home.add_nova("tts.piper", guest_devices=[guest.id])
    await home.set_mood("flirty")
    home.model.finish.clear()

    household, visitor = await home.start(text), await home.start(text, guest.id)
    await until(lambda: len(home.model.heard) == 2)
    home.model.finish.set()

    (await household.sound()).assert_tint(*FLIRTY)
    (await visitor.sound()).assert_tint(1, 0)


async def test_speech_outside_a_turn_has_the_public_mood(home, piper):
    await home.set_mood("flirty")

    assert (await home.sound()).pcm == vowel()


async def test_the_switch_turns_the_tint_off(home, piper):
    await home.set_mood("sleepy")
    await home.speak()

    await home.hass.services.async_call(
        "switch", "turn_off", {"entity_id": "switch.nova_voice_tint"}, blocking=True
    )

    assert (await home.sound()).pcm == vowel()


@pytest.mark.parametrize(
    ("option", "tint"),
    [
        ("off", (1, 0)),
        (False, (1, 0)),
        ({"speed": 1.04, "pitch": -0.2}, (1.04, -0.2)),
        ({"pitch": "0.2"}, (1, 0.2)),
        ({"speed": 2, "pitch": -5}, (1.07, -0.45)),
    ],
)
async def test_the_tint_option_overrides_her_mood(home, piper, option, tint):
    await home.set_mood("sleepy")
    await home.speak()

    (await home.sound(tint=option)).assert_tint(*tint)


@pytest.mark.parametrize("option", [True, "loud", 1.05, {"sped": 1}, {"speed": "nan"}, [1, 0]])
async def test_a_bad_tint_option_is_explained(home, piper, option):
    with pytest.raises(ServiceValidationError, match="tint must be off, or have a speed"):
        await home.speak(tint=option)


@pytest.mark.parametrize(
    ("mood", "options", "voice"),
    [
        ("sleepy", {}, {"name": "", "speaker": "tint=0.95,-0.3"}),
        ("excited", {"voice": "amy"}, {"name": "amy", "speaker": "tint=1.05,0.35"}),
        ("sleepy", {"voice": "amy", "speaker": 0}, {"name": "amy", "speaker": "0;tint=0.95,-0.3"}),
        ("calm", {}, None),
        ("calm", {"voice": "amy"}, {"name": "amy"}),
        ("calm", {"speaker": "p7"}, {"name": "", "speaker": "p7"}),
    ],
)
async def test_the_add_on_is_handed_the_tint(home, add_on, children, mood, options, voice):
    await home.set_mood(mood)

    audio = await home.speak(**options)

    assert add_on.voices_asked == [voice]
    assert audio == as_wav(b"") + vowel()
    assert children == []


async def test_another_server_on_the_add_on_s_port_is_never_sent_a_tint(home, add_on):
    add_on.program = "piper"
    async_fire_time_changed(home.hass, dt_util.utcnow() + timedelta(seconds=31))
    await home.hass.async_block_till_done(wait_background_tasks=True)
    await home.set_mood("sleepy")

    (await home.sound(voice="amy")).assert_tint(*SLEEPY)
    assert add_on.voices_asked == [{"name": "amy"}]


@pytest.mark.parametrize(
    ("extension", "arguments"),
    [
        ("mp3", "-ar 24000 -f mp3"),
        ("ogg", "-c:a libopus -f ogg"),
        ("flac", "-ac 2 -f flac"),
        ("wav", "-ar 44100 -ac 2 -f wav"),
        ("wav", "-c:a pcm_f32le -f wav"),
        ("wav", "-c:a pcm_s24le -f wav"),
    ],
)
async def test_any_format_is_tinted(home, cloud, extension, arguments):
    cloud.extension, cloud.audio = extension, convert(cloud.audio, *arguments.split())
    plain = Sound.of(convert(cloud.audio, "-f", "wav"))
    await home.set_mood("excited")

    (await home.sound()).assert_tint(*EXCITED, seconds=plain.seconds)


async def test_a_media_player_gets_tinted_mp3(home, piper):
    await home.set_mood("sleepy")

    sound = Sound.of(convert(await home.speak(preferred_format="mp3"), "-f", "wav"))

    # The encoder pads the audio by a frame or two.
    sound.assert_tint(*SLEEPY, seconds=3.05)


async def test_a_voice_that_has_the_choice_is_asked_for_wav(home, cloud):
    cloud.supported_options.append(tts.ATTR_PREFERRED_FORMAT)
    await home.set_mood("sleepy")

    await home.speak(preferred_format="mp3")

    assert cloud.options_asked[0]["preferred_format"] == "wav"


async def test_a_wav_s_tags_are_not_spoken_however_it_is_cut_up(home, cloud, children):
    tags = b"LIST" + struct.pack("<I", 4000) + b"x" * 4000
    cloud.audio, cloud.piece = as_wav(bytes(6000)) + tags, 7
    await home.set_mood("sleepy")

    sound = await home.sound()

    assert len(sound.samples) == pytest.approx(3000 / 0.95, rel=0.03)
    assert not sound.samples.any()
    assert children == []
