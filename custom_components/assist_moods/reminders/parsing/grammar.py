"""Understand a sentence about alarms and reminders, with no model.

The time can stand almost anywhere in a sentence, and the message can hold times of its own
("at nine, remind me to book a table for Friday"). So each choice of time phrases is taken out in
turn, what remains is matched against the sentences, and the most natural reading wins.
"""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from enum import StrEnum
from functools import reduce
from itertools import combinations, dropwhile
from operator import or_
import re
from typing import Any, Final

from hassil import Intents, recognize_all

from ..reminder import LONGEST_MESSAGE, Kind
from .phrases import Phrase, PhraseFinder, Role, spelled
from .when import Purpose, When
from .words import Word, fold, join, split

_MOST_PHRASES: Final = 8
_EDGES: Final = " \t\r\n,;:.!?¡¿…"


class Command(StrEnum):
    """What a sentence asks for. These are the intents under `commands` in a language's file."""

    STOP = "stop"
    SNOOZE = "snooze"
    LIST = "list"
    CANCEL = "cancel"
    SET = "set"


@dataclass(frozen=True, slots=True)
class Request:
    """A sentence, understood."""

    command: Command
    when: When
    message: str = ""
    kind: Kind | None = None
    waking: bool = False
    insist: bool = False
    everything: bool = False
    skip: bool = False
    soonest: bool = False
    shared: bool = False
    """Whether the words may be meant for something else, as "stop" may be for the music."""

    @property
    def purpose(self) -> Purpose:
        """What its time is for."""
        if self.kind is not Kind.ALARM:
            return Purpose.REMINDER
        return Purpose.WAKING if self.waking else Purpose.ALARM


@dataclass(frozen=True, slots=True)
class _Sentence:
    text: str
    words: list[Word]
    phrases: list[Phrase]


class Grammar:
    """The sentences of one language. Building it reads files and matching takes milliseconds."""

    def __init__(self, language: str, source: Mapping[str, Any]) -> None:
        """Build the grammar from a language's file."""
        self._finder = PhraseFinder(language, source["times"])
        commands = spelled(source["commands"])
        self._intents = Intents.from_dict(
            {
                "language": language,
                "intents": {command: {"data": commands[command]} for command in Command},
                "expansion_rules": commands["rules"],
                "lists": {
                    "message": {"wildcard": True},
                    "kind": {
                        "values": [{"in": commands["rules"][kind], "out": kind} for kind in _KINDS]
                    },
                },
            }
        )
        self._binding = frozenset(fold(source["binding"]).split())
        self._fillers = frozenset(fold(source["fillers"]).split())
        self._next = frozenset(fold(source["next"]).split())
        self._verb = re.compile(rf"\b(?:{fold(source['verb'])})\b")
        self._question = re.compile(source["question"], re.IGNORECASE)
        self._task = re.compile(source["task"])
        self._unsure = re.compile(rf"\b(?:{fold(source['unsure'])})\b")

    def understand(self, text: str, name: str = "") -> Request | None:
        """Return what a sentence asks for, or None if it is not plainly ours."""
        if len(text) > LONGEST_MESSAGE:
            return None
        heard, called = split(text), split(name)
        words = self._after_fillers(heard)
        if join(words[: len(called)]) == join(called):
            words = self._after_fillers(words[len(called) :])
        # "Make it" is a filler before a time, but not in "make a reminder".
        for opening in dict.fromkeys((len(heard) - len(words), len(heard) - len(words) - 1, 0)):
            if opening >= 0 and (request := self._understand(text, heard[opening:])):
                return request
        return self._delayed(text, words)

    def _after_fillers(self, words: Sequence[Word]) -> list[Word]:
        return list(dropwhile(lambda word: word.text in self._fillers, words))

    def _delayed(self, text: str, words: Sequence[Word]) -> Request | None:
        """Keep "remind Tom in ten minutes" from the built-in agent, which would never ring."""
        delays = [p for p in self._finder.find(words) if p.when.delay and not p.weak]
        if not (delays and self._verb.search(join(words))):
            return None
        around = text[words[0].start : delays[-1].start], text[delays[-1].end :]
        message = " ".join(filter(None, (part.strip(_EDGES) for part in around)))
        return Request(Command.SET, delays[-1].when, message, Kind.REMINDER)

    def _understand(self, text: str, words: list[Word]) -> Request | None:
        # In "um einen Gefallen", the article is no one o'clock.
        articles = {word.end for word in words if word.text in self._binding}
        phrases = [
            phrase
            for phrase in self._finder.find(words)
            if not (phrase.when.clocks and phrase.end in articles)
        ]
        del phrases[_MOST_PHRASES // 2 : -_MOST_PHRASES // 2]
        sentence = _Sentence(text, words, phrases)
        readings = [
            reading
            for size in range(len(phrases) + 1)
            for chosen in combinations(phrases, size)
            for reading in self._readings(sentence, chosen)
        ]
        return max(readings, key=lambda reading: reading[0])[1] if readings else None

    def time_alone(self, text: str) -> When | None:
        """Return the time, if the text is one and nothing else: the answer to "When?"."""
        words = self._after_fillers(split(text[:LONGEST_MESSAGE]))
        phrases = self._finder.find(words)
        when = None if _without(words, phrases) else _combined(phrases)
        return None if when == When() else when

    def _readings(
        self, sentence: _Sentence, chosen: Sequence[Phrase]
    ) -> Iterator[tuple[tuple[int, ...], Request]]:
        """Yield each way to read a sentence with these phrases as its time, and its rank."""
        rest = _without(sentence.words, chosen)
        if (when := _combined(chosen)) is None:
            return
        if not rest and when.delay:  # "Five more minutes."
            yield (False,), Request(Command.SNOOZE, when, shared=True)
        for result in recognize_all(join(rest), self._intents) if rest else ():
            slots = {name: entity.value for name, entity in result.entities.items()}
            command = Command(result.intent.name)
            said = _words_of(slots["message"], rest) if "message" in slots else []
            if said is None or not _suits(command, when, slots):
                continue
            if (
                said
                and command is Command.SET
                and not self._is_sound(sentence, chosen, said, slots)
            ):
                continue
            soonest = command is Command.CANCEL and join(said) in self._next
            request = Request(
                command,
                when,
                _verbatim(sentence, said) if said and not soonest else "",
                Kind(slots["kind"]) if "kind" in slots else None,
                soonest=soonest,
                **{
                    flag: flag in slots
                    for flag in ("waking", "insist", "everything", "skip", "shared")
                },
            )
            exact = [phrase for phrase in chosen if phrase.when.is_exact]
            rank = (
                # "Remind me again in ten minutes" is a snooze before it is a message "again".
                command is not Command.SET,
                bool(exact),
                any(not said or phrase.end <= said[0].start for phrase in exact),
                not any(said and said[0].start < phrase.start < said[-1].end for phrase in exact),
                sum(phrase.role is not Role.COURTESY for phrase in chosen),
                -len(said),
                "loose" not in slots,
            )
            yield rank, request

    def _is_sound(
        self,
        sentence: _Sentence,
        chosen: Sequence[Phrase],
        said: Sequence[Word],
        slots: Mapping[str, Any],
    ) -> bool:
        """Return whether the time and the message were cut apart in a believable place."""
        start, end, loose = said[0].start, said[-1].end, "loose" in slots
        times = [phrase for phrase in chosen if phrase.role is not Role.COURTESY]
        ahead = [phrase for phrase in times if phrase.end <= start]
        settled = any(phrase.when.is_exact for phrase in ahead)
        before = {b.start: a for a, b in zip(sentence.words, sentence.words[1:], strict=False)}

        for phrase in times[len(ahead) :]:
            previous = before[phrase.start]
            if phrase.weak or (previous in said and previous.text in self._binding):
                return False
            if phrase.start < end and (settled or loose):
                return False
        # In "about Friday's meeting", the day belongs to the message.
        if (
            ahead
            and not loose
            and "task" not in slots
            and ahead[-1].role is Role.DAY
            and before[start].end == ahead[-1].end
        ):
            return False
        if loose and all(phrase.weak or not phrase.when.is_exact for phrase in times):
            return False
        if self._question.match(sentence.text, before[start].start if start in before else 0):
            return False
        if "task" in slots and not self._task.match(join(said)):
            return False
        if any(phrase.when.delay for phrase in times):
            # Never hand these on: the built-in agent takes them for delayed commands, and is mute.
            return True
        # A time that was not understood must not be swallowed by the message.
        left = [p for p in sentence.phrases if p not in chosen and not p.weak and p.start >= start]
        if not any(phrase.when.is_exact for phrase in times) and any(p.when.is_exact for p in left):
            return False
        return not self._unsure.search(join(said))


_KINDS: Final = (Kind.ALARM.value, Kind.REMINDER.value)


def _suits(command: Command, when: When, slots: Mapping[str, Any]) -> bool:
    """Return whether a sentence has the sort of time that its command takes."""
    if command is Command.STOP:
        return when == When()
    if command is Command.SNOOZE:
        return not when.unit and (when.is_exact or (when == When() and "timed" not in slots))
    if command is not Command.SET and when.delay is not None:
        return False
    return when != When() or "timed" not in slots


def _without(words: Sequence[Word], phrases: Sequence[Phrase]) -> list[Word]:
    return [w for w in words if not any(p.start <= w.start < p.end for p in phrases)]


def _combined(phrases: Sequence[Phrase]) -> When | None:
    """Return what the phrases say together, or None if they disagree."""
    roles = [phrase.role for phrase in phrases]
    if roles.count(Role.CLOCK) > 1 or (Role.ALSO in roles and Role.CLOCK not in roles):
        return None
    try:
        return reduce(or_, (phrase.when for phrase in phrases), When())
    except ValueError:
        return None


def _words_of(wildcard: str, words: Sequence[Word]) -> Sequence[Word] | None:
    """Return the words that a wildcard took, or None if it cut one in two."""
    wanted = wildcard.strip()
    for first in reversed(range(len(words))):
        if f"{join(words[first:])} ".startswith(f"{wanted} "):
            length = 0
            for last in range(first, len(words)):
                length += len(words[last].text) + 1
                if length > len(wanted):
                    return words[first : last + 1]
    return None


def _verbatim(sentence: _Sentence, said: Sequence[Word]) -> str:
    """Return the message as it was written, with any quotes, signs or emoji at its ends."""
    start = max((word.end for word in sentence.words if word.end <= said[0].start), default=0)
    end = min((word.start for word in sentence.words if word.start >= said[-1].end), default=None)
    message = sentence.text[start:end]
    # The apostrophe of "d'appeler" belongs to the word before.
    return (message[1:] if message[0] in "'\u2019" else message).strip(_EDGES)
