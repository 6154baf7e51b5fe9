"""Each language's words for what is written as a sign."""

from dataclasses import dataclass


@dataclass(frozen=True, slots=True, kw_only=True)
class Language:
    """A noun is given as "singular/plural" if it has both, and after "f " if it is feminine."""

    code: str
    decimal_mark: str
    degree: str
    second: str
    """The unit of time."""
    to: str
    """Between the two ends of a range."""
    per: str
    conjunction: str
    currencies: dict[str, tuple[str, str]]
    """The unit and its hundredth."""
    price: str
    """With both whole units and hundredths."""
    millions: str
    """A pattern for the words that may follow the figure in a large price."""
    of: str = ""
    """Between millions and what they count."""
    months: str
    date: str
    abbreviations: dict[str, str]
    """Those whose full stop never ends a sentence."""


_ENGLISH = Language(
    code="en",
    decimal_mark=".",
    degree="degree/degrees",
    second="second/seconds",
    to="to",
    per="per",
    conjunction="and",
    currencies={
        "USD": ("dollar/dollars", "cent/cents"),
        "EUR": ("euro/euros", "cent/cents"),
        "GBP": ("pound/pounds", "penny/pence"),
        "CHF": ("franc/francs", "centime/centimes"),
        "JPY": ("yen", "sen"),
    },
    price="{units} and {hundredths}",
    millions="thousand|million|billion|trillion",
    months="January February March April May June July August September October November December",
    date="{month} {day}, {year}",
    abbreviations={"approx.": "approximately"},
)
_GERMAN = Language(
    code="de",
    decimal_mark=",",
    degree="Grad",
    second="f Sekunde/Sekunden",
    to="bis",
    per="pro",
    conjunction="und",
    currencies={
        "USD": ("Dollar", "Cent"),
        "EUR": ("Euro", "Cent"),
        "GBP": ("Pfund", "Penny/Pence"),
        "CHF": ("Franken", "Rappen"),
        "JPY": ("Yen", "Sen"),
    },
    price="{units} {figure}",
    millions="Million(?:en)?|Milliarden?",
    months="Januar Februar März April Mai Juni Juli August September Oktober November Dezember",
    date="{day}. {month} {year}",
    abbreviations={
        "z. B.": "zum Beispiel",
        "d. h.": "das heißt",
        "bzw.": "beziehungsweise",
        "ca.": "circa",
        "Nr.": "Nummer",
        "inkl.": "inklusive",
    },
)
_FRENCH = Language(
    code="fr",
    decimal_mark=",",
    degree="degré/degrés",
    second="f seconde/secondes",
    to="à",
    per="par",
    conjunction="et",
    currencies={
        "USD": ("dollar/dollars", "centime/centimes"),
        "EUR": ("euro/euros", "centime/centimes"),
        "GBP": ("f livre/livres", "penny/pence"),
        "CHF": ("franc/francs", "centime/centimes"),
        "JPY": ("yen/yens", "sen"),
    },
    price="{units} {figure}",
    millions="millions?|milliards?",
    of="de ",
    months="janvier février mars avril mai juin juillet août septembre octobre novembre décembre",
    date="{day} {month} {year}",
    abbreviations={"p. ex.": "par exemple", "env.": "environ"},
)
_SPANISH = Language(
    code="es",
    decimal_mark=",",
    degree="grado/grados",
    second="segundo/segundos",
    to="a",
    per="por",
    conjunction="y",
    currencies={
        "USD": ("dólar/dólares", "centavo/centavos"),
        "EUR": ("euro/euros", "céntimo/céntimos"),
        "GBP": ("f libra/libras", "penique/peniques"),
        "CHF": ("franco/francos", "céntimo/céntimos"),
        "JPY": ("yen/yenes", "sen"),
    },
    price="{units} con {hundredths}",
    millions="millón|millones",
    of="de ",
    months="enero febrero marzo abril mayo junio julio agosto septiembre octubre noviembre "
    "diciembre",
    date="{day} de {month} de {year}",
    abbreviations={"p. ej.": "por ejemplo", "Sra.": "señora", "Dra.": "doctora"},
)
_DUTCH = Language(
    code="nl",
    decimal_mark=",",
    degree="graad/graden",
    second="seconde/seconden",
    to="tot",
    per="per",
    conjunction="en",
    currencies={
        "USD": ("dollar", "cent"),
        "EUR": ("euro", "cent"),
        "GBP": ("pond", "penny/pence"),
        "CHF": ("frank", "centime"),
        "JPY": ("yen", "sen"),
    },
    price="{units} {figure}",
    millions="miljoen|miljard",
    months="januari februari maart april mei juni juli augustus september oktober november "
    "december",
    date="{day} {month} {year}",
    abbreviations={"bijv.": "bijvoorbeeld", "ca.": "circa", "nr.": "nummer"},
)

LANGUAGES = {each.code: each for each in (_ENGLISH, _GERMAN, _FRENCH, _SPANISH, _DUTCH)}
