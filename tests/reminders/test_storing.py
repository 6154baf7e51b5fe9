"""What she has confirmed is on the disk, and rings."""

import asyncio
from contextlib import contextmanager
from copy import deepcopy
from datetime import timedelta
import errno
from unittest.mock import patch

import pytest
from pytest_homeassistant_custom_component.common import async_capture_events

from homeassistant.components import conversation, notify, persistent_notification
from homeassistant.core import Context
from homeassistant.exceptions import HomeAssistantError, ServiceValidationError
from homeassistant.helpers.storage import Store
from homeassistant.setup import async_setup_component
from homeassistant.util import dt as dt_util

KITCHEN = "assist_satellite.kitchen"
LIST = "todo.nova_reminders"


@pytest.fixture
def key(her):
    return f"assist_moods.reminders.{her.entry.entry_id}"


@pytest.fixture
def restart(her, hass, hass_storage, key):
    """Stop her, forget the notifications, let `edit` change her file, and start her again."""

    async def restart(edit=lambda _file: None):
        await hass.config_entries.async_unload(her.entry.entry_id)
        persistent_notification.async_dismiss_all(hass)
        edit(hass_storage[key])
        assert await hass.config_entries.async_setup(her.entry.entry_id)
        await hass.async_block_till_done()

    return restart


@pytest.fixture
def shown(home):
    """Return the ids of the notifications that are showing when called."""
    return lambda: list(home.data.get(persistent_notification.DOMAIN, ()))


@contextmanager
def before_each_write(happen):
    write = Store._async_write_data  # noqa: SLF001

    async def write_ours(store, data):
        if store.key.startswith("assist_moods.reminders"):
            await happen()
        await write(store, data)

    with patch.object(Store, "_async_write_data", write_ours):
        yield


async def no_space():
    raise OSError(errno.ENOSPC, "disk full")


async def items(hass):
    found = await hass.services.async_call(
        "todo", "get_items", {"entity_id": LIST}, blocking=True, return_response=True
    )
    return [(i["summary"], i["status"], i.get("due")) for i in found[LIST]["items"]]


def turn(her, text):
    return conversation.async_converse(her.hass, text, None, Context(), agent_id=her.entity_id)


async def test_it_is_on_the_disk_by_the_time_that_she_confirms(her, hass_storage, key):
    await turn(her, "remind me to take my pills at six")
    assert "take my pills" in str(hass_storage[key])


@pytest.mark.parametrize("ticks", [1, 3, 10])
async def test_a_reload_during_the_turn_loses_nothing(her, hass, speakers, wait, ticks):
    await her.configure(satellites=[KITCHEN])
    asking = asyncio.create_task(turn(her, "remind me to take my pills in one minute"))
    for _ in range(ticks):
        await asyncio.sleep(0)
    await her.reload()
    assert "Reminder set" in (await asking).response.speech["plain"]["speech"]
    await wait(90, 30)
    assert ["take my pills" in words for _, words in speakers.said] == [True]


async def test_a_turn_that_is_cut_short_leaves_the_list_and_the_disk_alike(
    her, hass, hass_storage, key
):
    writing, go_on = asyncio.Event(), asyncio.Event()

    async def stall():
        writing.set()
        await go_on.wait()

    with before_each_write(stall):
        asking = asyncio.create_task(turn(her, "remind me to take my pills at six"))
        await writing.wait()
        asking.cancel()
        await asyncio.wait([asking])
        go_on.set()
        await her.call("set_reminder", message="Bins", at="19:00")
    assert len(await items(hass)) == len(hass_storage[key]["data"]["reminders"]) == 2


async def test_with_a_full_disk_she_says_that_nothing_changed(her, hass, clock, restart):
    await her.say("remind me to take my pills at six")
    before = await items(hass)
    with before_each_write(no_space):
        for text in ("wake me at seven", "cancel my pills reminder"):
            assert "couldn't save" in await her.say(text)
        with pytest.raises(HomeAssistantError, match="could not be saved"):
            await her.call("set_reminder", at="19:00")
        with pytest.raises(HomeAssistantError, match="could not be saved"):
            await hass.services.async_call(
                "todo", "add_item", {"entity_id": LIST, "item": "Bins"}, blocking=True
            )
        assert await items(hass) == before
    await clock(minutes=2)
    await restart()
    assert await items(hass) == before


async def test_with_a_full_disk_an_alarm_still_rings_and_stops(her, speakers, wait):
    await her.call("set_reminder", at="12:01", kind="alarm", satellites=KITCHEN)
    with before_each_write(no_space):
        await wait(70, 10)
        assert "couldn't save" in await her.say("snooze")
        assert await her.say("stop") == "Stopped."
        await wait(120, 30)
    assert len(speakers.said) == 1


async def test_nothing_is_confirmed_over_a_newer_versions_file(her, restart):
    await her.say("wake me at six")
    await restart(lambda file: file.update(minor_version=2))
    assert "couldn't save" in await her.say("wake me at seven")


async def test_the_same_reminder_twice_is_one(her, hass, clock):
    for _ in range(2):
        await her.say("remind me to stir the soup in twenty minutes")
        await clock(seconds=8)
    assert hass.states.is_state(LIST, "1")
    await her.say("remind me to stir the soup in twenty minutes", "study")
    assert hass.states.is_state(LIST, "2")


async def test_what_became_a_notification_stays_open_and_unread(
    her, hass, wait, restart, shown, notifications
):
    await her.call("set_reminder", message="Meds", at="12:01")
    await wait(120, 30)
    [notification] = shown()
    await restart()
    await wait(120, 30)
    assert await items(hass) == [("Meds", "needs_action", "2027-03-03T12:01:00-08:00")]
    assert (shown(), notifications()[0][:5]) == ([notification], "Meds.")

    persistent_notification.async_dismiss(hass, notification)
    await restart()
    assert (shown(), hass.states.get(LIST).state) == ([], "0")


async def test_her_notifications_go_with_her(her, hass, shown):
    persistent_notification.async_create(hass, "Not hers", notification_id="other")
    await her.call("announce", message="Washing")
    assert len(shown()) == 2
    await hass.config_entries.async_remove(her.entry.entry_id)
    assert shown() == ["other"]


async def test_a_notification_reaches_a_phones_notify_entity(her, hass, wait):
    received = []

    class Phone(notify.NotifyEntity):
        entity_id = "notify.phone"
        _attr_supported_features = notify.NotifyEntityFeature.TITLE

        async def async_send_message(self, message, title=None):
            received.append((title, message))

    assert await async_setup_component(hass, "notify", {})
    await hass.data[notify.DATA_COMPONENT].async_add_entities([Phone()])
    await her.configure(notify=["notify.phone"])
    await her.call("set_reminder", message="Meds", at="12:01")
    await wait(90, 30)
    await her.reload()
    assert [(title, message[:5]) for title, message in received] == [("Nova", "Meds.")]


@contextmanager
def wall_clock_off_by(**offset):
    """Set the date wrongly. Unlike with the frozen clock, timers carry on as they were."""
    right = dt_util.utcnow

    with patch.object(dt_util, "utcnow", lambda: right() + timedelta(**offset)):
        yield


@pytest.mark.parametrize("repeat", [None, "daily", "every 8 hours", "weekly"])
async def test_after_the_clock_ran_ahead_it_rings_at_its_time(her, hass, speakers, wait, repeat):
    await her.call(
        "set_reminder", message="Meds", at="13:00", repeat=repeat or "none", satellites=KITCHEN
    )
    with wall_clock_off_by(days=3000):
        await wait(120, 60)
    speakers.calls.clear()
    await wait(3420, 570)
    assert speakers.said == []
    await wait(120, 60)
    assert len(speakers.said) == 1


@pytest.mark.parametrize("repeat", ["none", "daily"])
async def test_a_clock_that_starts_in_the_past_doubles_no_dose(her, hass, speakers, wait, repeat):
    await her.call("set_reminder", message="Meds", at="12:01", repeat=repeat, satellites=KITCHEN)
    await wait(120, 60)
    before = await items(hass)
    with wall_clock_off_by(days=-30):
        await wait(120, 60)
    await wait(180, 60)
    assert (len(speakers.said), await items(hass)) == (1, before)


@pytest.mark.parametrize("while_stopped", [False, True])
async def test_a_new_time_zone_keeps_times_of_day_and_delays(her, hass, clock, while_stopped):
    await clock(seconds=0.25)
    await her.call("set_reminder", message="Daily", at="21:00", repeat="daily")
    await her.call("set_reminder", message="Once", at="22:00")
    await her.call("set_reminder", message="Delay", at={"minutes": 20})
    await her.say("remind me in ten minutes: Spoken")
    if while_stopped:
        await hass.config_entries.async_unload(her.entry.entry_id)
    await hass.config.async_update(time_zone="Pacific/Honolulu")
    if while_stopped:
        await hass.config_entries.async_setup(her.entry.entry_id)
    await hass.async_block_till_done()
    assert [(name, due[11:19]) for name, _, due in await items(hass)] == [
        ("Spoken", "10:10:00"),
        ("Delay", "10:20:00"),
        ("Daily", "21:00:00"),
        ("Once", "22:00:00"),
    ]


@pytest.mark.parametrize(
    "damage",
    [
        {"due": "2027-03-03T18:00:00"},
        {"due": "9999-12-31T23:59:00+00:00"},
        {"due": 7},
        {"kind": "siren"},
        {"repeat": "every blue moon"},
        {"satellites": None},
        {"notes": ["a"]},
        {"colour": "red"},
    ],
    ids=str,
)
async def test_a_bad_record_is_set_aside_and_the_rest_kept(
    her, hass, hass_storage, key, restart, repairs, damage
):
    for name in ("Good", "Bad *one*"):
        await her.call("set_reminder", message=name, at="18:00")
    bad = deepcopy(hass_storage[key]["data"]["reminders"][1]) | damage
    await restart(lambda file: file["data"]["reminders"].__setitem__(slice(1, 2), [bad, None]))
    await her.call("set_reminder", message="New", at="19:00")
    assert [name for name, *_ in await items(hass)] == ["Good", "New"]
    assert hass_storage[key]["data"]["set_aside"] == [bad, None]
    assert repairs()["reminders_set_aside"].translation_placeholders["messages"] == (
        r"Bad \*one\*; ?"
    )


@pytest.mark.parametrize("at", ["9999-12-31 23:59", "9999-01-01T00:00:00+00:00", {"days": 2900000}])
async def test_a_date_at_the_end_of_time_is_refused(her, at):
    with pytest.raises(ServiceValidationError):
        await her.call("set_reminder", at=at, repeat="yearly")


async def test_a_full_list_that_is_due_at_once_is_redrawn_only_a_few_times(
    her, hass, speakers, wait, restart
):
    await her.call("set_reminder", message="Meds", at="12:01", satellites=KITCHEN)

    def multiply(file):
        [one] = file["data"]["reminders"]
        file["data"]["reminders"] = [one | {"uid": str(number)} for number in range(500)]

    await restart(multiply)
    changes = async_capture_events(hass, "state_changed")
    await wait(90, 30)
    assert (len(speakers.said), hass.states.get(LIST).state) == (500, "0")
    assert sum(change.data["entity_id"] == LIST for change in changes) <= 25
