import pytest

from custom_components.assist_moods.character.emotion import Emotion
from custom_components.assist_moods.history.recall import Memory, pack, recall
from custom_components.assist_moods.history.signature import Cell
from devtools.episodes import scores

DAY = 86400


def felt(*emotions):
    cell = Cell()
    for minute, emotion in enumerate(emotions):
        cell.feel(emotion, 1, minute * 60)
    return cell.signature(len(emotions) * 60)


def memory(time, signature):
    return Memory(str(time), time, "", "", "", "", pack(signature))


@pytest.mark.parametrize("seed", range(3))
def test_recall_finds_the_same_shape_and_beats_the_dials(seed):
    by_feeling, by_dials = scores(seed, queries=90)
    assert by_feeling >= 0.8
    assert by_feeling > by_dials


def test_the_order_of_things_shows():
    making_up = [Emotion.ANGER] * 2 + [Emotion.JOY] * 2
    past = [memory(0, felt(*making_up)), memory(DAY, felt(*reversed(making_up)))]
    assert recall(past, felt(*making_up), 2 * DAY, limit=1)[0].memory is past[0]


def test_faint_cues_spike_only_when_they_add_up():
    cell = Cell()
    assert [cell.feel(Emotion.JOY, 0.25, second) for second in range(3)] == [False, False, True]
    assert cell.signature(DAY) is None


def test_recall_keeps_to_its_threshold_its_window_and_one_moment_an_episode():
    joy, now = felt(Emotion.JOY), 400 * DAY
    past = [memory(now - ago, joy) for ago in (60, DAY, DAY + 60, 2 * DAY, 181 * DAY)]
    past.append(memory(now - 3 * DAY, felt(Emotion.ANGER)))
    found = recall(past, joy, now, limit=10)
    assert [now - memory.time for memory, _ in found] == [DAY, 2 * DAY]
