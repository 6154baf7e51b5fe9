import pytest


async def submit(her, when, reply, **context):
    flows = her.hass.config_entries.subentries
    handler = (her.entry.entry_id, "own_reply")
    form = await flows.async_init(handler, context={"source": "user"} | context)
    return await flows.async_configure(form["flow_id"], {"when": when, "reply": reply})


async def test_a_pair_is_added_edited_and_deleted_at_once(her, hass, edit_moods, add_her):
    edit_moods(b'{"own_replies": [{"when": ["pineapple protocol"], "reply": ["From the file."]}]}')
    luna = await add_her(name="Luna")
    await submit(her, " Pineapple protocol!\r\n\r\nmango mode", "Engaged.")
    assert await her.say("pineapple protocol") == await her.say("Mango mode.") == "Engaged."
    assert await luna.say("pineapple protocol") == "From the file."

    [pair] = her.entry.subentries
    await submit(her, "pineapple protocol", "Denied.", source="reconfigure", subentry_id=pair)
    assert await her.say("pineapple protocol") == "Denied."
    assert her.entry.subentries[pair].title == "pineapple protocol → Denied."

    hass.config_entries.async_remove_subentry(her.entry, pair)
    assert await her.say("pineapple protocol") == "From the file."


@pytest.mark.parametrize(
    ("when", "reply", "errors"),
    [
        ("?!", " ", {"when": "no_words", "reply": "no_words"}),
        ("kiwi\nMANGO mode", "Hm.", {"when": "phrase_taken"}),
        ("kiwi", "Hm. " * 600, {"reply": "too_long"}),
    ],
    ids=["empty", "taken", "long"],
)
async def test_the_form_says_what_is_wrong(her, when, reply, errors):
    await submit(her, "mango mode", "Engaged.")
    assert (await submit(her, when, reply))["errors"] == errors
