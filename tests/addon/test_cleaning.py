"""What is written to be seen is not read aloud, however the text is cut into chunks."""

# ruff: noqa: RUF001 (signs that look like ASCII are the point)

import random
import re

from moods_voice.text.cleaner import Cleaner
import pytest

CASES = {
    "**Sure!** It is *really* `on`.": "Sure! It is really on.",
    "# Today\n- milk\n* eggs\n- [x] tea\n> Done": "Today milk eggs tea Done",
    "| a | b |\n|---|---|\n| 1 | 2 |": "a , b 1 , 2",
    "```python\nx = 1\n```\nDone": "x = 1 Done",
    "See [the manual](https://example.com/a?b=c).": "See the manual.",
    "See https://www.example.com/a?b=c. Bye": "See example.com. Bye",
    "Use <b>bold</b> &amp; go.<br>Now<|im_end|>": "Use bold & go. Now",
    "Look! ![A cat](cat.png) Wow![More](x)": "Look! A cat Wow!More",
    "<td>1</td><td>2</td>": "1 2",
    "Hello 👋🏽 you 👨‍👩‍👧 there 🇳🇱": "Hello you there",
    "Nice :) Bye": "Nice Bye",
    "*giggles* Fine. (sighs) Fine. [laughs]": "Fine. Fine.",
    "*adjusts her glasses* Well. *kichert* Gut.": "Well. Gut.",
    "<think>The user wants *x*.\n</think>\n\nIt is on.": "It is on.",
    "Yes.<Thinking>never closed": "Yes.",
    "left over</think>Hello": "left over Hello",
    "3 * 4 is 12, 2*3 is 6 and 2**8 is 256": "3 × 4 is 12, 2×3 is 6 and 2^8 is 256",
    "It is **-5 °C** ➕ 2": "It is -5 °C + 2",
    "It&#x27;s &#X22;5&#176;&quot; &Eacute;t&eacute; &frac12; &minus;3": 'It\'s "5°" Été ½ −3',
    "It&amp;#39;s R&amp;amp;B,&#9;Tee&shy;tasse&#x1F600;": "It's R&B, Teetasse",
    "light.living_room": "light.living room",
}  # fmt: skip
KEPT = [
    "It is -5°C, 21.5 % and $3.50.",
    "-3 tomorrow, +5 dB, 10 ± 2 km/h, 5 m², ~3 kW, 1/2, 7:30, #1",
    "5 < 7 and x<y and y>z",
    "Get salt&pepper; and a pen&notepad; too",
    "The lamp (in the hall) is on.",
    "Say [[həlˈoʊ]] to her.",
    "¿Qué tal? Ça va. Größe. 你好。 नमस्ते",
]
FRAGMENTS = [
    *CASES, *KEPT, *"*_`~[]()<>|#&;:!\\-.,\"'\n\r\t \0\ud800\u200d\ufe0f", "**", "```", "<think>",
    "</think>", "http", "https://", "[[", "]]", "](", "giggles", "word", "Word", "42", "😀", "&lt;",
    "&word;", "&amp;", "#x27;", "a long line " * 5, "![", "](x)",
]  # fmt: skip


def cleaned(*chunks):
    cleaner = Cleaner()
    return " ".join(("".join(map(cleaner.feed, chunks)) + cleaner.finish()).split())


def in_chunks(text, rng):
    cuts = sorted(rng.choices(range(len(text) + 1), k=rng.randint(1, 12)))
    return [text[start:end] for start, end in zip([0, *cuts], [*cuts, None], strict=True)]


@pytest.mark.parametrize(("written", "spoken"), [*CASES.items(), *zip(KEPT, KEPT, strict=True)])
def test_only_speech_is_left_whole_or_letter_by_letter(written, spoken):
    assert cleaned(written) == spoken
    assert cleaned(*written) == spoken


@pytest.mark.parametrize("seed", range(5))
def test_chunking_never_changes_the_result(seed):
    rng = random.Random(seed)
    for _ in range(300):
        text = "".join(rng.choices(FRAGMENTS, k=rng.randint(1, 10)))
        whole = cleaned(text)
        assert cleaned(*in_chunks(text, rng)) == whole, repr(text)
        assert cleaned(*text) == whole, repr(text)
        assert not re.search("[\0\ud800]", whole), repr(text)


@pytest.mark.parametrize("seed", range(3))
def test_markup_around_words_and_figures_loses_none_of_them(seed):
    rng = random.Random(seed)
    words = ["kitchen", "Lamp", "-5", "21.5°C", "$3", "40%", "größer", "1,000", "+2", "7:30"]
    wraps = ["{}", "*{}*", "**{}**", "_{}_", "`{}`", "~~{}~~", "<b>{}</b>", "[{}](x)", "{} 🎉"]
    for _ in range(300):
        said = rng.choices(words, k=rng.randint(1, 8))
        text = " ".join(rng.choice(wraps).format(word) for word in said)
        assert cleaned(*in_chunks(text, rng)) == " ".join(said), repr(text)


def test_plain_words_are_not_held_back():
    assert Cleaner().feed("The lamp is on, and").strip() == "The lamp is on, and"
