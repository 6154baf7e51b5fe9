"""The to-do list, used as its panel uses it."""

import pytest

from homeassistant.components.homeassistant.exposed_entities import async_should_expose
from homeassistant.exceptions import ServiceValidationError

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
    assert item["description"] == (
        "»» Skipped tomorrow at 12:01 PM. Click the box to undo.\nevery Wednesday\nBy the gate"
    )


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


def as_a_form_saves(item, **changes):
    """Return every field as it was when the form was opened, which is what the editor sends."""
    due = {"due_datetime" if "T" in item["due"] else "due_date": item["due"]}
    fields = {"rename": item["summary"], "description": item.get("description"), **due}
    return {"item": item["uid"], "status": item["status"], **fields, **changes}


async def test_a_second_click_takes_a_skip_back(todo, speakers, wait):
    [before] = await todo("add_item", item="Pills", description="every day at 8pm")
    [skipped] = await todo("update_item", item="Pills", status="completed")
    assert skipped["due"] == "2027-03-04T20:00:00-08:00"
    assert "Skipped today at 8 PM" in skipped["description"]
    assert await todo("update_item", item="Pills", status="completed") == [before]
    await wait(8 * 3600, 4 * 3600)
    assert len(speakers.said) == 1


async def test_a_skip_outlasts_an_edit_and_shows_until_its_time(her, todo, speakers, wait):
    await her.say("wake me at seven every day")
    await her.say("skip my alarm")
    [item] = await todo("update_item", item="Alarm", rename="Up")
    notes = item["description"] + "\nQuietly"
    [item] = await todo("update_item", **as_a_form_saves(item, description=notes))
    assert item["description"] == notes
    await wait(20 * 3600, 5 * 3600)
    [item] = await todo("update_item", item="Up", rename="Up")
    assert (item["description"], speakers.said) == ("every day\nQuietly", [])


@pytest.mark.parametrize(
    ("description", "due", "first"),
    [
        ("every day at 8pm", {}, "03-03T20:00"),
        ("every day at 8pm", {"due_date": "2027-03-03"}, "03-03T20:00"),
        ("every day at 8pm", {"due_date": "2027-03-05"}, "03-05T20:00"),
        (
            "every Friday at 6:30 am\nWith water",
            {"due_datetime": "2027-03-04 15:00"},
            "03-05T06:30",
        ),
        ("every day", {}, "03-04T09:00"),
        ("every day", {"due_date": "2027-03-03"}, "03-04T09:00"),
        ("every day", {"due_datetime": "2027-03-03 08:00"}, "03-04T08:00"),
        ("every 8 hours", {}, "03-03T20:00"),
        ("every 8 hours", {"due_datetime": "2027-03-03 14:00"}, "03-03T14:00"),
        ("every month on the 15th", {"due_datetime": "2027-03-04 15:00"}, "03-15T15:00"),
    ],
)
async def test_a_repeat_begins_when_its_line_says(todo, description, due, first):
    [item] = await todo("add_item", item="Pills", description=description, **due)
    assert (item["due"][5:16], item["description"]) == (first, description)


async def test_a_line_that_names_a_time_gives_way_to_a_new_due_time(todo):
    [item] = await todo("add_item", item="Pills", description="With food\nevery day at 8pm")
    [item] = await todo("update_item", **as_a_form_saves(item, due_datetime="2027-03-03 21:00"))
    assert (item["due"][5:16], item["description"]) == ("03-03T21:00", "every day\nWith food")


@pytest.mark.parametrize("note", ["Thursday", "weekend", "Daily Mail", "everyone comes", "July"])
async def test_a_note_is_no_repeat(todo, note):
    await todo("add_item", item="Bins", description=note, due_datetime="2027-03-03 15:00")
    [item] = await todo("update_item", item="Bins", status="completed")
    assert (item["status"], item["description"]) == ("completed", note)


@pytest.mark.parametrize(
    "line",
    [
        "every day, with food",
        "every 2 minutes",
        "Every blue moon",
        "daily, after lunch",
        "every day at 8am and 8pm",
    ],
)
async def test_a_repeat_that_cannot_be_kept_is_refused_by_name(todo, hass, line):
    with pytest.raises(ServiceValidationError, match=line):
        await todo("add_item", item="Pills", description=line, due_date="2027-03-07")
    assert hass.states.is_state("todo.nova_reminders", "0")


@pytest.mark.parametrize(
    ("language", "line"),
    [
        ("de", "jeden Tag um 20 Uhr"),
        ("fr", "tous les jours à 20 heures"),
        ("es", "todos los días a las 20:00"),
        ("nl", "elke dag om 20:00"),
    ],
)
async def test_the_refusals_example_works_in_each_language(todo, hass, language, line):
    await hass.config.async_update(language=language)
    [item] = await todo("add_item", item="Pills", description=line)
    assert item["due"] == "2027-03-03T20:00:00-08:00"


@pytest.mark.parametrize("repeat", ["none", "daily", "every 8 hours"])
async def test_a_form_that_was_open_while_it_rang_changes_no_time(
    her, todo, speakers, wait, repeat
):
    await her.call("set_reminder", message="Pills", at={"seconds": 59.1234}, repeat=repeat)
    [opened] = await todo("update_item", item="Pills", rename="Pills")
    await wait(90, 30)
    [rung] = await todo("update_item", item="Pills", rename="Pills")
    in_milliseconds = opened["due"].replace("123400", "123")
    form = as_a_form_saves(opened, rename="Red pills", due_datetime=in_milliseconds)
    [saved] = await todo("update_item", **form)
    await wait(180, 60)
    assert (saved["summary"], saved["due"], len(speakers.said)) == ("Red pills", rung["due"], 1)


async def test_a_form_that_was_open_during_a_snooze_keeps_the_snooze(her, todo, wait):
    await her.call("set_reminder", message="Up", at="12:01", kind="alarm")
    [opened] = await todo("update_item", item="Up", rename="Up")
    await wait(70, 10)
    await her.say("snooze", "hall")
    [saved] = await todo("update_item", **as_a_form_saves(opened))
    assert saved["due"][11:16] == "12:10"


async def test_today_with_no_time_is_too_late_to_ring_and_keeps_its_date(todo, speakers, wait):
    await todo("add_item", item="Bank", due_date="2027-03-03")
    await wait(180, 60)
    await todo("update_item", item="Bank", status="completed")
    [item] = await todo("update_item", item="Bank", status="needs_action")
    await wait(180, 60)
    assert (item["due"], item["status"], speakers.said) == ("2027-03-03", "needs_action", [])
    await todo("update_item", **as_a_form_saves(item, due_date="2027-03-04"))
    await wait(21 * 3600, 21 * 3600)
    assert len(speakers.said) == 1


async def test_unticking_keeps_a_time_that_has_passed_and_does_not_ring(todo, speakers, wait):
    await todo("add_item", item="Bank", due_datetime="2027-03-03 12:01")
    await todo("update_item", item="Bank", status="completed")
    await wait(180, 60)
    [item] = await todo("update_item", item="Bank", status="needs_action")
    await wait(180, 60)
    assert (item["due"][11:16], speakers.said) == ("12:01", [])


@pytest.mark.parametrize("due", [{"due_date": "9999-12-31"}, {"due_datetime": "0001-01-01 00:00"}])
async def test_a_date_at_the_end_of_time_is_refused(todo, due):
    with pytest.raises(ServiceValidationError, match="100 years"):
        await todo("add_item", item="Never", **due)
