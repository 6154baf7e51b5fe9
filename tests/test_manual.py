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
README = ROOT / "README.md"
PAGES = [README, *sorted(ROOT.glob("docs/*.md"))]
# Her lines come in random order, but none twice before the rest. No list is this long.
TRIES = 30


def examples(language, start=""):
    return [
        pytest.param(block, id=page.stem)
        for page in PAGES
        for block in re.findall(rf"```{language}\n({start}.*?)```", page.read_text(), re.DOTALL)
    ]


def table(page, first_heading):
    """Return the rows of the page's first table that starts with this heading."""
    text = (ROOT / page).read_text()
    lines = text[text.index(f"\n| {first_heading} |") :].strip().partition("\n\n")[0].splitlines()
    return [line.strip("| ").split(" | ") for line in lines[2:]]


async def can_answer(her, mood, said, answer):
    for _ in range(TRIES):
        await her.call("reset")
        await her.call("set_mood", mood=mood)
        if await her.say(said.strip('"')) == answer.strip('"'):
            return True
    return False


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.stem)
def test_links(page):
    for path, anchor in re.findall(r"\]\((?!http)([^)#]*)#?([^)]*)\)", page.read_text()):
        target = page.parent / path if path else page
        assert target.exists()
        if anchor:
            headings = re.findall(r"^#+ (.*)", target.read_text(), re.MULTILINE)
            assert anchor in [re.sub(r"[^\w-]", "", h.lower().replace(" ", "-")) for h in headings]


def test_the_readme_leads_to_every_page():
    assert {page.name for page in PAGES[1:]} == set(
        re.findall(r"\(docs/([\w-]+\.md)", README.read_text())
    )


@pytest.mark.parametrize(("said", "mood", "answer"), table("README.md", "You say"))
async def test_the_readmes_exchange(her, said, mood, answer):
    assert await can_answer(her, mood, said, answer)


@pytest.mark.parametrize("row", table("docs/characters.md", "Character"), ids=lambda row: row[0])
async def test_each_characters_answer(clock, add_her, row):
    name, _, answer = row
    her = await add_her(character=re.match(r"\w+", name)[0].lower())
    assert await can_answer(her, "calm", "How are you?", answer)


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


@pytest.mark.parametrize("page", ["docs/reminders.md", "docs/alarm.md"])
async def test_reminder_sentences(her, speakers, page):
    sentences = re.findall(r'"(.*?)"', " ".join(row[0] for row in table(page, "Say")))
    assert sentences
    for sentence in sentences:
        await her.call(
            "announce", message="up", kind="alarm", satellites="assist_satellite.kitchen"
        )
        reply = await her.say(sentence)
        assert not re.search("understand|not sure|no |Nothing|Sorry", reply), sentence
