"""A fault in a handler never runs a command twice, and the reply never waits for bookkeeping."""

from unittest.mock import patch

from homeassistant.components import conversation
from homeassistant.core import Context


def broken(name):
    return patch(f"custom_components.assist_moods.{name}", side_effect=ZeroDivisionError)


async def test_a_reminder_that_fails_halfway_does_not_reach_the_agent(her_with_model, model_server):
    with broken("reminders.language.Language.listing"):
        result = await her_with_model.converse("remind me to eat at six")
    assert (result.response.error_code, model_server.requests) == ("failed_to_handle", [])


async def test_a_command_during_a_sulk_runs_once_whatever_fails_after_it(her, lamp):
    await her.drive_away()
    with broken("dialogue.sulk.is_command"):
        assert await her.say("turn on the lamp") == "Turned on the light"
    assert len(lamp) == 1


async def test_her_mood_moves_only_after_the_caller_has_the_reply(her, hass):
    await conversation.async_converse(
        hass, "you are wonderful", None, Context(user_id="owner"), agent_id=her.entity_id
    )
    assert her.warmth == 0.45
    await hass.async_block_till_done()
    assert her.warmth > 0.6


async def test_a_failing_announcement_is_logged_once_with_its_cause(
    her, hass, speakers, wait, caplog
):
    def fail(_call):
        raise ConnectionError("unplugged")

    hass.services.async_register("assist_satellite", "announce", fail)
    await her.call("announce", message="Tea", satellites="assist_satellite.study")
    await wait(20)
    [record] = [record for record in caplog.records if record.levelname == "ERROR"]
    assert str(record.exc_info[1]) == "unplugged"
