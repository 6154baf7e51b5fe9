"""A model's reply becomes labels only when it is one clear answer."""

import json
from random import Random

import pytest

from custom_components.assist_moods.reader.model.combine import from_labels
from custom_components.assist_moods.reader.model.labels import About, Energy, Labels, Tone
from custom_components.assist_moods.reader.model.reply import parse_reply

FEELINGS = ("happy", "sad", "Überrascht")
PRAISE = '{"about":"you","tone":"praise","energy":"lively","feeling":"happy"}'
INSULT = '{"about":"you","tone":"insult","energy":"tiring","feeling":"sad"}'
PRAISED = Labels(About.ASSISTANT, Tone.PRAISE, Energy.LIVELY, "happy")


@pytest.mark.parametrize(
    "reply",
    [
        PRAISE,
        json.loads(PRAISE),
        json.dumps(json.loads(PRAISE), indent=2),
        PRAISE.upper(),
        f"```json\n{PRAISE}\n```",
        f"Here are the labels: {PRAISE} I hope that helps {{you}}!",
        f'{{"labels": {PRAISE}}}',
        f"{PRAISE}\n{PRAISE}",
        f"<think>Perhaps {INSULT}? No.</think>\n{PRAISE}",
        f"<THINKING>{INSULT}</THINKING>{PRAISE}",
        f"[THINK]{INSULT}[/THINK]{PRAISE}",
        f"The template opened the tag. {INSULT}</think>{PRAISE}",
        f"{PRAISE}<think>On second thoughts, {INSULT}",
        f"{PRAISE}<think>On second thoughts, {INSULT}</think>",
    ],
)
def test_an_answer_is_found_however_it_is_dressed(reply):
    assert parse_reply(reply, FEELINGS) == PRAISED


@pytest.mark.parametrize(
    "reply",
    [
        None,
        3,
        "",
        "insult",
        "I'm sorry, I can't help with that.",
        {},
        [json.loads(INSULT)],
        INSULT[:-1],
        f"<think>It may be {INSULT}",
        f"<think>{INSULT}</think>",
        f"{INSULT}\n{PRAISE}",
        {"tone": "insult"},
        {"about": "you", "tone": "furious"},
        {"about": "you", "tone": ["insult"]},
        {"about": True, "tone": "insult"},
        "{" * 100_000,
        "<think>" * 20_000,
        '{"about":' * 20_000,
        '{"about":"you","tone":' + "9" * 10_000 + "}",
    ],
    ids=lambda reply: repr(reply)[:40],
)
def test_anything_else_is_no_answer(reply):
    assert parse_reply(reply, FEELINGS) is None


@pytest.mark.parametrize(
    ("said", "feeling"), [("überrascht", "Überrascht"), ("none", None), ("smug", None), (7, None)]
)
def test_a_feeling_comes_only_from_the_moods_file(said, feeling):
    reply = {"about": "you", "tone": "thanks", "energy": "off the scale", "feeling": said}
    assert parse_reply(reply, FEELINGS) == Labels(
        About.ASSISTANT, Tone.THANKS, Energy.EVEN, feeling
    )


SCRAPS = [
    *'{}[]":,\\ \n\0',
    *("<think>", "</think>", "```", "null", "NaN", "1e999", "\ud800", "\\ud800", "🙂", "ß"),
    *('"about"', '"tone"', '"feeling"', '"you"', '"praise"', '"happy"'),
]


def mangle(random, text):
    for _ in range(random.randint(1, 4)):
        start = random.randint(0, len(text))
        end = start + random.choice([0, 0, 1, 3, 12])
        text = text[:start] + random.choice(["", *SCRAPS]) + text[end:]
    return text


def value(random, depth=0):
    words = ["about", "tone", "energy", "feeling", *About, *Tone, *Energy, *FEELINGS, ""]
    match random.randrange(4 if depth < 2 else 2):
        case 0:
            return random.choice(words)
        case 1:
            return random.choice([None, True, -1, 2.5, float("nan")])
        case 2:
            return [value(random, depth + 1) for _ in range(random.randrange(3))]
    return {random.choice(words): value(random, depth + 1) for _ in range(random.randrange(6))}


@pytest.mark.parametrize("seed", range(3))
def test_fuzz_damaged_praise_is_praise_or_nothing(seed):
    random = Random(seed)
    parsed = [parse_reply(mangle(random, PRAISE), FEELINGS) for _ in range(3000)]
    assert {labels and labels.tone for labels in parsed} == {None, Tone.PRAISE}
    assert {labels.feeling for labels in parsed if labels} == {None, "happy"}


@pytest.mark.parametrize("seed", range(3))
def test_fuzz_thoughts_never_change_the_answer(seed):
    random = Random(seed)
    for _ in range(1000):
        assert parse_reply(f"<think>{mangle(random, INSULT)}</think>{PRAISE}", FEELINGS) == PRAISED


@pytest.mark.parametrize("seed", range(3))
def test_fuzz_any_data_gives_a_reading_in_range_or_none(seed):
    random = Random(seed)
    readings = []
    for _ in range(3000):
        reply = {
            key: random.choice([*words, value(random)])
            for key, words in [("about", About), ("tone", Tone), ("energy", Energy)]
        } | {"feeling": value(random)}
        if labels := parse_reply(
            random.choice([reply, json.dumps(reply), value(random)]), FEELINGS
        ):
            readings.append(from_labels(labels))
    assert {reading.rating for reading in readings} == {0, 1, 2, 3}
    assert {reading.energy for reading in readings} == {-1, 0, 1}
    assert {reading.feeling for reading in readings} <= {None, *FEELINGS}
    assert not any(reading.hostile and (reading.rating or reading.amends) for reading in readings)
