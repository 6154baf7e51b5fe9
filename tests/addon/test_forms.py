"""Signs, prices, times and ordinals are said as a person says them."""

# ruff: noqa: RUF001 (signs that look like ASCII are the point)

import random

from moods_voice.text.forms import hide_inner_stops, spoken_form
import pytest

from devtools.bench._voice_client import say

from .toys import write_voice

SAID = {
    "en": {
        "-3 °C or −1°F": "minus three degrees Celsius or minus one degree Fahrenheit",
        "$49.95": "forty-nine dollars and ninety-five cents",
        "$1, £0.01 or 5.50€": "one dollar, one penny or five euros and fifty cents",
        "$1,200.00": "one thousand two hundred dollars",
        "$1.5 million or $5k": "1.5 million dollars or five thousand dollars",
        "-$5, $2-$3": "minus five dollars, two dollars to three dollars",
        "$0.125/kWh": "0.125 dollars per kWh",
        "$5 100 times": "five dollars 100 times",
        "8:00, 8:05, 14:30": "eight o'clock, eight oh five, fourteen thirty",
        "7am or 8:00 p.m. today": "seven A-M or eight P-M today",
        "8:00-9:30": "eight o'clock to nine thirty",
        "June 3, 2026-06-21": "June third, June twenty-first, 2026",
        "Sept. 3, for C$4": "September third, for four dollars",
        "on 2 May": "on the second of May",
    },
    "de": {
        "-1 °C, 21.5 °C": "minus ein Grad Celsius, 21,5 Grad Celsius",
        "49,95 €": "neunundvierzig Euro fünfundneunzig",
        "1 €, 0,30 €, 5,- €": "ein Euro, dreißig Cent, fünf Euro",
        "1.200 € oder 1,799 €": "eintausendzweihundert Euro oder 1,799 Euro",
        "8:00 Uhr, 1:05, 8.30 Uhr": "acht Uhr, ein Uhr fünf, acht Uhr dreißig",
        "am 3. Juni": "am dritten Juni",
        "der 3. Stock, in der 2. Reihe": "der dritte Stock, in der zweiten Reihe",
        "Montag, 1. Mai": "Montag, erster Mai",
        "vom 1. bis 7. Mai": "vom ersten bis siebten Mai",
        "vom 3.-5. Juni": "vom dritten bis fünften Juni",
        "am 03.06.2026": "am dritten Juni 2026",
        "Heute ist der 3.": "Heute ist der dritte.",
    },
    "fr": {
        "-3 °C": "moins trois degrés Celsius",
        "49,95 €": "quarante-neuf euros quatre-vingt-quinze",
        "1 200 €, 1 £": "mille deux cents euros, une livre",
        "2 millions €": "2 millions d'euros",
        "8:00, 1h05, 0 h 15": "huit heures, une heure cinq, minuit quinze",
        "le 2nd": "le deuxième",
        "le 1 mai, la 1re, le 2e": "le premier mai, la première, le deuxième",
    },
    "es": {
        "-3 °C, 21 ºC": "menos tres grados Celsius, veintiún grados Celsius",
        "49,95 €": "cuarenta y nueve euros con noventa y cinco céntimos",
        "las 8:00, la 1:30": "las ocho, la una y treinta",
        "las 9:15 p. m.": "las nueve y quince de la noche.",
        "1.º, 3.ª, 3er": "primero, tercera, tercer",
    },
    "nl": {
        "-3 °C": "min drie graden Celsius",
        "€ 49,95 of € 1": "negenenveertig euro vijfennegentig of één euro",
        "8:00 uur, 8.30 uur": "acht uur, acht uur dertig",
        "de 3e, de 8ste": "de derde, de achtste",
    },
    "pl": {"jest -3 °C": "jest minus 3 °C"},
    "ru": {"−3": "минус 3"},
}
KEPT = "5-10, 3 - 2, COVID-19, 555-1234, 16:9, 192.168.1.5:80, 2 amps, 21.5 %, [[-3 8:00]]. 21."


@pytest.mark.parametrize("language", SAID)
def test_written_forms_become_words(language):
    assert {text: spoken_form(text, language) for text in SAID[language]} == SAID[language]


@pytest.mark.parametrize("language", [*SAID, "unheard-of"])
def test_what_only_looks_like_one_is_left(language):
    assert spoken_form(KEPT, language) == KEPT


@pytest.mark.parametrize("language", SAID)
def test_no_jumble_of_signs_and_figures_fails(language):
    rng = random.Random(0)
    bits = [*"$€¥-−.,: /h°ºk0159٣", "000", "9" * 12, "am ", "Euro", "EUR", " million", "e", "pm"]
    for _ in range(1000):
        text = "".join(rng.choices(bits, k=rng.randint(1, 9))) + " end"
        assert spoken_form(text, language).endswith("end"), text
        assert len(hide_inner_stops(text, language)) == len(text)


def test_the_server_says_them_in_the_voices_language(start, data):
    write_voice(data, "chor", espeak={"voice": "de"})
    server = start()
    written, said = (
        say(server.port, text, voice={"name": "chor"}).clip
        for text in ("Am 3. Juni um 8:00.", "Am dritten Juni um acht Uhr.")
    )
    assert written == said
