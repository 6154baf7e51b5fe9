import pytest

from homeassistant.components import assist_pipeline
from homeassistant.core import Context
from homeassistant.helpers import chat_session
from homeassistant.setup import async_setup_component


@pytest.fixture
def fired(home):
    """Start an automation on one of our triggers, and return the data of each firing."""

    async def fired(name, **config):
        seen = []
        home.services.async_register("test", "note", lambda call: seen.append(call.data["data"]))
        action = {"action": "test.note", "data": {"data": "{{ trigger }}"}}
        automation = {"triggers": {"trigger": f"assist_moods.{name}", **config}, "actions": action}
        assert await async_setup_component(home, "automation", {"automation": automation})
        return seen

    return fired


@pytest.fixture
def streamed(home, rooms):
    """Take a turn through her pipeline, and return the words that it was sent as they came."""

    async def streamed(text, events=None):
        events = [] if events is None else events
        pipeline = next(p for p in assist_pipeline.async_get_pipelines(home) if p.name == "Nova")
        context, stage = Context(), assist_pipeline.PipelineStage.INTENT
        with chat_session.async_get_chat_session(home, context=context) as session:
            turn = assist_pipeline.PipelineInput(
                run=assist_pipeline.PipelineRun(
                    home, context, pipeline, stage, stage, events.append
                ),
                session=session,
                intent_input=text,
                device_id=rooms["kitchen"],
                satellite_id="assist_satellite.kitchen",
            )
            await turn.validate()
            await turn.execute()
        deltas = (event.data.get("chat_log_delta", {}) for event in events if event.data)
        return "".join(delta.get("content") or "" for delta in deltas)

    return streamed
