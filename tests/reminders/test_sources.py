"""Calendars, timers, and a model's lead-in."""

from datetime import timedelta
from unittest.mock import PropertyMock, patch

import pytest

from devtools.house.fake_ollama import Hang
from homeassistant.components import timer_list
from homeassistant.core import SupportsResponse
from homeassistant.setup import async_setup_component


async def test_timed_calendar_events_are_announced_once(her, hass, speakers, wait):
    events = [
        {"start": "2027-03-03T12:07:00-08:00", "summary": "Dentist"},
        {"start": "2027-03-03T11:50:00-08:00", "summary": "Before she was told"},
        {"start": "2027-03-03", "summary": "All day"},
    ]
    hass.services.async_register(
        "calendar",
        "get_events",
        lambda _: {"calendar.family": {"events": events}},
        supports_response=SupportsResponse.ONLY,
    )
    await her.configure(calendars=["calendar.family"], satellites=["assist_satellite.hall"])
    await wait(420, 60)
    events[0]["summary"] = "Renamed once it began"
    await wait(300, 60)
    await her.reload()
    await wait(600, 60)
    assert [(room, "Dentist" in words) for room, words in speakers.said] == [("hall", True)]


async def test_a_finished_timer_gets_a_line(her, hass, speakers, wait):
    await her.configure(satellites=["assist_satellite.hall"])
    assert await async_setup_component(hass, "timer_list", {})
    timers = timer_list.InMemoryTimerListEntity()
    timers.entity_id = "timer_list.oven"
    await hass.data[timer_list.DATA_COMPONENT].async_add_entities([timers])
    await hass.async_block_till_done()
    await timers.async_create_timer(name="pasta", duration=timedelta(seconds=10))
    await wait(20)
    assert [(room, "pasta" in words) for room, words in speakers.said] == [("hall", True)]


@pytest.mark.parametrize(
    ("reply", "lead_in"),
    [("<think>hm</think>Here we go!", "Here we go! "), ("Take 2 pills?", ""), (Hang(), "")],
)
async def test_a_reader_model_may_word_a_lead_in(
    clock, add_her, add_model, model_server, speakers, wait, reply, lead_in
):
    model_server.default = lambda request: reply if "lead-in" in request.text else "?"
    her = await add_her(reader=await add_model(control=False))
    await her.set(walk_away_after=1)
    await her.drive_away()
    with patch.object(
        type(her.entry.runtime_data.readers), "has_model", PropertyMock(return_value=True)
    ):
        await her.call(
            "set_reminder", message="Meds", at="12:01", satellites="assist_satellite.hall"
        )
        await clock(minutes=1)
        for _ in range(100):
            if speakers.said:
                break
            await her.hass.async_add_executor_job(model_server.released.wait, 0.02)
            await wait(0.04, 0.04)
    assert speakers.said == [("hall", f"{lead_in}12:01 PM. Meds.")]
    [asked] = [request for request in model_server.requests if "lead-in" in request.text]
    assert (asked.tools, "Meds" in asked.text, "upset" in asked.text) == ([], False, True)
