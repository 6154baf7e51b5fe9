import pytest

from devtools.life import CHARACTER

HESITATIONS = tuple(CHARACTER.mannerisms.hesitations.get("en"))


@pytest.fixture
async def her(her_with_model, hass, edit_moods):
    edit_moods(lambda moods: moods["mannerisms"].update(remark_chance=1))
    hass.states.async_set("person.resident", "home")
    await her_with_model.configure(prefer_local=True)
    await her_with_model.set(mannerisms=True, recovery=0, chattiness=100)
    her_with_model.entry.runtime_data.rng.seed(1)
    return her_with_model


@pytest.mark.parametrize(("mood", "hesitates"), [("sleepy", True), ("excited", False)])
async def test_tired_she_sometimes_hesitates_and_always_obeys(her, lamp, clock, mood, hesitates):
    said = []
    for _ in range(25):
        await her.call("set_mood", mood=mood)
        said.append(await her.say("turn on the lamp"))
    assert len(lamp) == 25
    assert all("Turned on the light." in reply != "Turned on the light." for reply in said)
    assert (0 < sum(reply.startswith(HESITATIONS) for reply in said) < 10) is hesitates


async def test_an_emergency_gets_no_mannerism(her, hass, lamp):
    hass.states.async_set("light.exit", "off", {"friendly_name": "emergency lamp"})
    assert await her.say("turn on the emergency lamp") == "Turned on the light"


async def test_her_schedule_makes_her_brief_and_keeps_her_quiet(
    her, lamp, model_server, speakers, edit_moods, wait
):
    span = {"period": "sleep", "start": "23:00", "end": "13:00"}
    edit_moods(lambda moods: moods["mannerisms"].update(schedule=[span]))
    assert await her.say("turn on the lamp") == "Turned on the light"
    assert await her.say("tell me a joke") == "Very well."
    assert "especially brief" in model_server.requests[0].system
    await wait(120, 30)
    assert speakers.said == []


async def test_the_same_subject_wearies_her_but_commands_and_old_subjects_do_not(her, lamp, clock):
    async def wearied():
        return sum(change["cause"] == "topic_fatigue" for change in (await her.status())["recent"])

    for text in ["turn on the lamp"] * 3 + ["tell me about dinosaurs", "more about dinosaurs"]:
        await her.say(text)
    assert await wearied() == 0
    await her.say("were dinosaurs big")
    assert await wearied() == 1
    await clock(hours=2)
    await her.say("dinosaurs")
    assert await wearied() == 1


async def test_remarks_come_where_she_was_just_used_within_the_cap(her, speakers, wait, clock):
    for _ in range(3):
        await her.say("hello", "study")
        await wait(120, 30)
        await clock(hours=2)
    assert [room for room, _ in speakers.said] == ["study"]


@pytest.mark.parametrize("hindrance", ["nobody home", "quiet hours", "busy", "switched off"])
async def test_what_holds_a_remark_back(her, hass, speakers, wait, hindrance):
    if hindrance == "quiet hours":
        await her.configure(quiet_start="11:00:00", quiet_end="13:00:00")
    await her.set(mannerisms=hindrance != "switched off")
    await her.say("hello")
    hass.states.async_set("person.resident", "not_home" if hindrance == "nobody home" else "home")
    speakers.set("kitchen", "listening" if hindrance == "busy" else "idle")
    await wait(120, 30)
    assert speakers.said == []
