"""Text is cut into pieces at the right places, and soon enough."""

import asyncio

from moods_voice.errors import TextTooLongError
from moods_voice.text.script import MAX_PIECE, MAX_TEXT, PATIENCE, Piece, Script
import pytest


async def pieces(text):
    script = Script()
    script.write(text)
    script.close()
    found = []
    while piece := await script.next(lambda: 0):
        found.append(piece.text)
    return found


async def piece_while_waiting(text, lead=0):
    script = Script()
    script.write(text)
    try:
        return await asyncio.wait_for(script.next(lambda: lead), 3 * PATIENCE)
    except TimeoutError:
        return None


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("Dr. Smith is in, I think. It is 21.5.", ["Dr. Smith is in, I think.", "It is 21.5."]),
        ("# Shopping\r\n- milk\r\n- eggs", ["Shopping", "milk", "eggs"]),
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
