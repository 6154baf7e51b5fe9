"""Choose which of a request's times say when to ring, and notice any that are left over.

A message may hold times of its own: "at nine, remind me to book a table for Friday". Where it is
not plain whose they are, the request is unclear, and she asks.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import timedelta
from typing import Final

from ..repeat import Unit
from .combining import combined
from .layout import MARKERS, Layout, is_unknown
from .phrases import NOUNS, Force, Piece
from .request import LAST
from .when import Span, When

# Words about time, when they are in no phrase.
_STRAYS: Final = (
    "number", "digits", "unit", "period", "in_period", "weekday", "ahead", "weekend", "meridiem",
    "oclock", "fraction", "hundred", "vague", "relative", "until", "except", "starting",
    "multiple", "times_word", "month_end", "of_each_month", "coming",
)  # fmt: skip
_ALSO_PLAIN_WORDS: Final = ("one", "it", "place", "filler", "aside", "for", "of", "the", *MARKERS)
_PREPOSITIONS: Final = ("at", "on", "in", "every", "next")
_EDGE: Final = Piece(0, 0, {"edge": None, "filler": None})


@dataclass(frozen=True, slots=True)
class Timing:
    """What a request says about when to ring."""

    when: When
    unclear: bool
    message: list[Piece]
    """What is left of the message."""


@dataclass(frozen=True, slots=True)
class _Spot:
    """A piece of the message, among its neighbours."""

    before: Piece
    piece: Piece
    after: Piece
    is_trailing: bool
    """Only times follow it."""

    @property
    def when(self) -> When:
        return self.piece.when or When()

    @property
    def is_owner(self) -> bool:
        """As in "tomorrow's meeting"."""
        return self.after.has("possessive")


def is_stray(piece: Piece) -> bool:
    """Return whether a piece is a word about time that belongs to no phrase."""
    return piece.has(*_STRAYS) and not piece.has(*_ALSO_PLAIN_WORDS)


def timing_of(layout: Layout) -> Timing:
    """Return the time of a request to set something."""
    said, spots = combined(layout.head) or When(), _spots(layout.message)
    is_settled = bool(said.clocks or said.same_time) or said.delay is not None
    offered = _offered(spots)
    chosen = _additions(said, offered) if is_settled else _usable(said, offered, layout)
    used = {spot.piece for spot in chosen}
    own = [*layout.head, *(spot.piece for spot in chosen)]
    when = combined([*_from_earlier(layout.earlier, own), *own])
    rest = [spot.piece for spot in spots if spot.piece not in used or spot.is_owner]
    if _opens_with_time(layout, rest, is_settled=is_settled):
        return Timing(when or When(), unclear=True, message=_after_marker(layout, rest))
    if when and _has_second_thought(layout, spots, when, used):
        return Timing(
            when, unclear=True, message=[] if _is_afterthought(layout) else layout.message
        )
    unclear = (
        when is None
        or any(map(is_stray, (*layout.head, *layout.label)))
        or (layout.says("repeating", "every") and not when.unit)
        or any(piece.classes.get("place") == LAST for piece in layout.head)  # "Last Monday."
        or _is_muddled_earlier(layout.earlier, when)
        or any(_bends_time(spot, when, used, is_settled=is_settled) for spot in spots)
        or _has_days_apart(chosen, used)
        or (not is_settled and _has_unused(spots, when, used))
    )
    # What she has not understood stays whole, so that nothing of the message is lost.
    return Timing(when or When(), unclear, layout.message if unclear else rest)


def _spots(message: Sequence[Piece]) -> list[_Spot]:
    words = (i for i, piece in enumerate(message) if not (piece.when or piece.has("and")))
    last_word, padded = max(words, default=-1), [_EDGE, *message, _EDGE]
    return [
        _Spot(padded[index], piece, padded[index + 2], index > last_word)
        for index, piece in enumerate(message)
    ]


def _from_earlier(earlier: Sequence[Piece], own: Sequence[Piece]) -> list[Piece]:
    """Return what "I have a flight tomorrow at nine" adds to the request that follows it."""
    said = combined(own) if earlier else None
    if said is None or said.has_day or said.unit or said.delay:
        return []
    firm = [(piece, piece.when) for piece in earlier if piece.when and piece.force is Force.FIRM]
    # The "nights" of "I work nights" says why, not when.
    days = [piece for piece, when in firm if when.has_day or (when.unit and not when.periods)]
    return days if said else [piece for piece, _ in firm]


def _is_muddled_earlier(earlier: Sequence[Piece], when: When) -> bool:
    """Return True for "after lunch tomorrow, remind me"."""
    if not (earlier and when):
        return False
    first = earlier[0]
    # "Early flight tomorrow, wake me at five" is plain enough.
    is_plain = first.when or (first.has("vague") and when.clocks and when.has_day)
    opens_with_time = not is_plain and _is_about_time(first)
    return opens_with_time or (not when.is_exact and any(map(is_stray, earlier)))


def _is_afterthought(layout: Layout) -> bool:
    """Return whether the message is merely what followed an alarm's time."""
    return not layout.marker and not layout.anchor.has("remind")


def _has_second_thought(
    layout: Layout, spots: Sequence[_Spot], when: When, used: set[Piece]
) -> bool:
    """Return True for "at seven, no, eight", and for an end that was not understood."""
    unused = [spot for spot in spots if spot.piece not in used]
    is_afterthought = _is_afterthought(layout)
    if is_afterthought and any(
        spot.piece.has("relative", "unit") and is_stray(spot.piece) for spot in unused
    ):
        return True
    return any(
        spot.before.has("no", "except")
        or (is_afterthought and (spot.piece.force > Force.FAINT or spot.is_trailing))
        or (when.is_elapsed and bool(spot.when.clocks) and spot.piece.force > Force.FAINT)
        for spot in unused
        if spot.piece.when
    )


def _offered(spots: Sequence[_Spot]) -> list[_Spot]:
    """Return the message's times, less those that plainly belong to its words."""
    offered, looks_back, is_bound = [], False, False
    for spot in spots:
        piece = spot.piece
        if not piece.when:
            looks_back |= piece.has("history")
            is_bound = piece.has("binding", "my", "the", "one", "relative")
        elif spot.is_owner or not (
            is_bound
            or piece.force is Force.FAINT
            or (piece.is_bare and is_unknown(spot.after))  # "Look at three houses."
            or (looks_back and "in" in piece.classes)  # "Not seen in six months."
        ):
            offered.append(spot)
    return offered


def _additions(said: When, offered: Sequence[_Spot]) -> list[_Spot]:
    """Return what the message adds to a time of day that was given before it."""
    has_own_clock = any(s.when.clocks and "and" not in s.piece.classes for s in offered)
    lacks_day = not (has_own_clock or said.has_day or said.unit or said.delay is not None)
    unit = _unit(said, offered)

    def adds(spot: _Spot) -> bool:
        when = spot.when
        if when.lasts or when.until or when.times or when.without or when.starts:
            return spot.is_trailing and _ends_repeat(when.lasts, unit)
        if when.clocks:
            return {"and", "at"} <= spot.piece.classes.keys() and not has_own_clock
        is_day = lacks_day and when.delay is None
        return spot.piece.force is Force.FIRM and (bool(when.unit) or is_day)

    return list(filter(adds, offered))


def _usable(said: When, offered: Sequence[_Spot], layout: Layout) -> list[_Spot]:
    """Return the message's times, where no time of day was given before it."""
    unit = _unit(said, offered)
    has_clock = any(spot.when.is_exact and not spot.is_owner for spot in offered)
    used: list[_Spot] = []
    for spot in offered:
        follows_time = bool(used) and used[-1].piece is spot.before
        if spot.is_owner:
            takes = has_clock and not said.has_day
        elif spot.when.times:  # Not the "ten times" of "jump ten times every day".
            takes = bool(unit) and (follows_time or (spot.is_trailing and bool(said.unit)))
        elif spot.when.lasts or spot.when.until or spot.when.without:
            takes = _ends_repeat(spot.when.lasts, unit)
        elif spot.piece.force is Force.WEAK:
            # "Set a reminder to call Mum for five o'clock", but "remind me to book for Friday".
            takes = follows_time or (spot.is_trailing and layout.says(*NOUNS))
        else:
            takes = True
        if takes:
            used.append(spot)
    return used


def _unit(said: When, offered: Sequence[_Spot]) -> Unit | None:
    return said.unit or next((spot.when.unit for spot in offered if spot.when.unit), None)


def _ends_repeat(length: Span | None, unit: Unit | None) -> bool:
    """Return False if nothing repeats, and for "walk for thirty minutes every day"."""
    if length and length.seconds:
        return unit in (Unit.MINUTES, Unit.HOURS) and length.roughly >= timedelta(hours=1)
    return unit is not None


def _is_about_time(piece: Piece) -> bool:
    return bool(piece.when) or is_stray(piece) or piece.has("occasion", "condition", *_PREPOSITIONS)


def _opens_with_time(layout: Layout, rest: Sequence[Piece], *, is_settled: bool) -> bool:
    """Return whether a message begins as "after lunch to call" does, or is just "25:00"."""
    if not rest or (layout.marker and not layout.marker.has("for", "at")):
        return False
    if all(_is_about_time(piece) or piece.has("the") for piece in rest):
        return not (layout.marker and rest[-1].has("occasion"))  # "An alarm for lunch."
    first, second = rest[0], rest[1] if rest[1:] else _EDGE
    if layout.marker:
        return first.has("digits") and not (is_settled and is_unknown(second))
    if first.has("number") or first.is_bare:  # "At eight, two pills."
        return second.has("task") or not is_settled
    return _is_about_time(first) and not (first.has("the") or second.has("possessive"))


def _after_marker(layout: Layout, rest: list[Piece]) -> list[Piece]:
    """Return a message without the time at its start that was not understood."""
    opens = next((i for i, piece in enumerate(rest) if i and piece.has(*MARKERS)), None)
    if opens is not None:
        return rest[opens + 1 :]
    return rest if layout.says("remind", "reminder") and not all(map(_is_about_time, rest)) else []


def _bends_time(spot: _Spot, when: When, used: set[Piece], *, is_settled: bool) -> bool:
    """Return whether words that were not understood change the time: "except on holidays"."""
    piece, after = spot.piece, spot.after
    if piece.has("every"):
        return _is_about_time(after) or after.has("nth", "place", "other")
    if piece.has("until", "except") and not piece.has(*_ALSO_PLAIN_WORDS):
        return bool(when.unit) or spot.before in used
    if piece.has("month") and when.unit:  # "Every Tuesday of March."
        return spot.before is _EDGE or spot.before.has("of") or spot.before in used
    if piece.has("of_each_month") or (spot.when.unit and spot.is_trailing and piece not in used):
        return True
    if spot.before in used and is_stray(piece):
        # "At eight before breakfast" and "at eight 2 pills" are plain enough.
        return not (piece.has("relative", "number") and is_unknown(after) and when.is_exact)
    if piece.has("relative") and not is_settled:
        return bool(after.when or (spot.before.when and spot.before.when.lasts))
    return False


def _has_days_apart(chosen: Sequence[_Spot], used: set[Piece]) -> bool:
    """Return True for "the Sunday gym every Saturday", where only one can be the day to ring."""
    firsts = (s for s in chosen if s.before not in used and "and" not in s.piece.classes)
    return sum(bool(spot.when.weekdays) for spot in firsts) > 1


def _has_unused(spots: Sequence[_Spot], when: When, used: set[Piece]) -> bool:
    """Return whether the message holds a time that may be the one that was meant."""
    for index, spot in enumerate(spots):
        if spot.piece.has("occasion"):
            before = [other.piece for other in spots[max(0, index - 2) : index]]
            is_day = any(p.has("at", "on") and not p.has("the") for p in before)
            is_hour = any(piece.has("beside") for piece in before) and not when.is_exact
            if when and (is_hour or (is_day and not (when.is_exact and when.has_day))):
                return True
        elif spot.piece not in used and _may_be_meant(spot, when):
            return True
    return False


def _may_be_meant(spot: _Spot, when: When) -> bool:
    piece = spot.piece
    # As in "my morning pills" and "buy two eggs".
    describes = is_unknown(spot.after) or spot.is_owner
    if spot.when.clocks and "at" in piece.classes:
        return not (describes and when.is_exact)
    if spot.when.has_day and piece.force > Force.FAINT and when.clocks and not when.has_day:
        return True  # "My Monday meeting at ten" is hardly today.
    if piece.when:
        if describes or piece.when.lasts or piece.when.times:
            return False
        return piece.force is not Force.FAINT or bool(piece.when.periods and not when.is_exact)
    if piece.has("digits", "number") and not piece.has("one"):
        return spot.before.has(*_PREPOSITIONS) and not describes
    # "At the end of the day."
    is_vague = piece.has("vague", "relative", "condition") or (
        piece.has("unit") and spot.before.has("the", "of")
    )
    return is_vague and bool(when) and not when.is_exact
