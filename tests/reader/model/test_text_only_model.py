"""A question of ours reaches only a model without tools, and no conversation of the home's."""

import asyncio
from pathlib import Path

import pytest

from custom_components.assist_moods.core.text_only_model import (
    LANGUAGE_MODELS,
    async_ask,
    is_own_conversation,
    is_text_only,
)
from custom_components.assist_moods.ha_compat.model_settings import TOOL_KEYS
from homeassistant import components
from homeassistant.components import conversation
from homeassistant.components.conversation.chat_log import async_subscribe_chat_logs
from homeassistant.core import Context
from homeassistant.exceptions import HomeAssistantError
from homeassistant.helpers import chat_session, entity_registry as er

COMPONENTS = Path(components.__file__).parent


async def test_a_model_without_tools_answers_less_its_thoughts(hass, home, server, reader):
    server.script.append("<think>What rhymes?</think> Up you get.")
    assert is_text_only(hass, reader)
    assert await async_ask(hass, reader, "Wake me kindly.", language="en") == "Up you get."
    assert server.messages == ["Wake me kindly."]
    assert not server.requests[0].get("tools")


@pytest.mark.parametrize(
    "entity_id",
    [
        "conversation.butler",
        "conversation.home_assistant",
        "conversation.google_assistant_sdk_x",
        "conversation.assist_moods_x",
        "conversation.gone",
        "ai_task.gone",
        "ai_task.painter",
        "sensor.ollama_x",
        "",
    ],
)
async def test_nothing_else_is_asked(hass, home, server, entity_id):
    registry = er.async_get(hass)
    registry.async_get_or_create("conversation", "google_assistant_sdk", "x")
    registry.async_get_or_create("conversation", "assist_moods", "x")
    registry.async_get_or_create("sensor", "ollama", "x")
    hass.states.async_set("ai_task.painter", "unknown", {"supported_features": 4})

    assert not is_text_only(hass, entity_id)
    with pytest.raises(HomeAssistantError) as refusal:
        await async_ask(hass, entity_id, "turn on the lamp", language="en")
    assert refusal.value.translation_key == "model_not_toolless"
    assert not server.requests


async def test_tools_count_even_where_control_is_not_advertised(hass, home):
    hass.config_entries.async_update_entry(
        home.ollama, data={**home.ollama.data, "llm_hass_api": ["assist"]}
    )
    await hass.async_block_till_done()
    assert not hass.states.get("conversation.talker").attributes["supported_features"]
    assert not is_text_only(hass, "conversation.talker")


@pytest.mark.parametrize(
    ("setting", "toolless"), [(True, False), ("plugin", False), (False, True), ("off", True)]
)
async def test_a_providers_own_tools_count(hass, home, setting, toolless):
    await home.change("Task", web_search=setting)
    assert is_text_only(hass, "ai_task.task") is toolless


async def test_a_tool_call_that_was_never_offered_runs_nothing(hass, home, server):
    lamps = []
    hass.services.async_register("light", "turn_on", lamps.append)
    hass.states.async_set("light.lamp", "off")
    call = {"function": {"name": "intent__HassTurnOn", "arguments": {"name": "lamp"}}}
    server.script.append({"content": "", "tool_calls": [call]})

    with pytest.raises(HomeAssistantError):
        await async_ask(hass, "conversation.talker", "turn on the lamp", language="en")
    await hass.async_block_till_done()
    assert not lamps


@pytest.mark.parametrize("fault", ["error", "gone"])
async def test_any_failure_is_a_home_assistant_error(hass, home, server, reader, fault):
    server.always = 500
    if fault == "gone":
        await server.listener.close()
    with pytest.raises(HomeAssistantError):
        await async_ask(hass, reader, "Hello?", language="en")


async def test_asking_during_a_turn_leaves_its_history_alone(hass, home, server, reader):
    heard = []
    with (
        chat_session.async_get_chat_session(hass, context=Context(user_id="someone")) as session,
        conversation.async_get_chat_log(hass, session) as log,
    ):
        log.async_add_user_content(conversation.UserContent("my secret"))
        before = list(log.content)
        async_subscribe_chat_logs(hass, lambda *_: heard.append(chat_session.current_session.get()))
        await async_ask(hass, reader, "First.", language="en")
        await async_ask(hass, reader, "Second.", language="en")
        assert log.content == before

    assert {one.user_id for one in heard if one is not session} == {None}
    assert [[one["role"] for one in body["messages"]] for body in server.requests] == [
        ["system", "user"]
    ] * 2


async def test_a_watcher_tells_our_conversations_from_the_homes(hass, home, server, reader):
    seen = {}

    def watch(conversation_id, *_):
        seen.setdefault(conversation_id, set()).add(is_own_conversation(hass, conversation_id))

    async_subscribe_chat_logs(hass, watch)
    server.open.clear()
    ours = asyncio.create_task(async_ask(hass, reader, "Ours.", language="en"))
    await home.until(lambda: server.requests)
    theirs = await conversation.async_converse(hass, "what time is it", None, Context())
    server.open.set()
    await ours

    assert seen.pop(theirs.conversation_id) == {False}
    assert list(seen.values()) == [{True}]
    assert is_own_conversation(hass, *seen)


def test_home_assistant_still_has_the_integrations_and_settings_that_we_name():
    sources = [(COMPONENTS / domain / "conversation.py").read_text() for domain in LANGUAGE_MODELS]
    assert all("ConversationEntityFeature.CONTROL" in source for source in sources)
    assert all("CONF_LLM_HASS_API" in source for source in sources)
    constants = "".join(
        path.read_text()
        for path in [
            COMPONENTS.parent / "const.py",
            *(COMPONENTS / domain / "const.py" for domain in LANGUAGE_MODELS),
        ]
    )
    assert not [key for key in TOOL_KEYS if f'= "{key}"' not in constants]
