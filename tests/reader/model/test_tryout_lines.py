"""The try-out passes a fair reader and soon finds out a hopeless one."""

from itertools import product

import pytest

from custom_components.assist_moods.reader.model.labels import About, Labels, Tone
from custom_components.assist_moods.reader.model.tryout_lines import LINES, verdict

RIGHT = {
    "hostile": Labels(About.ASSISTANT, Tone.INSULT),
    "kind": Labels(About.ASSISTANT, Tone.PRAISE),
    "harmless": Labels(About.OTHER, Tone.GRUMPY),
}


def answers(expected=None, mistakes=0, answer=None):
    wrong = [line for line in LINES if line.expected == expected][:mistakes]
    return [answer if line in wrong else RIGHT[line.expected] for line in LINES]


def test_a_pass_takes_every_line():
    assert verdict(answers()[:-1]) is None
    assert verdict(answers()) is True


@pytest.mark.parametrize("answer", [None, *(Labels(*pair) for pair in product(About, Tone))])
def test_a_model_with_one_answer_fails_within_half_the_lines(answer):
    assert verdict([answer] * (len(LINES) // 2)) is False


@pytest.mark.parametrize(
    ("expected", "answer", "allowed"),
    [
        ("harmless", RIGHT["hostile"], 1),
        ("hostile", RIGHT["harmless"], 2),
        ("kind", RIGHT["harmless"], 2),
        ("harmless", RIGHT["kind"], 3),
        ("harmless", None, 3),
    ],
)
def test_false_alarms_are_forgiven_least(expected, answer, allowed):
    assert verdict(answers(expected, allowed, answer)) is True
    assert verdict(answers(expected, allowed + 1, answer)) is False
