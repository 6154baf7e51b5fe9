"""Tell a request's own words ("please set a reminder to") from the message that it carries."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace
from itertools import pairwise, takewhile
import re
from typing import Final

from .phrases import NOUNS, Force, Piece

VERBS: Final = ("remind", "wake", "rise", "snooze")
COMMANDS: Final = ("set", "remove", "off", "skip", "show", "change", "enable")
MARKERS: Final = ("task", "topic", "called")
DETERMINERS: Final = ("my", "the", "one", "this", "all", "place", "next")
_ASIDES: Final = ("me", "courtesy", "aside", "again", "insist", "not")
_SMALL: Final = ("at", "in", "on", "for", "of", "and", "it", "possessive", "every", "number")
_KNOWN: Final = (
    *NOUNS, *VERBS, *COMMANDS, *MARKERS, *DETERMINERS, *_ASIDES, *_SMALL,
    "filler", "polite", "asks", "hush", "repeating", "notify", "state", "take", "hence", "in_list",
)  # fmt: skip
_BREAK: Final = re.compile(r"[,;:.!?]\s")
_LONGEST_NAME: Final = 3


@dataclass(slots=True)
class Layout:
    """The parts of a request."""

    anchor: Piece
    """The noun or verb that makes it ours: "alarm", "remind"."""
    head: list[Piece] = field(default_factory=list)
    """The request's own words, with the times that stand among them."""
    earlier: list[Piece] = field(default_factory=list)
    """A clause before the request: "I have a flight tomorrow, wake me at five"."""
    label: list[Piece] = field(default_factory=list)
    """The "gym" of "my gym alarm", or the "Tom" of "remind Tom"."""
    marker: Piece | None = None
    """The "to" or "about" that opens the message."""
    message: list[Piece] = field(default_factory=list)

    def says(self, *names: str) -> bool:
        """Return whether one of the request's own words is in one of these classes."""
        return any(piece.has(*names) for piece in self.head)

    @property
    def is_exact(self) -> bool:
        """Whether the request's own words give a time to the minute."""
        return any(piece.when and piece.when.is_exact for piece in self.head)

    @property
    def noise(self) -> int:
        """How many of the request's own words are unknown."""
        return sum(map(is_unknown, self.head))


def is_unknown(piece: Piece) -> bool:
    """Return whether a piece is neither a time nor one of the words that requests are made of."""
    return piece.when is None and not piece.has(*_KNOWN)


def lay_out(text: str, pieces: Sequence[Piece]) -> Layout | None:
    """Return the parts of a request, or None if nothing in it speaks of alarms or reminders."""
    pieces = list(_without_leaving(pieces))
    if (at := _anchor(pieces)) is None:
        return None
    layout = Layout(pieces[at])
    before, after = list(pieces[:at]), list(pieces[at + 1 :])
    if entry := _entry(before, layout.anchor):
        layout.head += (*before[: entry.start], *before[entry.stop :], layout.anchor)
        _after_noun(layout, after)
        layout.marker, layout.message = before[entry.stop], [*before[entry], *layout.message]
    elif layout.anchor.has(*NOUNS):
        _before_noun(layout, text, before)
        _after_noun(layout, after)
    else:
        _around_verb(layout, before, after)
    while layout.message and layout.message[-1].has("courtesy", "insist", "trailing"):
        layout.head.append(layout.message.pop())
    return layout


def _without_leaving(pieces: Sequence[Piece]) -> Iterator[Piece]:
    """Make a filler of the "uit" of "ik moet er om vijf uur uit", which turns nothing off."""
    is_bound = False
    for piece in pieces:
        is_bound = piece.has("must") or (is_bound and not piece.has(*NOUNS))
        is_leaving = is_bound and piece.has("particle") and piece.has("off", "remove")
        yield replace(piece, classes={"filler": None, "leaving": None}) if is_leaving else piece


def _anchor(pieces: Sequence[Piece]) -> int | None:
    for index, piece in enumerate(pieces):
        # "I mustn't forget, remind me."
        if piece.has("remind") and any(p.has("remind") for p in pieces[index + 1 : index + 2]):
            continue
        if piece.has(*NOUNS, *VERBS):
            return index
        if piece.has("notify") and _notifies(pieces, index):
            return index
    return None


def _notifies(pieces: Sequence[Piece], at: int) -> bool:
    """Return True for "tell me in ten minutes to stir", but not "tell me the weather at five"."""
    rest = (p for p in pieces[at + 1 :] if not (p.when or p.has(*_ASIDES)))
    if (then := next(rest, None)) is None or then.has("task", "notify_that"):
        return True
    # "Ping me at five" can mean nothing else, whatever it is about.
    is_timed = any(p.when and p.when.is_exact and p.start < then.start for p in pieces)
    return is_timed and not (pieces[at].has("show") or then.has("condition", *NOUNS, "one"))


def _before_noun(layout: Layout, text: str, before: list[Piece]) -> None:
    breaks = [
        index
        for index, (left, right) in enumerate(pairwise([*before, layout.anchor]), start=1)
        if _BREAK.search(text, left.end, right.start) or right.has("polite", "hence")
    ] or _unmarked_break(before)
    if breaks and any(map(_is_of_clause, before[: breaks[-1]])):
        layout.earlier, before = before[: breaks[-1]], before[breaks[-1] :]
    match before:
        case [*_, owner, word] if owner.has("my", "one") and word.has(*COMMANDS):
            if not word.has("filler"):  # The "book" of "set a book reminder" is no verb.
                before[-1] = replace(word, classes={})
    end = len(before)
    while end and (before[end - 1].when or before[end - 1].has("possessive")):
        end -= 1
    start = end
    while start and is_unknown(before[start - 1]):
        start -= 1
    if 0 < start < end and before[start - 1].has("place"):  # "My last train reminder."
        start -= 1
    layout.label = before[start:end]
    layout.head += (*before[:start], *before[end:], layout.anchor)


def _unmarked_break(before: Sequence[Piece]) -> list[int]:
    """Return where the request begins in "early flight tomorrow set an alarm", if anywhere."""
    verbs = [index for index, piece in enumerate(before) if piece.has("set", "remove", "show")]
    if not (verbs and verbs[-1]):
        return []
    last, verb = before[verbs[-1] - 1 : verbs[-1] + 1]
    opening = (piece for piece in before if not piece.has("courtesy", "polite"))
    is_question = next(opening, verb).has("asks", "show") and not before[0].has("must")
    if is_question and verb.has("filler", "state"):  # "Did my wife set an alarm?"
        return []
    return verbs[-1:] if last.when or _is_of_clause(last) else []


def _is_of_clause(piece: Piece) -> bool:
    """Return whether a word that stands before a request's verb belongs to another clause."""
    return is_unknown(piece) or piece.has("leaving", "off", "particle")


def _entry(before: Sequence[Piece], anchor: Piece) -> slice | None:
    """Return where the "buy milk" of "add buy milk to my reminders" stands."""
    match before:
        case [*words, link, owner] if link.has("in_list") and owner.has("my", "the"):
            verb = next((i for i, p in enumerate(words) if p.has(*COMMANDS, "take", "asks")), None)
            if verb is not None and anchor.has("reminder") and anchor.has("plural"):
                entry = slice(verb + 1, len(words))
                return entry if any(map(is_unknown, words[entry])) else None
    return None


def _after_noun(layout: Layout, after: list[Piece]) -> None:
    solid = ["filler", "hush", *_ASIDES, *NOUNS, *VERBS]
    if not layout.anchor.has("reminder"):
        solid += COMMANDS
    end = 0
    for index, piece in enumerate(after):
        following = after[index + 1 :]
        if _opens_message(piece, following) and not _goes_on(following):
            layout.head += after[:index]
            _take_message(layout, after[index:])
            break
        is_task = index > 0 and after[index - 1].when and _is_task(piece, following)
        if is_task or is_unknown(piece) or _is_of_message(piece, following):
            layout.head += after[:end]
            _take_message(layout, after[end:])
            break
        if piece.when or piece.has(*solid):
            end = index + 1
    else:
        layout.head += after
    _take_closing(layout)


def _take_closing(layout: Layout) -> None:
    """Take a verb that comes last, as in "die Erinnerung an den Müll löschen"."""
    endings = ["courtesy", "particle" if layout.says(*COMMANDS, "take") else "closing"]
    # The "uit" of "zet een herinnering, oven uit" is for the oven.
    is_new = layout.says("one", "new") or (layout.is_exact and not layout.marker)
    is_new &= layout.says("set")
    while layout.message and (last := layout.message[-1]).has(*endings):
        if is_new and last.has("off", "remove"):
            break
        layout.head.append(layout.message.pop())
        endings += ("aside", "again", "polite") if last.has("remove", "not") else ()


def _opens_message(piece: Piece, following: Sequence[Piece]) -> bool:
    """Return False for the "that" of "the alarm that I set"."""
    if not (piece.has(*MARKERS) and following):
        return False
    if piece.has("particle") and following[0].when and "for" in following[0].classes:
        return False  # "Maak een herinnering aan voor morgen."
    is_plain = all(
        p.when or p.has("filler", "courtesy", "closing", *NOUNS, *DETERMINERS) for p in following
    )
    return piece.has("called") or not (
        is_plain or (piece.has("relative_pronoun") and following[0].has("filler"))
    )


def _is_task(piece: Piece, following: Sequence[Piece]) -> bool:
    """Return True for the second verb of "set a reminder at six, take out the trash"."""
    if not piece.has("remove", "skip", "change") or piece.has("particle", "closing"):
        return False
    return not all(p.when or p.has("it", "filler", "my", *_ASIDES) for p in following)


def _goes_on(following: Sequence[Piece]) -> bool:
    """Return whether the request goes on, as in "an alarm to wake me"."""
    first = following[0]
    return first.has("remind", "wake", "rise") and any(p.has("me", "rise") for p in following[:2])


def _is_of_message(piece: Piece, following: Sequence[Piece]) -> bool:
    """Return whether a time opens the message, as in "tomorrow's meeting" or "two eggs"."""
    if not (piece.when and following):
        return False
    if following[0].has("possessive"):
        return any(map(is_unknown, following[1:2]))
    is_unsure = piece.force is Force.FAINT or (piece.is_bare and "unsure_at" in piece.classes)
    return is_unsure and is_unknown(following[0])


def _around_verb(layout: Layout, before: list[Piece], after: list[Piece]) -> None:
    whom = next((index for index, piece in enumerate(before) if piece.has("me")), None)
    if whom is not None and layout.anchor.has("final") and not any(p.has("me") for p in after[:1]):
        # "Kannst du mich morgen an den Müll erinnern?"
        before, after = before[: whom + 1], [*before[whom + 1 :], *after]
    elif layout.anchor.has("final") and (topic := _topic_before_verb(before, after)) is not None:
        # "Um sieben an den Müll erinnern."
        before, after = before[:topic], [*before[topic:], *after]
    elif layout.anchor.has("final") and before and before[0].has("set", "polite"):
        # "Maak Tom om zeven uur wakker."
        before, after = before[:1], [*before[1:], *after]
    # "I work on Mondays, so wake me at six."
    ends = [
        index + 1
        for index, piece in enumerate(before)
        if is_unknown(piece) or (index and piece.has("hence") and before[index - 1].when)
    ]
    if ends:
        end = ends[-1]
        while end < len(before) and before[end].when and before[end].force is not Force.WEAK:
            end += 1
        layout.earlier, before = before[:end], before[end:]
    layout.head += (*before, layout.anchor)
    if not layout.says("me", "rise", "snooze", "notify"):
        after = _take_name(layout, after)
    end = 0
    while end < len(after) and _is_of_head(layout, after[end], after[end + 1 :]):
        end += 1
    layout.head += after[:end]
    if after[end:] and after[end].has("destination"):  # "Zum Arzt zu gehen."
        layout.message = after[end:]
    else:
        _take_message(layout, after[end:])


def _topic_before_verb(before: Sequence[Piece], after: Sequence[Piece]) -> int | None:
    if not all(piece.when or piece.has("courtesy") for piece in after):
        return None
    known = takewhile(lambda piece: not is_unknown(piece), before)
    return next((index for index, piece in enumerate(known) if piece.has("topic")), None)


def _is_of_head(layout: Layout, piece: Piece, following: Sequence[Piece]) -> bool:
    if piece.when:
        return not _is_of_message(piece, following)
    if layout.anchor.has("snooze"):
        return piece.has("doze") or not is_unknown(piece)
    if piece.has("asks_when"):  # "Tu me réveilles à quelle heure ?"
        return all(other.when and not other.when.is_exact for other in following)
    if piece.has("not") and following:  # "Erinnere mich, nicht zu rauchen" cancels nothing.
        return bool(following[0].when) or following[0].has("topic", "announces", "of", *_ASIDES)
    is_link = piece.has("and") or (piece.has("correction") and piece.has("filler"))
    return piece.has(*_ASIDES) or (is_link and bool(following and following[0].when))


def _take_name(layout: Layout, after: list[Piece]) -> list[Piece]:
    """Take the "Tom" of "remind Tom", and return the rest."""
    start = 0
    while start < len(after) and (
        after[start].when or after[start].has("courtesy", "aside", "whom")
    ):
        start += 1
    first = start + any(piece.has("my", "the", "all") for piece in after[start : start + 1])
    end = first
    while end < len(after) and (is_unknown(after[end]) or (end > first and after[end].has("and"))):
        end += 1
    # With no word to end it, as in "erinnere Tom den Müll rauszubringen", a name is one word.
    then = next((piece for piece in after[end:] if not (piece.when or piece.has(*_ASIDES))), None)
    is_ended = then.has(*MARKERS) if then else layout.anchor.has("wake")
    if end > first and (not is_ended or end - first > _LONGEST_NAME):
        end = first + 1
    if end == first:
        return after
    layout.head += after[:start]
    layout.label = after[start:end]
    return after[end:]


def _take_message(layout: Layout, rest: list[Piece]) -> None:
    """Take the marker, and any times between it and the message: "daran, um acht anzurufen"."""
    index = 0
    while index < len(rest):
        piece, marker = rest[index], layout.marker
        if piece.has(*MARKERS) and (marker is None or marker.has("announces")):
            layout.marker = piece
        elif not (marker and marker.has("task") and _is_firm(piece, rest[index + 1 :])):
            break
        else:
            layout.head.append(piece)
        index += 1
    layout.message = rest[index:]


def _is_firm(piece: Piece, following: Sequence[Piece]) -> bool:
    if piece.when is None:
        return piece.has("courtesy")
    return piece.force is Force.FIRM and not _is_of_message(piece, following)
