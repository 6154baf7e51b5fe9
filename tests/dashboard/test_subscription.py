"""What the cards are told."""

import pytest

from homeassistant.components import assist_pipeline
from homeassistant.helpers import entity_registry as er
from homeassistant.helpers.dispatcher import DATA_DISPATCHER

COMPLIMENT = "You are the best thing in this house, I adore you"


async def test_the_first_update_holds_all_of_her(card):
    character, now = card.view["character"], card.view["now"] | card.view["details"]
    assert set(card.view) == {
        *("sent", "character", "settings", "now", "details", "recent", "history_from"),
        *("captions", "activity", "art"),
    }
    assert (character["name"], character["agent"]) == ("Nova", "conversation.nova")
    assert character["moods"]["sad"]["middle"] == {"energy": -0.6, "warmth": -0.6}
    assert (now["mood"], now["warmth"], now["rest"]["warmth"]) == ("happy", 0.45, 0.45)


async def test_she_keeps_her_look_and_pronouns_while_moods_are_off(add_her, open_card):
    james = await add_her(name="James", character="butler")
    await james.configure(pronouns="he")
    await james.set(moods=False)
    character = (await open_card("sensor.james_mood")).view["character"]
    assert (character["preset"], character["pronouns"]) == ("butler", "he")


async def test_only_what_changed_is_sent(her, card):
    await her.call("nudge", warmth=-0.2, reason="rain")
    [update] = await card.updates()
    assert set(update) == {"sent", "now", "details", "recent"}
    assert (update["recent"][-1]["reason"], update["recent"][-1]["shift"]) == ("rain", -5)
    await her.status()
    assert await card.updates() == []


async def test_a_compliment_brings_hearts_once_and_its_words_stay_behind(her, card, open_card):
    await her.say(COMPLIMENT)
    assert [moment["emote"] for moment in await card.moments()] == ["hearts"]
    assert card.view["details"]["reading"]["rating"] == 3
    assert "adore" not in str(card.view)
    await her.call("nudge", energy=-0.1)
    assert await card.moments() == []
    assert "moment" not in (await open_card()).view


async def test_mild_thanks_bring_no_hearts(her, card):
    await her.say("thanks")
    assert not any(moment["emote"] for moment in await card.moments())
    assert 0 < card.view["details"]["reading"]["rating"] < 3


async def test_a_feelings_own_emote_outranks_the_compliments(her, card, edit_moods):
    edit_moods(lambda moods: [f.update(emote="sweat") for f in moods["feelings"].values()])
    await her.say(COMPLIMENT)
    assert [moment["emote"] for moment in await card.moments()] == ["sweat"]


async def test_a_feeling_is_sent_each_time(her, card):
    for _ in range(2):
        await her.call("feel", feeling="confused")
        assert await card.moments() == [{"feeling": "confused", "emote": "question"}]


async def test_a_call_for_help_shows_no_emote_until_it_is_over(her, card, clock):
    await her.say("Help, I've fallen and I can't get up")
    await her.call("feel", feeling="touched")
    assert await card.moments() == []
    assert card.view["settings"]["emotes"] is False
    await clock(minutes=3)
    assert (await card.get("settings"))["emotes"] is True


async def test_an_apology_that_brings_her_back_is_the_last_message(her, card):
    await her.drive_away()
    assert (await card.get("details"))["reading"]["hostile"]
    await her.say("I'm sorry, I didn't mean that")
    reading = (await card.get("details"))["reading"]
    assert (reading["hostile"], reading["amends"]) == (False, True)


async def test_her_latest_shifts_outlive_a_reload_but_not_forget(her, card, open_card, clock):
    await her.drive_away()
    recent = await card.get("recent")
    assert recent[-1]["cause"] == "walked_away"
    await her.reload()
    assert (await open_card()).view["recent"] == recent

    history_from = await card.get("history_from")
    await clock(seconds=1)
    await her.call("forget", history=True)
    assert await card.get("recent") == []
    assert card.view["history_from"] != history_from


async def test_the_portrait_is_told_of_a_pipeline_that_she_answers_in(her, card):
    store = (await assist_pipeline.async_setup_pipeline_store(her.hass)).pipeline_store
    own = store.data[her.entry.data["pipeline_id"]]
    assert card.view["character"]["pipeline"] == {"id": own.id, "listens": False, "speaks": False}

    fields = own.to_json() | {"stt_engine": "stt.whisper", "stt_language": "en"}
    del fields["id"]
    other = await store.async_create_item(fields)
    expected = {"id": other.id, "listens": True, "speaks": False}
    assert (await card.get("character"))["pipeline"] == expected

    for pipeline in (own, other):
        await store.async_delete_item(pipeline.id)
    assert (await card.get("character"))["pipeline"] is None


async def test_walking_away_says_when_she_is_back(her, card, clock):
    await her.drive_away()
    assert (await card.get("now"))["back_at"] == "2027-03-03T20:10:00+00:00"
    await her.call("reset")
    assert (await card.get("now"))["back_at"] is None


async def test_with_private_moods_off_every_card_gets_the_public_one(her, card):
    await her.call("set_mood", mood="flirty")
    assert (await card.get("now"))["mood"] == "flirty"
    await her.set(private_moods=False, gestures=False)
    assert (await card.get("now"))["mood"] == "loving"
    assert card.view["character"]["shown_as"] == {"cuddly": "loving", "flirty": "loving"}
    assert card.view["settings"]["gestures"] is False


async def test_a_new_mood_and_a_broken_file_reach_the_cards(her, card, edit_moods):
    def add_smug(moods):
        moods["grid"][2][1] = "smug"
        moods["states"]["smug"] = {"lines": ["You feel smug."], "face": {"happy": 0.3}}

    edit_moods(add_smug)
    await her.status()
    assert (await card.get("character"))["moods"]["smug"]["face"]["happy"] == 0.3
    edit_moods(b"{\n,")
    await her.status()
    assert "line 2" in (await card.get("details"))["file_error"]


async def test_it_outlives_a_reload(her, card):
    assert await her.hass.config_entries.async_unload(her.entry.entry_id)
    assert await card.get("problem") == "not_loaded"
    assert await her.hass.config_entries.async_setup(her.entry.entry_id)
    await her.call("set_mood", mood="mad")
    assert (await card.get("now"))["mood"] == "mad"
    assert {"character", "art"} < set(card.view)


async def test_a_wrong_entity_is_named_until_it_is_right(her, open_card, add_her):
    her.hass.states.async_set("sensor.outside", "3")
    assert (await open_card("sensor.outside")).view["problem"] == "not_ours"
    card = await open_card("sensor.vega_mood")
    assert card.view["problem"] == "missing"
    vega = await add_her(name="Vega")
    assert (await card.get("character"))["name"] == "Vega"
    await her.hass.config_entries.async_remove(vega.entry.entry_id)
    assert await card.get("problem") == "missing"


@pytest.mark.parametrize("activity", ["listening", "processing", "responding"])
async def test_she_attends_only_to_satellites_that_use_her(her, card, activity):
    hass = her.hass
    select = er.async_get(hass).async_get_or_create(
        "select", "test", "pipeline", device_id=her.rooms["kitchen"], translation_key="pipeline"
    )
    hass.states.async_set(select.entity_id, "Nova")
    hass.states.async_set("assist_satellite.study", activity)
    assert await card.get("activity") == "idle"
    hass.states.async_set("assist_satellite.kitchen", activity)
    assert await card.get("activity") == activity
    hass.states.async_set("assist_satellite.kitchen", "unavailable")
    assert await card.get("activity") == "idle"


async def test_a_satellite_on_the_preferred_pipeline_counts_when_that_is_hers(her, card):
    store = (await assist_pipeline.async_setup_pipeline_store(her.hass)).pipeline_store
    store.async_set_preferred_item(her.entry.data["pipeline_id"])
    her.hass.states.async_set("assist_satellite.study", "listening")
    assert await card.get("activity") == "listening"


async def test_a_user_who_may_not_read_her_is_refused(her, hass_ws_client, hass_admin_user):
    hass_admin_user.groups = []
    socket = await hass_ws_client(her.hass)
    await socket.send_json_auto_id(
        {"type": "assist_moods/subscribe", "entity_id": "sensor.nova_mood"}
    )
    assert (await socket.receive_json())["error"]["code"] == "unauthorized"


async def test_unsubscribing_leaves_no_listener(her, open_card):
    def listeners():
        signals = sum(map(len, her.hass.data[DATA_DISPATCHER].values()))
        return signals, her.hass.bus.async_listeners()

    card = await open_card("sensor.nova_mood")
    await card.socket.send_json_auto_id({"type": "unsubscribe_events", "subscription": 1})
    await card.socket.receive_json()
    before = listeners()
    other = await open_card()
    assert listeners() != before
    await other.socket.send_json_auto_id({"type": "unsubscribe_events", "subscription": 1})
    assert (await other.socket.receive_json())["success"]
    await other.socket.close()
    await her.hass.async_block_till_done()
    assert listeners() == before
