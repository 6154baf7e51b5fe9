"""Which reader is believed."""

from itertools import product

import pytest

from custom_components.assist_moods.mood.reading import Need, NeedKind, Reading
from custom_components.assist_moods.reader.model.combine import combine
from custom_components.assist_moods.reader.model.labels import About, Energy, Labels, Tone

HER, OTHER = About.ASSISTANT, About.OTHER
ANY_LABELS = [Labels(about, tone) for about, tone in product(About, Tone)]


def moves(reading):
    fields = ("rating", "hostile", "amends", "thanks", "energy", "feeling")
    return {field: value for field in fields if (value := getattr(reading, field))}


@pytest.mark.parametrize(
    ("about", "tone", "expected"),
    [
        (HER, Tone.THANKS, {"rating": 1, "thanks": True}),
        (OTHER, Tone.THANKS, {"rating": 1, "thanks": True}),
        (HER, Tone.PRAISE, {"rating": 2}),
        (HER, Tone.LOVE, {"rating": 3}),
        (HER, Tone.APOLOGY, {"amends": True}),
        (OTHER, Tone.APOLOGY, {"amends": True}),
        (HER, Tone.INSULT, {"hostile": True}),
        (OTHER, Tone.PLAIN, {}),
    ],
)
def test_the_model_alone(about, tone, expected):
    reading = combine(None, Labels(about, tone, Energy.LIVELY, "happy"))
    assert moves(reading) == expected | {"energy": 1, "feeling": "happy"}
    assert (reading.source, reading.sure) == ("model", False)


@pytest.mark.parametrize(
    ("about", "tone"),
    [
        *product(About, [Tone.GRUMPY, Tone.CHEAT]),
        *product([OTHER], [Tone.INSULT, Tone.PRAISE, Tone.LOVE]),
    ],
)
def test_bluntness_dictation_and_what_is_aimed_elsewhere_move_nothing(about, tone):
    assert moves(combine(None, Labels(about, tone, Energy.TIRING, "annoyed"))) == {}


def test_only_a_sure_reading_stands_in_for_a_failed_model():
    assert combine(Reading(hostile=True, sure=True), None) == Reading(hostile=True, sure=True)
    assert combine(Reading(hostile=True), None) is None
    assert combine(Reading(rating=2), None) is None
    assert combine(None, None) is None


@pytest.mark.parametrize("labels", ANY_LABELS)
def test_no_model_can_veto_a_sure_hostile(labels):
    reading = combine(Reading(hostile=True, sure=True, confidence=0.95), labels)
    assert moves(reading) == {"hostile": True}
    assert reading.sure


@pytest.mark.parametrize("labels", ANY_LABELS)
def test_an_unsure_hostile_needs_the_model_to_hear_an_insult(labels):
    assert combine(Reading(hostile=True), labels).hostile == (labels.tone is Tone.INSULT)


@pytest.mark.parametrize("kind", [{"rating": 2}, {"amends": True}])
def test_sure_kindness_survives_a_miss_and_cancels_an_insult(kind):
    builtin = Reading(sure=True, **kind)
    assert combine(builtin, Labels(OTHER, Tone.PLAIN)) == builtin
    assert moves(combine(builtin, Labels(HER, Tone.INSULT))) == {}
    assert moves(combine(builtin, Labels(HER, Tone.CHEAT))) == {}


def test_the_model_hears_what_the_built_in_reader_missed_but_only_agreement_is_sure():
    alone = combine(Reading(sure=True, confidence=0.99), Labels(HER, Tone.INSULT))
    agreed = combine(Reading(hostile=True, confidence=0.6), Labels(HER, Tone.INSULT))
    assert (alone.hostile, alone.sure) == (True, False)
    assert (agreed.hostile, agreed.sure) == (True, True)
    assert agreed.confidence > alone.confidence


@pytest.mark.parametrize("labels", [None, *ANY_LABELS])
def test_no_model_changes_a_sure_need(labels):
    builtin = Reading(need=Need.SURE, need_kind=NeedKind.FIRE, sure=True)
    assert combine(builtin, labels) == builtin


@pytest.mark.parametrize("labels", [None, *ANY_LABELS])
def test_possible_need_survives_any_model_and_is_never_hostile(labels):
    reading = combine(Reading(need=Need.MAYBE, need_kind=NeedKind.MEDICAL), labels)
    assert (reading.need, reading.need_kind) == (Need.MAYBE, NeedKind.MEDICAL)
    assert not reading.hostile


@pytest.mark.parametrize("labels", [None, *ANY_LABELS])
def test_the_topic_survives_any_model(labels):
    assert combine(Reading(topic="joke"), labels).topic == "joke"
