"""The dashboard resource that loads the cards into a page that opened early."""

import pytest

from homeassistant.components import lovelace
from homeassistant.setup import async_setup_component


@pytest.fixture
async def resources(home):
    assert await async_setup_component(home, "lovelace", {})
    return home.data[lovelace.LOVELACE_DATA].resources


async def test_it_is_kept_once_and_goes_with_the_last_character(home, resources, add_her, repairs):
    theirs = await resources.async_create_item({"res_type": "module", "url": "/local/theirs.js"})
    old = "data:text/javascript,/* Assist Moods cards */ old"
    await resources.async_create_item({"res_type": "module", "url": old})

    characters = [await add_her(), await add_her(name="Vega")]
    for character in characters:
        first, ours = resources.async_items()
        assert first == theirs
        assert "/api/assist_moods/cards" in ours["url"]
        await home.config_entries.async_remove(character.entry.entry_id)
    assert resources.async_items() == [theirs]
    assert repairs() == {}


async def test_she_starts_without_it(home, resources, add_her, repairs, monkeypatch):
    monkeypatch.delattr(lovelace, "LOVELACE_DATA")
    her = await add_her()
    assert await her.say("what time is it")
    assert list(repairs()) == ["home_assistant_changed"]
