"""A model behind her loses nothing, and gains one line."""

import asyncio
from unittest.mock import patch

import pytest

from devtools.house.fake_ollama import CallTool, Hang, Rubbish
from homeassistant.components import conversation, intent
from homeassistant.core import Context
from homeassistant.helpers import chat_session


@pytest.fixture
def her(her_with_model):
    return her_with_model


async def line_of(her):
    return (await her.status())["prompt_line"]


async def test_one_line_comes_last_after_the_callers_prompt(her, model_server):
    first = await her.converse("hello", extra_system_prompt="The door is open.")
    assert model_server.requests[0].system.endswith(f"The door is open.\n{await line_of(her)}")

    old = await line_of(her)
    await her.call("set_mood", mood="sad")
    await her.say("and now", conversation_id=first.conversation_id)
    request = model_server.requests[1]
    assert old not in request.system
    assert request.system.endswith(f"The door is open.\n{await line_of(her)}")
    assert [m["content"] for m in request.body["messages"][1:]] == [
        "hello",
        "Very well.",
        "and now",
    ]


@pytest.mark.parametrize("switch", ["moods", "prompt_line"])
async def test_switching_off_takes_the_line_out_of_a_conversation(her, model_server, switch):
    line, first = await line_of(her), await her.converse("hello")
    await her.set(**{switch: False})
    await her.say("again", conversation_id=first.conversation_id)
    assert line not in model_server.requests[-1].system


async def test_with_moods_off_nothing_is_read_and_the_sensors_are_unavailable(her):
    await her.set(moods=False)
    for _ in range(4):
        assert await her.say("you are a useless idiot") == "Very well."
    assert her.mood == "unavailable"
    await her.set(moods=True)
    assert her.warmth == 0.45


async def test_the_reply_streams(her, hass, model_server):
    model_server.script("One two three.")
    deltas, context = [], Context()
    with (
        chat_session.async_get_chat_session(hass, context=context) as session,
        conversation.async_get_chat_log(
            hass, session, chat_log_delta_listener=lambda _, delta: deltas.append(delta)
        ),
    ):
        await her.converse("count", conversation_id=session.conversation_id, context=context)
    assert [d["content"].strip() for d in deltas if d.get("content")] == ["One", "two", "three."]
    assert conversation.async_get_agent_info(hass, her.entity_id).supports_streaming


async def test_tools_work_and_a_command_counts(her, model_server, lamp):
    await her.say("hello")
    [tool] = [name for name in model_server.requests[0].tools if name.endswith("HassTurnOn")]
    model_server.script(CallTool(tool, {"name": "lamp"}), "It is on.")
    assert await her.say("light, please") == "It is on."
    assert len(lamp) == 1
    assert "a command carried out" in her.sensor("mood").attributes["reason"]


async def test_a_question_keeps_the_microphone_open(her, model_server):
    model_server.script("Which one?")
    assert (await her.converse("turn it on")).continue_conversation


async def test_built_in_commands_can_go_first(her, model_server, lamp):
    await her.configure(prefer_local=True)
    assert await her.say("turn on the lamp") == "Turned on the light"
    assert (len(lamp), model_server.requests) == (1, [])
    assert await her.say("tell me a joke") == "Very well."


async def test_timers_reach_their_device(her, hass, rooms):
    await her.configure(prefer_local=True)
    timers = []
    intent.async_register_timer_handler(hass, rooms["kitchen"], lambda e, _: timers.append(e))
    await her.say("set a timer for 5 minutes")
    await her.say("cancel the timer")
    assert timers == ["started", "cancelled"]


async def test_a_failure_comes_through_and_lowers_her(her, model_server):
    model_server.script(Rubbish(b'{"error": "out of memory"}', 500))
    assert (await her.converse("what is the capital of Peru")).response.error_code == "unknown"
    assert (await her.status())["recent"][0]["cause"] == "failure"


async def test_a_missing_agent_is_said_and_recovered_from(her, hass, lamp, repairs):
    [model] = hass.config_entries.async_entries("ollama")
    await hass.config_entries.async_unload(model.entry_id)
    assert "not available" in await her.say("what is the capital of Peru")
    await her.say("turn on the lamp")
    assert (len(lamp), list(repairs())) == (1, ["agent_missing"])

    await hass.config_entries.async_setup(model.entry_id)
    assert await her.say("tell me a joke") == "Very well."
    assert not repairs()


@pytest.mark.parametrize(
    "broken",
    [
        "core.coordinator.step",
        "core.coordinator.MoodCoordinator.style",
        "reminders.language.Language.may_concern_us",
        "text.words.Words.contain",
        "reader.readers.Readers.read_builtin",
    ],
)
async def test_a_fault_of_ours_means_a_plain_answer(her, broken):
    await her.set(walk_away_after=1)
    with patch(f"custom_components.assist_moods.{broken}", side_effect=ZeroDivisionError):
        assert await her.say("hello") == "Very well."


async def test_a_guest_and_the_household_at_once_each_get_their_own(her, model_server, rooms):
    await her.configure(guest_devices=[rooms["hall"]])
    await her.call("set_mood", mood="flirty")
    private = await line_of(her)
    model_server.script(Hang(), Hang())
    turns = asyncio.gather(her.say("household"), her.say("guest", "hall"))
    while len(model_server.requests) < 2:
        await her.hass.async_add_executor_job(model_server.released.wait, 0.01)
    model_server.release()
    await turns
    requests = {request.text: request for request in model_server.requests}
    assert requests["household"].system.endswith(private)
    assert private not in requests["guest"].system
    assert "This mood colours" in requests["guest"].system
    assert "assist_moods__mood" in requests["household"].tools
    assert "assist_moods__mood" not in requests["guest"].tools


@pytest.mark.parametrize(
    ("who", "has_line", "moves"),
    [
        ("satellite", True, True),
        ("user", True, True),
        ("plain device", False, False),
        ("guest device", True, False),
        ("guest user", True, False),
        ("automation", True, False),
        ("script", True, False),
    ],
)
async def test_who_is_speaking(her, model_server, rooms, who, has_line, moves):
    await her.configure(
        plain_devices=[rooms["study"]], guest_devices=[rooms["hall"]], guest_users=["visitor"]
    )
    where, context = {
        "satellite": ("kitchen", Context()),
        "user": (None, Context(user_id="owner")),
        "plain device": ("study", Context()),
        "guest device": ("hall", Context()),
        "guest user": (None, Context(user_id="visitor")),
        "automation": (None, Context()),
        "script": (None, Context(user_id="owner", parent_id="run")),
    }[who]
    await her.say("you are a useless idiot", where, context=context)
    assert ("This mood colours" in model_server.requests[0].system) is has_line
    assert (her.warmth < 0.45) is moves
