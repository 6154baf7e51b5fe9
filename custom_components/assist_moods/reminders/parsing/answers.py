"""Her questions, and how an answer completes the request that she asked about."""

from dataclasses import dataclass, replace
from enum import Enum, auto

from .request import Answer, Command, Request
from .when import When


class Topic(Enum):
    """What she has asked."""

    WHEN = auto()
    WHICH = auto()
    NEXT_OR_ALL = auto()
    CONFIRM = auto()


@dataclass(frozen=True, slots=True)
class Question:
    """A question, with the request that waits for its answer."""

    topic: Topic
    request: Request


def answered(question: Question, answer: Answer) -> Request | None:
    """Return the request with an answer worked in, or None if the words are no answer."""
    request, topic = question.request, question.topic
    picks = answer.when or answer.place or answer.everything or answer.just_once
    if not picks and (answer.no or (answer.cancel and topic is not Topic.CONFIRM)):
        return Request(command=Command.DROP)
    if topic is Topic.WHEN:
        return _with_time(request, answer)
    if answer.message or answer.is_command:
        return None
    if topic is Topic.WHICH and (picks or answer.words):
        return replace(
            request,
            when=answer.when or (request.when if request.when.has_day else When()),
            message=answer.words,
            place=1 if answer.just_once and not answer.when else answer.place,
            everything=answer.everything,
            unclear=False,
        )
    if answer.words:
        return None
    if topic is Topic.NEXT_OR_ALL and picks:
        return replace(request, when=answer.when, just_once=not answer.everything)
    if topic is Topic.CONFIRM and (answer.yes or answer.cancel):
        return replace(request, confirmed=True)
    # "Yes" to "the next one, or all?" gets the question again.
    return request if answer.yes else None


def _with_time(request: Request, answer: Answer) -> Request | None:
    if (answer.words and not answer.unclear) or (answer.message and request.message):
        return None
    if not (answer.when or answer.unclear or answer.message):
        return None
    if request.command is Command.MOVE:
        return replace(request, new_time=When() if answer.unclear else answer.when)
    return replace(
        request,
        when=updated(request.when, answer.when),
        message=request.message or answer.message,
        unclear=answer.unclear,
    )


def updated(old: When, new: When) -> When:
    """Return a time with its day or its hour said anew, and the rest as it was."""
    if new.delay is not None or old.delay is not None or new.others:
        return new
    if new.clocks or new.same_time:
        old = replace(old, clocks=(), same_time=None, others=())
    if new.periods or any(clock.period for clock in new.clocks):
        old = replace(old, periods=())
    # "Monday" completes "next week" and "twice a week", but replaces "tomorrow".
    names_day = old.weekdays or old.day or old.days_ahead is not None or old.unit
    if new.unit or (
        new.has_day and names_day and not (old.per_unit or new.starts or (new.day and old.unit))
    ):
        old = When(clocks=old.clocks, periods=old.periods)
    try:
        return old | new
    except ValueError:
        return new
