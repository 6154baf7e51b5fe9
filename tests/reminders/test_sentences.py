"""By voice, with no model. It is noon on Wednesday 3 March."""

from random import Random

import pytest

from custom_components.assist_moods.reminders.language import CODES, load_languages
from custom_components.assist_moods.reminders.parsing.moments import resolve
from devtools.life import NOON, ZONE

UNDERSTOOD = [
    ("en", "Remind me to take my meds at nine.", "take my meds", "Wed 21:00", None),
    ("en", "remind me to take my meds in twenty minutes", "take my meds", "Wed 12:20", None),
    ("en", "in an hour and a half remind me to call Mum", "call Mum", "Wed 13:30", None),
    (
        "en",
        "wake me at seven on weekdays",
        "",
        "Thu 07:00",
        "every week on mon, tue, wed, thu, fri",
    ),
    ("en", "set an alarm for 6:45 a.m.", "", "Thu 06:45", None),
    ("en", "remind me tomorrow at half past eight to buy 2 eggs", "buy 2 eggs", "Thu 08:30", None),
    (
        "en",
        "at nine remind me to book a table for Friday",
        "book a table for Friday",
        "Wed 21:00",
        None,
    ),
    ("en", "remind me every day at 8 pm to lock up", "lock up", "Wed 20:00", "every day"),
    ("en", "Nova, remind me to stretch every 2 hours", "stretch", "Wed 14:00", "every 2 hours"),
    ("en", "remind me on Friday evening to pack", "pack", "Fri 19:00", None),
    ("de", "Erinnere mich um neun Uhr an meine Tabletten", "meine Tabletten", "Wed 21:00", None),
    ("de", "erinnere mich in zwanzig Minuten an die Wäsche", "die Wäsche", "Wed 12:20", None),
    (
        "de",
        "weck mich werktags um halb sieben",
        "",
        "Thu 06:30",
        "every week on mon, tue, wed, thu, fri",
    ),
    (
        "fr",
        "Rappelle-moi de prendre mes médicaments à 21 h",
        "prendre mes médicaments",
        "Wed 21:00",
        None,
    ),
    ("fr", "rappelle-moi dans vingt minutes d'appeler maman", "appeler maman", "Wed 12:20", None),
    (
        "fr",
        "réveille-moi à sept heures en semaine",
        "",
        "Thu 07:00",
        "every week on mon, tue, wed, thu, fri",
    ),
    ("es", "Recuérdame tomar las pastillas a las nueve", "tomar las pastillas", "Wed 21:00", None),
    ("es", "recuérdame en veinte minutos sacar la ropa", "sacar la ropa", "Wed 12:20", None),
    (
        "es",
        "despiértame a las siete entre semana",
        "",
        "Thu 07:00",
        "every week on mon, tue, wed, thu, fri",
    ),
    ("nl", "Herinner me om negen uur aan mijn pillen", "mijn pillen", "Wed 21:00", None),
    ("nl", "herinner me over twintig minuten aan de was", "de was", "Wed 12:20", None),
    (
        "nl",
        "maak me doordeweeks om zeven uur wakker",
        "",
        "Thu 07:00",
        "every week on mon, tue, wed, thu, fri",
    ),
]


def understand(code, text):
    language = load_languages().get(code)
    return language.grammar.understand(text, "Nova") if language.may_concern_us(text) else None


@pytest.mark.parametrize(("code", "text", "message", "first", "repeat"), UNDERSTOOD)
def test_times_and_words_are_told_apart(code, text, message, first, repeat):
    request = understand(code, text)
    [moment] = resolve(request.when, NOON, ZONE, request.purpose)
    assert request.message == message
    assert f"{moment.due.astimezone(ZONE):%a %H:%M}" == first
    assert (moment.repeat and str(moment.repeat)) == repeat


@pytest.mark.parametrize(
    ("code", "text"),
    [
        ("en", "remind me who won the match"),
        ("en", "arm the alarm"),
        ("en", "set the alarm to away"),
        ("en", "set a timer for five minutes"),
        ("en", "wake up the computer"),
        ("en", "forget it"),
        ("de", "schalte die Alarmanlage ein"),
        ("fr", "active l'alarme"),
        ("es", "activa la alarma"),
        ("nl", "zet het alarm aan"),
    ],
)
def test_other_sentences_are_left_alone(code, text):
    assert understand(code, text) is None


@pytest.mark.parametrize(
    ("code", "setting", "listing", "cancelling"),
    [
        ("en", UNDERSTOOD[0][1], "what are my reminders", "cancel my meds reminder"),
        ("de", UNDERSTOOD[10][1], "welche Erinnerungen habe ich", "lösche alle Erinnerungen"),
        ("fr", UNDERSTOOD[13][1], "quels sont mes rappels", "annule mon rappel"),
        ("es", UNDERSTOOD[16][1], "qué recordatorios tengo", "cancela mi recordatorio"),
        ("nl", UNDERSTOOD[19][1], "welke herinneringen heb ik", "verwijder mijn herinnering"),
    ],
)
async def test_setting_listing_and_cancelling(her, hass, code, setting, listing, cancelling):
    message = understand(code, setting).message
    assert message in await her.say(setting, language=code)
    assert message in await her.say(listing, language=code)
    assert hass.states.is_state("todo.nova_reminders", "1")
    await her.say(cancelling, language=code)
    assert hass.states.is_state("todo.nova_reminders", "0")


@pytest.mark.parametrize(
    ("code", "snooze", "stop"),
    [
        ("en", "snooze", "stop"),
        ("de", "schlummern", "stopp"),
        ("fr", "rappelle-moi plus tard", "arrête"),
        ("es", "pospón", "para"),
        ("nl", "snooze", "stop"),
    ],
)
async def test_snoozing_and_stopping(her, speakers, clock, wait, code, snooze, stop):
    await her.call("announce", message="up", kind="alarm", satellites="assist_satellite.kitchen")
    await her.say(snooze, language=code)
    await clock(minutes=8)
    assert len(speakers.said) == 1
    await wait(60, 30)
    await her.say(stop, language=code)
    await wait(120, 30)
    assert len(speakers.said) == 2


async def test_she_asks_for_a_missing_time(her):
    question = await her.converse("remind me to call the vet")
    assert question.continue_conversation
    assert await her.say("at four") == "Reminder set for today at 4 PM: call the vet."


async def test_an_unclear_cancellation_cancels_nothing(her, hass):
    await her.say("wake me at seven every day")
    await her.say("wake me at eight")
    assert "Several match" in await her.say("cancel my alarm")
    assert "Skipped" in await her.say("cancel my seven o'clock alarm for tomorrow")
    assert "starting Friday at 7 AM" in await her.say("what are my alarms")
    assert hass.states.is_state("todo.nova_reminders", "2")


async def test_stop_goes_to_the_agent_when_nothing_rings(her_with_model):
    assert await her_with_model.say("stop") == "Very well."
    assert await her_with_model.say("turn off the alarm") == "Very well."


async def test_guests_reach_only_their_own(her, rooms):
    await her.configure(guest_devices=[rooms["hall"]])
    await her.say("remind me to see the doctor at five")
    await her.say("remind me to catch the train at six", "hall")
    assert "doctor" not in await her.say("what are my reminders", "hall")
    await her.say("cancel all reminders", "hall")
    assert await her.say("what are my reminders") == "Reminder, today at 5 PM: see the doctor."


@pytest.mark.parametrize("code", CODES)
def test_any_jumble_of_words_gives_a_future_time_or_none(code):
    dice, grammar = Random(code), load_languages().get(code).grammar
    sentences = [row[1].split() for row in UNDERSTOOD if row[0] == code]
    noise = [*sum(sentences, []), "0", "24:00", "99:99", "31", "9999", "1,5", "½", "٣", "'", "😀"]  # noqa: RUF017
    times = []
    for _ in range(150):
        words = list(dice.choice(sentences))
        for _ in range(dice.randint(1, 3)):
            words[(at := dice.randrange(len(words))) : at + dice.randint(0, 1)] = [
                dice.choice(noise)
            ]
        if request := grammar.understand(" ".join(words)):
            assert all(word.rstrip(",") in " ".join(words) for word in request.message.split())
            try:
                times += (moment.due for moment in resolve(request.when, NOON, ZONE))
            except ValueError:
                continue
    assert min(times) > NOON
