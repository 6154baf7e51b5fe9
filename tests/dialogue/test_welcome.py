"""Her first reply after an absence shows it."""

import pytest

from devtools.life import CHARACTER


def welcomes(length):
    return tuple(
        line for lines in getattr(CHARACTER.welcome, length).values() for line in lines.get("en")
    )


@pytest.fixture
def go_out(home, clock):
    home.states.async_set("person.owner", "home")

    async def go_out(her, **duration):
        await her.say("what time is it")
        home.states.async_set("person.owner", "not_home")
        await home.async_block_till_done()
        await clock(**duration)
        home.states.async_set("person.owner", "home")
        await home.async_block_till_done()

    return go_out


@pytest.mark.parametrize(("hours", "length"), [(1, "short"), (6, "day"), (72, "long")])
async def test_she_welcomes_once_and_in_proportion(go_out, her, lamp, hours, length):
    await her.set(chattiness=0)
    await go_out(her, hours=hours)
    assert not (await her.say("flibber the jabberwock")).startswith(welcomes(length))
    said = await her.say("turn on the lamp")
    assert said.removesuffix(" Turned on the light") in welcomes(length)
    assert await her.say("turn on the lamp") == "Turned on the light"


async def test_with_a_model_it_is_streamed_first_and_the_prompt_is_unchanged(
    go_out, her_with_model, model_server, streamed
):
    await go_out(her_with_model, days=3)
    line = (await her_with_model.status())["prompt_line"]
    assert (await streamed("what is new")).removesuffix(" Very well.") in welcomes("long")
    assert model_server.requests[-1].system.endswith(line)
    assert await streamed("what else") == "Very well."


async def test_a_nights_sleep_gets_none_and_days_of_silence_get_their_own(go_out, her, clock):
    await her.set(chattiness=0)
    await her.say("what time is it")
    await clock(hours=9)
    assert await her.say("what time is it") == "9:00 PM"
    await clock(days=2)
    assert (await her.say("what time is it")).startswith(welcomes("silence"))


async def test_the_trigger_fires_once_with_the_length(go_out, her, fired):
    seen = await fired("homecoming", options={"at_least": {"hours": 2}})
    await go_out(her, hours=1)
    await go_out(her, hours=5)
    await her.say("hello")
    await her.reload()
    [data] = seen
    assert (data["absence"], data["arrived"]) == (5 * 3600, True)
    assert data["greeting"] in welcomes("day")


async def test_there_is_no_greeting_to_announce_in_quiet_hours(go_out, her, fired):
    seen = await fired("homecoming")
    await go_out(her, hours=12)
    assert [data["greeting"] for data in seen] == [""]


async def test_someone_at_home_without_a_phone_is_not_welcomed_all_day(her, hass, clock):
    await her.set(chattiness=0)
    hass.states.async_set("person.owner", "not_home")
    await her.say("what time is it")
    await clock(hours=2)
    assert await her.say("what time is it") == "2:00 PM"
