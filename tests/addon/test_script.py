"""Text is cut into pieces at the right places, and soon enough."""

import asyncio

from moods_voice.errors import TextTooLongError
from moods_voice.text.script import MAX_PIECE, MAX_TEXT, PATIENCE, Piece, Script
import pytest

WRAPPED = "All the windows upstairs are closed, and the back door has been"


async def pieces(text, language="en"):
    script = Script()
    script.write(text)
    script.close()
    found = []
    while piece := await script.next(lambda: 0, language):
        found.append(piece.text)
    return found


async def piece_while_waiting(text, lead=0, language="en"):
    script = Script()
    script.write(text)
    try:
        return await asyncio.wait_for(script.next(lambda: lead, language), 3 * PATIENCE)
    except TimeoutError:
        return None


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("Dr. Smith is in, I think. It is 21.5.", ["Dr. Smith is in, I think.", "It is 21.5."]),
        ("# Shopping\r\n- milk\r\n- eggs", ["Shopping", "milk", "eggs"]),
        ("You need:\nmilk\nbrown eggs\n  tea", ["You need:", "milk", "brown eggs", "tea"]),
        ("If you like,\nwe can wait.", ["If you like, we can wait."]),
        (f"{WRAPPED}\nlocked.", [f"{WRAPPED} locked."]),
        ("你好。好的", ["你好。", "好的"]),
        ("... 😀 *sighs*", []),
    ],
)
async def test_text_that_is_all_there_is_said_in_sentences(text, expected):
    assert await pieces(text) == expected


@pytest.mark.parametrize("text", ["word " * 2000, "one, two " * 500, "x" * 2000])
async def test_a_very_long_sentence_is_cut_and_loses_nothing(text):
    found = await pieces(text)
    assert max(map(len, found)) <= MAX_PIECE
    assert (" " if " " in text else "").join(found) == text.strip()


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("When you get home, the", Piece("When you get home,", ends_sentence=False)),
        ("The lamp is on.", Piece("The lamp is on.", ends_sentence=True)),
        ("The meter reads 1,", None),
        ("The meter reads 21.", None),
    ],
)
async def test_slow_text_starts_at_a_clause_but_never_inside_a_number(text, expected):
    assert await piece_while_waiting(text) == expected


async def test_a_clause_waits_for_its_sentence_while_there_is_audio_to_play():
    assert await piece_while_waiting("When you get home, the", lead=10) is None


def test_the_limit_counts_all_chunks():
    script = Script()
    script.write("a" * MAX_TEXT)
    with pytest.raises(TextTooLongError):
        script.write("a")


@pytest.mark.parametrize(
    "sentences",
    [
        ["Wir sehen uns am 3. Juni.", "Der 2. Stock ist z. B. frei."],
        ["Es sind 21.", "Regen kommt später."],
        ["Heute ist der 3.", "Soll ich dich am 4.6. Bescheid geben lassen?"],
        ["Montag, 12. Oktober, ist frei.", "Schön."],
    ],
)
async def test_a_german_ordinal_ends_no_sentence_however_the_text_arrives(sentences):
    text = " ".join(sentences)
    assert await pieces(text, "de") == sentences

    script = Script()

    async def write():
        for letter in text:
            script.write(letter)
            for _ in range(3):
                await asyncio.sleep(0)
        script.close()

    writing = asyncio.create_task(write())
    assert [(await script.next(lambda: 60, "de")).text for _ in sentences] == sentences
    await writing


async def test_slow_text_does_not_stop_at_an_ordinal():
    assert await piece_while_waiting("Das ist am 3. ", language="de") is None
