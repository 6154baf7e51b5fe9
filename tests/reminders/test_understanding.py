"""What she makes of each sentence in `said/`, at a quarter past ten on Wednesday 3 March.

A line is `sentence => meaning`. A dash means that it goes to the agent, and brackets that she asks.
"""

from pathlib import Path

import pytest

from custom_components.assist_moods.reminders.language import CODES, load_languages
from custom_components.assist_moods.reminders.parsing.moments import resolve
from custom_components.assist_moods.reminders.repeat import Repeat
from devtools.life import ZONE
from devtools.spoken_reminders import NOW, describe, understand


def said(code):
    lines = (Path(__file__).parent / "said" / f"{code}.txt").read_text().splitlines()
    return dict(line.split(" => ") for line in lines)


@pytest.mark.parametrize("code", CODES)
def test_each_sentence_has_its_meaning(code):
    assert {text: describe(code, text) for text in said(code)} == said(code)


@pytest.mark.parametrize("code", CODES)
def test_the_quick_look_before_each_turn_misses_no_request(code):
    language = load_languages().get(code)
    requests = {text: understand(code, text) for text in said(code)}
    # What is said to a ring is read only while something rings.
    ours = [text for text, r in requests.items() if r and not (r.shared and r.implied)]
    assert [text for text in ours if not language.may_concern_us(text)] == []


@pytest.mark.parametrize("code", CODES)
@pytest.mark.parametrize(
    "stored",
    [
        "every day",
        "every 90 minutes",
        "every hour",
        "every 8 hours",
        "every 3 days",
        "every week",
        "every week on mon, thu",
        "every week on mon, tue, wed, thu, fri",
        "every week on sat, sun",
        "every 2 weeks on fri",
        "every month",
        "every year",
        "every day until 2027-03-10 23:59",
        "every 8 hours until 2027-03-08 10:15",
    ],
)
async def test_she_reads_back_her_own_words_for_a_repeat(hass, code, stored):
    language, repeat = load_languages().get(code), Repeat.parse(stored)
    when = language.grammar.time_alone(language.repeat(repeat))
    assert (str(repeat), resolve(when, NOW, ZONE)[0].repeat) == (stored, repeat)
