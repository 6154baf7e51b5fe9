"""Each thing that Home Assistant does not promise: it is there, and losing it costs one feature."""

import ast
from importlib import import_module
from pathlib import Path

import pytest

from custom_components.assist_moods import ha_compat
from homeassistant.components import assist_pipeline, conversation, tts
from homeassistant.helpers.storage import Store


@pytest.mark.parametrize(
    ("owner", "name"),
    [
        (conversation, "async_handle_intents"),
        (conversation, "async_prepare_intents"),
        (conversation.chat_log, "async_subscribe_chat_logs"),
        (conversation.chat_log, "current_chat_log"),
        (Store, "_async_handle_write_data"),
        (Store, "_async_write_data"),
        (tts, "DATA_TTS_MANAGER"),
        (tts, "async_get_stream"),
    ],
)
def test_home_assistant_still_has_it(owner, name):
    assert hasattr(owner, name)


def test_the_integration_imports_nothing_private_from_the_voice_components():
    watched = tuple(
        f"homeassistant.components.{name}"
        for name in ("assist_pipeline", "assist_satellite", "conversation", "tts")
    )
    private = [
        f"{path.name}: {node.module}.{alias.name}"
        for path in Path(ha_compat.__file__).parents[1].rglob("*.py")
        for node in ast.walk(ast.parse(path.read_text()))
        if isinstance(node, ast.ImportFrom) and (node.module or "").startswith(watched)
        for alias in node.names
        if node.module not in watched or alias.name not in import_module(node.module).__all__
    ]
    assert private == []


@pytest.mark.parametrize(
    ("owner", "name"),
    [(conversation.chat_log, "async_subscribe_chat_logs"), (conversation, "async_handle_intents")],
)
async def test_she_starts_and_answers_without_it(
    add_her, add_model, monkeypatch, repairs, caplog, owner, name
):
    model = await add_model()
    monkeypatch.delattr(owner, name)
    her = await add_her(model)
    await her.configure(prefer_local=True)
    assert [await her.say("what is the capital of France") for _ in range(2)] == ["Very well."] * 2
    assert name in repairs()["home_assistant_changed"].translation_placeholders["error"]
    assert [record.levelname for record in caplog.records if record.exc_info] == ["ERROR"]


async def test_without_the_prompt_line_the_callers_prompt_still_arrives(
    her_with_model, model_server, monkeypatch, repairs
):
    monkeypatch.delattr(ha_compat.extra_prompt, "_WithLine")
    assert await her_with_model.say("hello", extra_system_prompt="Be brief.") == "Very well."
    assert model_server.requests[0].system.endswith("Be brief.")
    assert list(repairs()) == ["home_assistant_changed"]


def test_a_satellites_pipeline_select_still_has_its_key():
    assert assist_pipeline.AssistPipelineSelect.entity_description.translation_key == "pipeline"
