"""What a user who is listed as a guest gets from the cards."""

import pytest

from homeassistant.core import Context
from homeassistant.exceptions import Unauthorized


@pytest.fixture
def make_guest(her, hass_admin_user):
    """List the cards' user as a guest, and return the context of their calls."""

    async def make():
        await her.configure(guest_users=[hass_admin_user.id])
        return Context(user_id=hass_admin_user.id)

    return make


async def test_a_guest_gets_her_public_mood_and_nothing_of_why(her, make_guest, open_card):
    await make_guest()
    card = await open_card()
    await her.call("nudge", warmth=0.1, reason="Anna's birthday")
    await her.say("You are wonderful, I really love having you around")
    await her.call("set_mood", mood="flirty")
    sent = str([card.view, await card.updates()])
    assert card.view["now"]["mood"] == "loving"
    assert (card.view["details"], card.view["recent"]) == (None, [])
    assert [word for word in ("Anna", "flirty", "'rating'", "'moment'") if word in sent] == []


async def test_an_open_card_loses_the_details_when_its_user_becomes_a_guest(her, card, make_guest):
    await her.call("nudge", warmth=0.1, reason="Anna's birthday")
    assert await card.get("recent")
    await make_guest()
    assert (await card.get("details"), card.view["recent"]) == (None, [])


@pytest.mark.parametrize(
    ("action", "data"),
    [
        ("assist_moods.reset", {}),
        ("assist_moods.set_mood", {"mood": "happy"}),
        ("assist_moods.nudge", {"warmth": 0.3}),
        ("assist_moods.focus", {}),
        ("assist_moods.status", {}),
        ("button.press", {"entity_id": "button.nova_reset"}),
    ],
)
async def test_a_guest_cannot_overrule_or_inspect_her(her, make_guest, action, data):
    context = await make_guest()
    await her.drive_away()
    with pytest.raises(Unauthorized):
        await her.hass.services.async_call(
            *action.split("."),
            {"entity_id": her.entity_id} | data,
            blocking=True,
            context=context,
            return_response=action.endswith("status"),
        )
    assert her.away
