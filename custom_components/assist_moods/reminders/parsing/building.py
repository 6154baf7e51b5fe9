"""Build the request for each kind of sentence, once its parts are known."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import pairwise
from typing import Final

from ..reminder import Kind
from .clock import DAWN, Period
from .combining import combined
from .intent import kind_of, may_be_the_house
from .layout import COMMANDS, Layout, is_unknown
from .phrases import NOUNS, Force, Piece
from .quoting import PADDING, search_words, verbatim
from .request import Answer, Command, Request
from .timing import Timing, is_stray, timing_of
from .when import When

_MOST_UNKNOWN_IN_A_TIME: Final = 2
_RING_WORDS: Final = ("hush", "off", "doze", "again", "more", "set", "my", "for", "no", *PADDING)


def said_to_a_ring(pieces: Sequence[Piece]) -> Request | None:
    """Understand "enough", "later" and "five more minutes"."""
    words = [piece for piece in pieces if not piece.when]
    if not all(piece.has(*_RING_WORDS) for piece in words):
        return None
    # The "af" of "ga nog een keer af" turns nothing off.
    is_again = any(piece.has("again", "postpone") for piece in words)
    says_off = any(p.has("off") and not (is_again and p.has("particle")) for p in words)
    when = combined(pieces)
    if when is None or (when and (when.delay is None or says_off)):
        return None
    is_dozing = any(piece.has("doze") for piece in words) and not says_off
    if when or is_dozing or any(piece.has("again") and piece.has("vague") for piece in words):
        return Request(command=Command.SNOOZE, when=when, shared=True, implied=True)
    if says_off or any(piece.has("hush") for piece in words):
        return Request(command=Command.STOP, shared=True, implied=True)
    return None


def snoozing(layout: Layout) -> Request | None:
    """Understand "snooze for ten minutes" and "cancel the snooze"."""
    is_noisy = any(is_unknown(piece) and not piece.has("doze") for piece in layout.head)
    if is_noisy or layout.message or layout.earlier or layout.says("asks", "show"):
        return None
    if layout.says("remove", "off", "not") and not layout.says("postpone"):
        return Request(command=Command.CANCEL_SNOOZE)
    when = combined(layout.head)
    unclear = when is None or any(map(is_stray, layout.head))
    when = when or When()
    kind = kind_of(layout) if layout.says(*NOUNS) else None
    return Request(command=Command.SNOOZE, kind=kind, when=when.until or when, unclear=unclear)


def setting_by_verb(text: str, layout: Layout, timing: Timing) -> Request:
    """Understand "remind me", "remind Tom" and "wake me"."""
    # "I must be up at five, set an alarm" has no message either.
    is_pronoun = all(piece.has("it", "again", "vague") for piece in timing.message) or (
        layout.anchor.has("rise") and not any(map(is_unknown, timing.message))
    )
    message = "" if is_pronoun else verbatim(text, layout.message, timing.message)
    if layout.label:
        message = ", ".join(filter(None, (verbatim(text, layout.label), message)))
    elif is_pronoun and layout.anchor.has("remind"):
        message = verbatim(text, layout.earlier)  # "I must call Bob, remind me at five."
    is_again = layout.says("again") or any(piece.has("again", "it") for piece in layout.message)
    is_soon = timing.when.delay is not None or (is_again and not timing.when.has_day)
    may_snooze = is_soon and not (message or timing.when.unit)
    return replace(_setting(layout, timing, message), may_snooze=may_snooze)


def setting_by_noun(text: str, layout: Layout) -> Request | None:
    """Understand "set an alarm" and "tablets reminder for nine"."""
    timing, is_house = timing_of(layout), may_be_the_house(layout)
    is_timed = bool(timing.when) or timing.unclear
    if not is_timed:
        is_compound = bool(layout.message) and not layout.marker  # "Set the alarm sound."
        is_arming = is_house and layout.says("enable") and not layout.says("my")
        if is_arming or (is_compound and not layout.anchor.has("reminder")):
            return None
        if layout.noise and not layout.says("one"):
            return None
    message = verbatim(text, layout.message, timing.message) or verbatim(text, layout.label)
    return replace(
        _setting(layout, timing, message),
        shared=is_house and (layout.says("enable") or (layout.says("the") and not is_timed)),
        implied=not layout.says(*COMMANDS),
    )


def _setting(layout: Layout, timing: Timing, message: str) -> Request:
    return Request(
        command=Command.SET,
        kind=kind_of(layout) or Kind.ALARM,
        when=_after_nap(layout, timing.when),
        message=message,
        unclear=timing.unclear,
        waking=layout.says("wake", "rise", "alarm_clock"),
        insist=layout.says("insist"),
    )


def _after_nap(layout: Layout, when: When) -> When:
    """Read the "four" of "wake me from my nap at four" as in the afternoon."""
    is_nap = any(
        p.has("nap") for p in (*layout.earlier, *layout.head, *layout.label, *layout.message)
    )
    is_open = all(clock.period is None and clock.hour <= DAWN for clock in when.clocks)
    if is_nap and is_open and when.clocks and not when.periods:
        return replace(when, periods=(Period.AFTERNOON,))
    return when


def about_the_list(text: str, layout: Layout, command: Command) -> Request | None:
    """Understand a request to list, cancel or move those that are set."""
    rest = [*layout.label, *layout.message]
    times = [p for p in layout.head if p.when] + [
        p for p in rest if p.when and p.force > Force.FAINT
    ]
    if command is Command.CANCEL and not (times or rest):  # "I'm off tomorrow, so no alarm."
        times = [p for p in layout.earlier if p.when and p.when.days_ahead]
    when = combined(times)
    is_switch = layout.says("disable") or not layout.says("remove", "skip", "not")
    is_switch &= command is Command.CANCEL
    if is_switch and _is_for_a_device(layout, when):
        return None
    if command is Command.LIST and not layout.marker:
        rest = layout.label
    is_plural = layout.anchor.has("plural")
    return Request(
        command=command,
        kind=kind_of(layout),
        when=when or When(),
        message=search_words(text, [p for p in rest if p not in times and not is_stray(p)]),
        unclear=when is None or _narrows_further(layout, when),
        shared=may_be_the_house(layout)
        and not (when or layout.says("my", "asks_when", "countdown")),
        implied=not layout.says("asks", "not", *COMMANDS),
        everything=is_plural or layout.says("all", "series", "every"),
        place=_place(layout.head),
        just_once=layout.says("skip", "once") or (layout.says("next") and not is_plural) or None,
        switching=is_switch and not (when and when.has_day),
        countdown=layout.says("countdown"),
    )


def _is_for_a_device(layout: Layout, when: When | None) -> bool:
    """Return True for "turn off the alarm in ten minutes" and "turn off the alarm light"."""
    if when:
        return when.delay is not None and any("in" in p.classes for p in layout.head if p.when)
    return layout.anchor.has("alarm") and not layout.marker and any(map(is_unknown, layout.message))


def _narrows_further(layout: Layout, when: When) -> bool:
    """Return True for "all but the first", "after Friday" and "cancel it and set another"."""
    pieces = sorted((*layout.head, *layout.label, *layout.message), key=lambda piece: piece.start)
    return (
        any(
            is_stray(piece) and piece.has("relative", "except", "until", "digits", "number")
            for piece in pieces
        )
        or any((when.until, when.starts, when.without, when.lasts, when.delay))
        or any(left.has("and") and right.has("set") for left, right in pairwise(pieces))
    )


def _place(pieces: Sequence[Piece]) -> int | None:
    return next((piece.classes["place"] for piece in pieces if piece.has("place")), None)


def answering(text: str, pieces: list[Piece]) -> Answer:
    """Read a sentence as the answer to one of her questions."""
    opens = next((i for i, piece in enumerate(pieces[:-1]) if piece.has("task")), len(pieces))
    head, marker = pieces[:opens], next(iter(pieces[opens:]), None)
    layout = Layout(Piece(0, 0, {}), head, marker=marker, message=pieces[opens + 1 :])
    timing = timing_of(layout)
    unknown = [p for p in head if is_unknown(p) and not p.has("yes", "no", "once", "series")]
    is_vague = timing.unclear or layout.says("occasion")
    return Answer(
        when=timing.when,
        unclear=is_vague and sum(not is_stray(p) for p in unknown) <= _MOST_UNKNOWN_IN_A_TIME,
        message=verbatim(text, layout.message, timing.message),
        words=search_words(text, unknown),
        place=_place(head),
        everything=layout.says("all", "series"),
        just_once=layout.says("once", "skip", "next"),
        is_command=layout.says("enable", "show", "asks_when", "foreign")
        or bool(unknown and layout.says("set", "off", "asks")),
        yes=not unknown and layout.says("yes"),
        no=not unknown and layout.says("no"),
        cancel=not unknown and layout.says("remove", "hush", "off"),
    )
