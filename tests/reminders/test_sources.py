"""The to-do list, calendars, timers, and a model's lead-in."""

from datetime import timedelta
from unittest.mock import PropertyMock, patch

import pytest

from devtools.house.fake_ollama import Hang
from homeassistant.components import timer_list
from homeassistant.components.homeassistant.exposed_entities import async_should_expose
from homeassistant.core import SupportsResponse
from homeassistant.setup import async_setup_component

LIST = {"entity_id": "todo.nova_reminders"}


@pytest.fixture
async def todo(her, hass, speakers):
    await her.configure(satellites=["assist_satellite.hall"])

    async def call(action, **data):
        await hass.services.async_call("todo", action, LIST | data, blocking=True)
        found = await hass.services.async_call(
            "todo", "get_items", LIST, blocking=True, return_response=True
        )
        return found["todo.nova_reminders"]["items"]

    return call


async def test_items_are_added_edited_and_ring(todo, speakers, wait):
    await todo("add_item", item="Bins", due_datetime="2027-03-03 15:00")
    changes = {"rename": "Green bin", "due_datetime": "2027-03-03 12:01"}
    await todo("update_item", item="Bins", description="Every Wednesday\nBy the gate", **changes)
    await wait(60, 30)
    assert [(room, "Green bin" in words) for room, words in speakers.said] == [("hall", True)]
    # A tick is about the nearer time: first the one that has just rung, and later the next.
    [item] = await todo("update_item", item="Green bin", status="completed")
    assert item["due"] == "2027-03-10T12:01:00-08:00"
    await wait(6 * 86400, 6 * 86400)
    [item] = await todo("update_item", item="Green bin", status="completed")
    assert (item["due"], item["status"]) == ("2027-03-17T12:01:00-07:00", "needs_action")
    assert item["description"] == "every Wednesday\nBy the gate"


async def test_ticking_or_removing_an_alarm_stops_it(her, todo, speakers, wait):
    for name in ("One", "Two"):
        await her.call("set_reminder", message=name, at="12:01", kind="alarm")
    await wait(75)
    await todo("update_item", item="One", status="completed")
    await todo("remove_item", item="Two")
    await todo("update_item", item="One", status="needs_action")
    await wait(120, 30)
    assert len(speakers.said) == 2


async def test_a_date_alone_means_nine_and_no_date_never_rings(todo):
    await todo("add_item", item="Some day")
    items = await todo("add_item", item="Vote", due_date="2027-03-07")
    assert [item.get("due") for item in items] == ["2027-03-07T09:00:00-08:00", None]


async def test_the_list_is_not_exposed_to_assist(her, hass):
    assert not async_should_expose(hass, "conversation", "todo.nova_reminders")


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
    assert speakers.said == [("hall", "On the calendar now: Dentist.")]


async def test_a_finished_timer_gets_a_line(her, hass, speakers, wait):
    await her.configure(satellites=["assist_satellite.hall"])
    assert await async_setup_component(hass, "timer_list", {})
    timers = timer_list.InMemoryTimerListEntity()
    timers.entity_id = "timer_list.oven"
    await hass.data[timer_list.DATA_COMPONENT].async_add_entities([timers])
    await hass.async_block_till_done()
    await timers.async_create_timer(name="pasta", duration=timedelta(seconds=10))
    await wait(20)
    assert speakers.said == [("hall", "Time's up! pasta.")]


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
