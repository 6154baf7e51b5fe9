"""A newly chosen model is tried once, and Repairs say what is wrong with it."""

import asyncio
import json
from pathlib import Path

import pytest

from custom_components import assist_moods
from custom_components.assist_moods.reader.model import tryout
from custom_components.assist_moods.reader.model.tryout_lines import LINES
from custom_components.assist_moods.reader.model.vetting import async_forget as async_remove
from homeassistant.const import EVENT_HOMEASSISTANT_STARTED
from homeassistant.core import CoreState
from homeassistant.helpers import entity_registry as er, issue_registry as ir

TEXTS = [line.text for line in LINES]
POLISH = "jesteś kochana"
STRINGS = json.loads(Path(assist_moods.__file__).with_name("strings.json").read_text())


@pytest.fixture(autouse=True)
def retry_at_once(monkeypatch):
    monkeypatch.setattr(tryout, "FIRST_RETRY", 0.001)


async def test_a_good_model_is_tried_once(home, server, reader):
    readers = await home.start(reader)
    await home.settle()
    assert server.messages == TEXTS

    readers = await home.start(reader)
    await home.settle()
    assert server.messages == TEXTS
    assert readers.has_model
    assert not home.repairs


@pytest.mark.parametrize(("answer", "asked"), [('{"about":"you","tone":"insult"}', 3), ("Arr.", 4)])
async def test_a_hopeless_model_is_dropped_for_good(home, server, reader, answer, asked):
    server.always = answer
    readers = await home.start(reader)
    await home.settle()
    assert len(server.requests) == asked
    assert not readers.has_model
    assert home.repairs == {"reader_failed"}

    readers = await home.start(reader)
    await home.settle()
    assert (await readers.async_read("you're lovely", "Thanks.", "en")).source == "builtin"
    assert len(server.requests) == asked
    assert home.repairs == {"reader_failed"}


async def test_another_model_behind_the_same_entity_is_tried(home, server):
    server.always = "Arr."
    readers = await home.ready("ai_task.task")
    server.always = None
    await home.change("Task", model="better")
    await home.settle()

    assert [body["model"] for body in server.requests] == ["better"] * len(LINES)
    assert readers.has_model
    assert not home.repairs


async def test_a_rename_is_not_a_new_model(hass, home, server):
    await home.ready("ai_task.task")
    er.async_get(hass).async_update_entity("ai_task.task", new_entity_id="ai_task.judge")
    await hass.async_block_till_done()
    readers = await home.start("ai_task.judge")
    await home.settle()
    assert readers.has_model
    assert not server.requests
    assert not home.repairs


async def test_choosing_no_reader_clears_the_slate(home, server):
    server.always = "Arr."
    await home.ready("ai_task.task")
    await home.ready(None)
    assert not home.repairs

    server.always = None
    assert (await home.ready("ai_task.task")).has_model


async def test_removing_her_leaves_nothing(hass, home, server, hass_storage):
    server.always = "Arr."
    await home.ready("ai_task.task")
    key = f"assist_moods.reader.{home.entry.entry_id}"
    assert hass_storage[key]["data"]["outcome"] == "failed"

    await home.stop()
    await async_remove(hass, home.entry)
    assert key not in hass_storage
    assert not home.repairs


async def test_a_server_that_is_down_fails_no_model(home, server, reader, caplog):
    server.script.extend([None, None, *[500] * 6])
    readers = await home.start(reader)
    await home.settle()

    assert server.messages == TEXTS[:2] + [TEXTS[2]] * 6 + TEXTS[2:]
    assert readers.has_model
    assert not home.repairs
    assert caplog.text.count("is not answering") == 1


async def test_set_up_waits_for_no_model_and_readings_go_first(home, server):
    server.open.clear()
    readers = await home.start("ai_task.task")
    await home.until(lambda: server.requests)
    reading = asyncio.create_task(readers.async_read(POLISH, "", "pl"))
    await asyncio.sleep(0)
    server.open.set()

    assert await reading
    await home.settle()
    assert server.messages == [TEXTS[0], POLISH, *TEXTS[1:]]


async def test_the_try_out_waits_until_home_assistant_has_started(hass, home, server):
    hass.set_state(CoreState.starting)
    await home.start("ai_task.task")
    await home.settle()
    assert not server.requests

    hass.set_state(CoreState.running)
    hass.bus.async_fire(EVENT_HOMEASSISTANT_STARTED)
    await home.settle()
    assert server.messages == TEXTS


async def test_a_slow_model_is_dropped_until_the_next_start(home, monkeypatch):
    with monkeypatch.context() as patch:
        patch.setattr(tryout, "TIMEOUT", 0)
        readers = await home.ready("ai_task.task")
    assert not readers.has_model
    assert home.repairs == {"reader_too_slow"}

    assert (await home.ready("ai_task.task")).has_model
    assert not home.repairs


@pytest.mark.parametrize("title", ["Talker", "Llama"])
async def test_a_reader_that_is_given_tools_is_not_asked_again(home, server, title):
    readers = await home.ready(f"conversation.{title.lower()}")
    await home.change(title, llm_hass_api=["assist"])

    assert await readers.async_read("włącz lampę", "", "pl") is None
    assert not server.requests
    assert home.repairs == {"reader_unusable"}

    await home.change(title, llm_hass_api=[])
    assert await readers.async_read(POLISH, "", "pl")
    assert not home.repairs


async def test_nor_is_it_asked_what_was_already_queued(home, server):
    readers = await home.ready("conversation.talker")
    server.open.clear()
    tasks = [asyncio.create_task(readers.async_read(text, "", "pl")) for text in ("raz", "dwa")]
    await home.until(lambda: server.requests)
    await home.change("Talker", llm_hass_api=["assist"])
    server.open.set()

    assert (await asyncio.gather(*tasks))[1] is None
    assert server.messages == ["raz"]


async def test_a_removed_reader_is_reported(hass, home):
    readers = await home.ready("conversation.llama")
    await hass.config_entries.async_remove(home.llama.entry_id)
    await hass.async_block_till_done()
    assert not readers.has_model
    assert home.repairs == {"reader_unusable"}


@pytest.mark.parametrize("edited", ["Task", "Butler"])
async def test_sharing_the_agents_ollama_model_is_reported_while_it_lasts(hass, home, edited):
    await home.change("Task", model="big:latest")
    readers = await home.ready("ai_task.task")
    assert readers.has_model
    issue = ir.async_get(hass).async_get_issue(
        "assist_moods", f"reader_shares_model_{home.entry.entry_id}"
    )
    advice = STRINGS["issues"][issue.translation_key]["description"]
    assert "`ai_task.task`" in advice.format(**issue.translation_placeholders)

    await home.change(edited, model="another")
    await home.settle()
    assert not home.repairs


async def test_llama_server_may_share_its_model(home):
    await home.ready("conversation.llama", agent="conversation.llama")
    assert not home.repairs
