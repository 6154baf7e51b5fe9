"""Every example in the manual runs, and every link in it leads somewhere."""

import json
from pathlib import Path
import re

import pytest
import yaml

from custom_components.assist_moods.character.moods_file import parse
from devtools.life import DEFAULTS
from homeassistant.core import SupportsResponse
from homeassistant.setup import async_setup_component

ROOT = Path(__file__).parents[1]
PAGES = [ROOT / "README.md", *sorted(ROOT.glob("docs/*.md"))]


def examples(language, start=""):
    return [
        pytest.param(block, id=page.stem)
        for page in PAGES
        for block in re.findall(rf"```{language}\n({start}.*?)```", page.read_text(), re.DOTALL)
    ]


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.stem)
def test_links(page):
    for path, anchor in re.findall(r"\]\((?!http)([^)#]*)#?([^)]*)\)", page.read_text()):
        target = page.parent / path if path else page
        assert target.exists()
        if anchor:
            headings = re.findall(r"^#+ (.*)", target.read_text(), re.MULTILINE)
            assert anchor in [re.sub(r"[^\w-]", "", h.lower().replace(" ", "-")) for h in headings]


@pytest.mark.parametrize("block", examples("json", rf'\{{\s*"(?:{"|".join(DEFAULTS)})"'))
def test_moods_files(block):
    assert parse(json.loads(block), DEFAULTS).warnings == []


@pytest.mark.parametrize("block", examples("yaml", "action: assist_moods"))
async def test_actions(her, hass, speakers, block):
    call = yaml.safe_load(block)
    domain, action = call["action"].split(".")
    answers = hass.services.supports_response(domain, action) is not SupportsResponse.NONE
    response = await hass.services.async_call(
        domain,
        action,
        call.get("data"),
        target=call["target"],
        blocking=True,
        return_response=answers,
    )
    assert list(response or ()) == [her.entity_id] * answers


@pytest.mark.parametrize("block", examples("yaml", "triggers:"))
async def test_automations(her, hass, lamp, block):
    assert await async_setup_component(hass, "automation", {"automation": yaml.safe_load(block)})
    await her.call("set_mood", mood="sleepy")
    await hass.async_block_till_done()
    assert len(lamp) == 1


async def test_reminder_sentences(her, speakers):
    table = (ROOT / "docs/reminders.md").read_text().partition("## Ringing")[0]
    rows = re.findall(r'^\| (".*?") \|', table, re.MULTILINE)
    for sentence in re.findall(r'"(.*?)"', " ".join(rows)):
        await her.call(
            "announce", message="up", kind="alarm", satellites="assist_satellite.kitchen"
        )
        assert not re.search("understand|no |Nothing|Sorry", await her.say(sentence)), sentence
