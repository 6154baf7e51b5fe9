import pytest

from custom_components.assist_moods.character.moods_file import parse
from devtools.life import DEFAULTS


def nested(place, value):
    for key in reversed(place.split(".")):
        value = {key: value}
    return value


@pytest.mark.parametrize(
    ("place", "value", "nearest"),
    [
        ("reminders.alarm.plain", ["Up! {mesage}"], "{message}"),
        ("flourishes.plain.en", ["So. {Answer}"], "{answer}"),
        ("flourishes.plain.en", ["So. {{ answer }}"], "{answer}"),
        ("away_notice", ["{nmae} is out."], "{name}"),
        ("away_notice", ["Call {her|him}."], "{her|him|them}"),
        ("states.sad.tone", "Low ", "low"),
        ("walk_away.lines.english", ["Bye."], "en"),
        ("walk_away.lines.Spanish", ["Adiós."], "es"),
        ("states.sad.label.deutsch", "trüb", "de"),
        ("flourishes.slepy", ["Yawn."], "sleepy"),
        ("replies.thanks.brigth", ["Sure."], "bright"),
        ("replies.thnaks", {"plain": ["Sure."]}, "thanks"),
        ("states.hapy", {"lines": ["Glad."]}, "happy"),
        ("states.happy.lnies", ["Glad."], "lines"),
        ("states.happy.idle", ["strech"], "stretch"),
        ("compliment.emote", "heart", "hearts"),
        ("feelings.sad.emote", "swet", "sweat"),
        ("feelings.laughin", {}, "laughing"),
        ("feelings.embarassed", None, "embarrassed"),
        ("emotions.joy", "hapy", "happy"),
        ("insight.because.kindnes", ["You were kind."], "kindness"),
        ("own_replies", [{"when": ["hi"], "by_mood": {"sleppy": ["Hm."]}}], "sleepy"),
        ("own_replies", [{"when": ["hi"], "replies": ["Hm."]}], "reply"),
    ],
)
def test_a_mistake_is_named_with_its_place_and_the_nearest_value(place, value, nearest):
    [warning] = parse(nested(place, value), DEFAULTS).warnings
    assert f"'{place}" in warning
    assert f"'{nearest}'" in warning


@pytest.mark.parametrize(
    "layer",
    [
        DEFAULTS,
        {"states": {"sad": {"tone": "sulky"}}, "flourishes": {"+sulky": {"pt-BR": ["Ora."]}}},
        {"feelings": {"smug": {}}, "emotions": {"joy": "smug"}},
        {"insight": {"because": {"tempo": ["We talked fast."]}}},
    ],
    ids=["the default", "a tone", "a feeling", "a cause"],
)
def test_what_is_valid_gets_no_warning(layer):
    assert parse(layer, DEFAULTS).warnings == []


async def test_the_warning_about_an_emote_goes_once_its_picture_is_there(her, write, repairs):
    write("moods.json", {"compliment": {"emote": "star"}})
    assert "'star'" in (await her.status())["moods_file_warnings"][0]
    assert "'star'" in repairs()["moods_file_unknown_keys"].translation_placeholders["problem"]
    write("emotes/Star.PNG", b"")
    assert (await her.status())["moods_file_warnings"] == []
    assert not repairs()
