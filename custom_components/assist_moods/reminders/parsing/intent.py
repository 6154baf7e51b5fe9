"""Tell from a request's own words whether it is ours, and what it asks for."""

from ..reminder import Kind
from .layout import COMMANDS, Layout, is_unknown
from .phrases import NOUNS, Piece
from .request import Command


def is_other_talk(layout: Layout) -> bool:
    """Return whether it is ordinary talk, or about a timer, a list or the burglar alarm."""
    own = [*layout.head, *layout.label]
    # "Delete the buy milk reminder" is ours, and "a friendly reminder" is not.
    is_named = layout.anchor.has("reminder") and layout.says("remove", "skip", "change")
    if _any(layout.head if is_named else own, "foreign", "talk") or _follows_other_talk(layout):
        return True
    if not layout.anchor.has(*NOUNS):
        return False
    # Once there is a time, what she is to say may be about anything.
    marker, pieces = layout.marker, (*layout.head, *layout.message)
    is_timed = any(piece.when for piece in (pieces if marker and marker.has("task") else own))
    is_free = (marker and is_timed) or (layout.anchor.has("reminder") and layout.says("set", "new"))
    rest = [] if is_free else layout.message
    if not marker and _any(rest, "foreign", "talk"):
        return True
    return not layout.anchor.has("reminder") and _any([*own, *rest], "security", "foreign")


def _follows_other_talk(layout: Layout) -> bool:
    if not (earlier := layout.earlier):
        return False
    # "Turn off the lights and wake me at seven" is for an agent that can do both.
    if _any(earlier[:3], *COMMANDS) and (layout.head[0].has("and") or _any(earlier, "foreign")):
        return True
    return earlier[-1].has("talk") and not layout.says("polite", "courtesy")


def is_our_alert(layout: Layout) -> bool:
    """Return whether an "alert" is one to ring, rather than one about the weather."""
    return layout.is_exact or (layout.anchor.has("reminder") and layout.says("my", "set", "remove"))


def asks_what_is_set(layout: Layout) -> bool:
    """Return True for "when will you wake me?" and "what did I ask you to remind me of?"."""
    if not layout.says("me", "rise") or layout.anchor.has("notify"):
        return False
    if layout.says("asks"):
        is_timed = layout.is_exact or any(p.when and p.when.is_exact for p in layout.message)
        return not (is_timed and any(map(is_unknown, layout.message)))
    return (
        _any(layout.earlier[:1], "asks")
        and not layout.is_exact
        and all(p.when for p in layout.message)
    )


def is_snooze(layout: Layout) -> bool:
    """Return whether it asks for a snooze, or for the end of one."""
    if layout.says("postpone") and layout.says("off"):  # "Stel de wekker uit."
        return True
    return layout.anchor.has("snooze") or (layout.says("snooze") and not layout.says("set"))


def command_of(layout: Layout) -> Command | None:
    """Return what a request with a noun, such as "alarm", asks for."""
    if layout.says("not"):
        # "Morgen keinen Wecker."
        is_curt = all(p.when or p.has("not", "courtesy", "aside", *NOUNS) for p in layout.head)
        is_curt &= any(piece.when for piece in layout.head) and not layout.message
        # "Set an alarm for seven, no alarm on Sunday" asks for two things.
        is_mixed = layout.head[0].has("set") and layout.says("one") and layout.is_exact
        return Command.CANCEL if (is_curt or layout.says("wish")) and not is_mixed else None
    if _is_question(layout):
        return Command.LIST
    if _is_cancelling(layout):
        return Command.CANCEL
    is_shifted = layout.says("my", "the") and _any([*layout.head, *layout.message], "shift")
    if layout.says("change") or (is_shifted and not layout.marker):
        return Command.MOVE
    return Command.SET if layout.says("set", "enable") else _without_verb(layout)


def _is_cancelling(layout: Layout) -> bool:
    if layout.says("no") and layout.says("set") and layout.says("one"):
        return False  # "Never mind, set an alarm."
    if layout.says("remove", "skip"):
        return True
    if layout.says("set"):
        return layout.says("off") and not layout.says("one", "new")
    if all(p.has("goes_off") for p in layout.head if p.has("off")) and layout.says("goes_off"):
        # "De wekker van zeven uur" says which one, and "om zeven uur" when it is to ring.
        return not any(p.when and "of" not in p.classes for p in layout.head)
    # "Para la alarma" silences it, but "okay" does not in "okay, alarm at six".
    first = layout.head[0]
    return layout.says("off") or (first.has("hush") and not first.has("yes", "courtesy"))


def _is_question(layout: Layout) -> bool:
    before = [piece for piece in layout.head if piece.start < layout.anchor.start]
    verbs = [p for p in layout.head if p.has(*COMMANDS) or (p.has("asks") and p in before)]
    if all(p.has("state") and p not in before for p in verbs):  # "Le réveil est programmé ?"
        return bool(verbs) or layout.says("asks_when")
    # "Give me" shows the alarms, but sets an alarm.
    if verbs[0].has("set") and layout.says("one") and not layout.anchor.has("plural"):
        return False
    return verbs[0].has("asks", "show") or _any(before, "show", "asks_when", "countdown")


def _without_verb(layout: Layout) -> Command | None:
    """Read "alarm at six", "my reminders" and "new reminder"."""
    is_timed = any(piece.when for piece in (*layout.head, *layout.message))
    if layout.says("state") and not (layout.noise > 1 or layout.label):
        return Command.LIST
    # The verb may be among the words that she does not know: "den Wecker um sieben killen".
    if layout.says("take") or (layout.says("the", "my") and layout.message and not layout.marker):
        return None
    if layout.noise:  # Whatever the verb, "an alarm at six" is a new one.
        return (
            Command.SET
            if layout.is_exact and layout.says("one") and not layout.says("the")
            else None
        )
    if layout.message and not layout.marker and not is_timed:
        return None
    if (layout.anchor.has("plural") and not layout.is_exact) or (
        layout.says("my", "place", "next") and not is_timed
    ):
        return None if layout.message else Command.LIST
    if is_timed or (layout.anchor.has("reminder") and (layout.marker or not layout.label)):
        return Command.SET
    return Command.SET if layout.says("one", "new") and not layout.label else None


def kind_of(layout: Layout) -> Kind | None:
    """Return what it is about, or None for "alarms and reminders"."""
    nouns = [piece for piece in layout.head if piece.has(*NOUNS) and not piece.has("timed_only")]
    nouns = nouns or [layout.anchor]
    are_alarms = {piece.has("alarm", "alarm_clock", "wake", "rise") for piece in nouns}
    if len(are_alarms) > 1 and layout.says("and"):
        return None
    return Kind.ALARM if any(are_alarms) else Kind.REMINDER


def may_be_the_house(layout: Layout) -> bool:
    """Return whether "the alarm" may be the burglar alarm."""
    is_one = layout.anchor.has("alarm") and not layout.anchor.has("plural")
    return is_one and not layout.says("one", "new", "wake")


def _any(pieces: list[Piece], *names: str) -> bool:
    return any(piece.has(*names) for piece in pieces)
