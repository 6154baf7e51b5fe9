"""Alarms, timers and urgent announcements on an ESPHome satellite."""

import asyncio
from itertools import pairwise

from aioesphomeapi import VoiceAssistantFeature
import numpy as np
import pytest

from devtools.house.esphome_satellite import VOICE_PE


async def alarm(her, room):
    await her.call(
        "set_reminder", message="Get up", kind="alarm", at={"seconds": 5}, satellites=room.entity_id
    )
    await room.wait(5)


def is_ringing(her):
    return bool(her.entry.runtime_data.reminders.store.rings)


def level(samples):
    return np.sqrt(np.mean(np.square(samples, dtype=float)))


async def test_an_alarm_grows_louder_until_stop_is_said_with_no_wake_word(her, room, hass):
    assert "Alarm set" in await room.ask("wake me in one minute")
    await room.wait(60, 30)
    sounds = []
    for _ in range(3):
        sound, _words = (await room.hear()).clips
        sounds.append(np.frombuffer(sound.pcm, np.int16))
        await room.stay_silent()
        await room.wait(15)
    assert all(level(later) > 1.5 * level(earlier) for earlier, later in pairwise(sounds))
    opening, ending = np.array_split(sounds[0], 2)
    assert level(ending) > 1.3 * level(opening)

    await room.hear()
    await room.answer("stop")
    assert (await room.hear()).text == "Stopped."
    assert (is_ringing(her), hass.states.get("todo.nova_reminders").state) == (False, "0")


@pytest.mark.parametrize("pipeline", ["Nova", "Home Assistant"])
async def test_snooze_needs_no_wake_word_whichever_assistant_answers(her, room, pipeline):
    await room.use(pipeline)
    await alarm(her, room)
    assert "Get up" in (await room.hear()).text
    await room.answer("snooze")
    assert (await room.hear()).text == "Snoozed until 12:09 PM."
    assert her.sensor("next_alarm").state.startswith("2027-03-03T20:09")


@pytest.mark.parametrize("pipeline", ["Nova", "Home Assistant"])
async def test_a_command_after_a_ring_works_and_the_alarm_goes_on(her, room, lamp, pipeline):
    await room.use(pipeline)
    await alarm(her, room)
    await room.hear()
    await room.stay_silent()
    await room.wait(15 if pipeline == "Nova" else 30)
    await room.hear()
    await room.answer("turn on the lamp")
    await room.hear()
    assert (len(lamp), is_ringing(her)) == (1, True)


async def test_the_devices_own_stop_word_ends_the_alarm(her, room, notifications):
    await alarm(her, room)
    await room.next_sound()
    await room.wait(2, 2)
    room.device.stop()
    await room.until(lambda: room.is_idle)
    await room.wait(60)
    assert (len(room.device.played), is_ringing(her), notifications()) == (1, False, [])


async def test_a_sound_that_could_not_be_fetched_is_not_taken_for_a_stop(her, room):
    room.device.can_fetch = False
    await alarm(her, room)
    await room.until(lambda: room.device.played)
    await room.wait(2, 2)
    await room.until(lambda: room.is_idle)
    room.device.can_fetch = True
    await room.wait(30)
    assert "Get up" in (await room.hear()).text


async def test_the_stop_button_cuts_the_sound_off(her, room, hass):
    await alarm(her, room)
    ring = await room.next_sound()
    await hass.services.async_call(
        "button", "press", {"entity_id": "button.nova_stop"}, blocking=True
    )
    await room.until(lambda: len(room.device.played) == 2)
    silence = await room.hear()
    assert (ring.finished, is_ringing(her)) == (False, False)
    assert not any(any(clip.pcm) for clip in silence.clips)


async def test_one_that_cannot_listen_still_rings(her, add_room):
    room = await add_room(features=VOICE_PE & ~VoiceAssistantFeature.START_CONVERSATION)
    await alarm(her, room)
    assert len((await room.hear()).clips) == 2
    assert await room.ask("stop") == "Stopped."


async def test_one_that_cannot_announce_is_named_when_the_reminder_is_set(her, add_room, repairs):
    old = await add_room(
        "Attic", VoiceAssistantFeature.VOICE_ASSISTANT | VoiceAssistantFeature.API_AUDIO
    )
    reply = await old.ask("remind me to stretch in one minute")
    assert "I can't make announcements on Attic" in reply
    assert "notification" in reply
    answer = await her.ask("set_reminder", at="18:00", satellites=old.entity_id)
    assert answer["cannot_announce"] == ["Attic Assist satellite"]
    placeholders = repairs()["satellite_cannot_announce"].translation_placeholders
    assert placeholders["satellite"] == old.entity_id


async def test_her_line_for_a_timer_waits_until_the_ring_is_stopped(room):
    await room.ask("set a timer for 10 seconds named pasta")
    await room.wait(10)
    await room.until(lambda: room.device.is_ringing)
    await room.wait(90)
    assert (room.device.is_ringing, len(room.device.played)) == (True, 1)
    room.device.stop()
    await room.until(lambda: room.hass.states.is_state("media_player.bedroom_player", "idle"))
    await room.wait(5)
    assert "pasta" in (await room.hear()).text


@pytest.mark.parametrize("hers", [True, False])
async def test_urgent_interrupts_an_announcement(her, room, hass, hers):
    if hers:
        first = her.call("announce", message="The washing is done", satellites=room.entity_id)
    else:
        data = {"entity_id": room.entity_id, "message": "The washing is done"}
        first = hass.services.async_call("assist_satellite", "announce", data, blocking=True)
    calls = [asyncio.create_task(first)]
    washing = await room.next_sound()
    urgent = her.call("announce", message="Smoke", kind="urgent", satellites=room.entity_id)
    calls.append(asyncio.create_task(urgent))
    # The clock stands still, so it cannot have waited.
    await room.until(lambda: len(room.device.played) == 2)
    assert ((await room.hear()).text, washing.finished) == ("Smoke", False)
    await asyncio.gather(*calls)
    if hers:
        await room.wait(5)
        assert "washing" in (await room.hear()).text
