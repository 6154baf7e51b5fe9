"""The topic of small talk, by the odds."""

from collections import defaultdict
from collections.abc import Mapping

from ...mood.reading import Reading
from .odds import NONE

# The probability that a family needs, and the share of it that a finer kind needs.
_FAMILY, _KIND = 0.4, 0.6
# From this probability of a request, there is no topic.
_REQUEST = 0.5
_TREATMENTS = frozenset({"insult", "apology", "compliment", "thanks"})


def topic(odds: Mapping[str, float], reading: Reading) -> str | None:
    """Return the topic. One that says how she is treated always agrees with the reading."""
    if reading.hostile or reading.amends:
        # Her reply is to the words' meaning for her, unless they come with a request.
        treatment = "insult" if reading.hostile else "apology"
        return treatment if odds[NONE] < 1 - _FAMILY / 2 else None
    if odds[NONE] >= _REQUEST:
        return None
    families: dict[str, float] = defaultdict(float)
    for answer, probability in odds.items():
        families[answer.partition(".")[0]] += probability
    del families[NONE]
    family = max(families, key=families.__getitem__)
    if family in _TREATMENTS:
        if not reading.rating:
            return None
        family = "thanks" if reading.thanks else "compliment"
    elif families[family] < _FAMILY:
        return None
    kind = max((one for one in odds if one.partition(".")[0] == family), key=odds.__getitem__)
    # An answer means nothing without its kind.
    return kind if family not in odds or odds[kind] >= _KIND * families[family] else family
