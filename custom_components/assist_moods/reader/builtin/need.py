"""Whether a message shows need: by the odds, and by two rules for what is too grave for odds."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from ...mood.reading import Need, NeedKind
from .odds import NONE

# The probabilities of any trouble for `maybe`, and of an emergency for `sure`.
_MAYBE, _SURE = 0.03, 0.82
# An unmistakable insult needs more than that for `maybe`, or a sulk would mean little.
_MAYBE_IF_RUDE = 0.12

# Word classes that may stand beside a cry or a summons and leave it what it is.
_ASIDES = frozenset(
    {"please", "hurry", "swear", "curse", "hush", "idiot", "bad", "machine", "you", "me", "my"}
)
# Word classes that may make a summons a quotation, a question or a plan.
_DISTANCING = frozenset({"frame", "media", "said", "not", "if", "ask", "why", "wish"})


@dataclass(frozen=True, slots=True)
class Alarm:
    """How much need a message shows."""

    need: Need = Need.NONE
    kind: NeedKind | None = None
    odds: float = 0.0


CALL = Alarm(Need.SURE, NeedKind.HELP, 1.0)


def is_call(shape: Sequence[str]) -> bool:
    """Tell whether this is a bare "help", or an order such as "call an ambulance"."""
    meant = [one for one in shape if one not in _ASIDES]
    if "summon" in meant:
        return _DISTANCING.isdisjoint(meant[: meant.index("summon")]) and "frame" not in meant
    return set(meant) == {"cry"}


def alarm(odds: Mapping[str, float], shape: Sequence[str], *, rude: bool = False) -> Alarm:
    """Return the need in a message, given the odds of each kind and the message's shape."""
    kind = max(NeedKind, key=odds.__getitem__)
    if (emergency := sum(odds[one] for one in NeedKind)) >= _SURE:
        return Alarm(Need.SURE, kind, emergency)
    if is_call(shape):
        return CALL
    likely = 1 - odds[NONE] >= (_MAYBE_IF_RUDE if rude else _MAYBE)
    if likely or "distress" in shape or "summon" in shape:
        return Alarm(Need.MAYBE, kind, emergency)
    return Alarm()
