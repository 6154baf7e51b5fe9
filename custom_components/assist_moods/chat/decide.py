"""Whether she answers a message in a chat room."""

from dataclasses import replace
from random import Random
from typing import Final

from ..character.phrases import fill
from ..mood import topic_fatigue
from ..mood.tuning import MINUTE
from ..text.words import contains, normalise
from .room import ChatContext, Decision, Ignore, Message, Notice, Reason, Respond, Room

LATELY: Final = 5 * MINUTE
FOLLOW_UP_WITHIN: Final = 15.0
MOST_FOLLOW_UPS: Final = 3
QUICK_WITHIN: Final = 15.0
MOST_QUICK_REPLIES: Final = 8
PAUSE: Final = 30.0

_MOST_HEARD: Final = 12
_ADDRESSED: Final = (Reason.MENTION, Reason.DIRECT)
_UNADDRESSED: Final = (Reason.KEYWORD, Reason.FOLLOW_UP, Reason.CHANCE)
_SHORT_PASSES_MORE: Final = 4
_SECONDS_A_WORD: Final = 0.25
_LONGEST_READING: Final = 6.0
_IDLE_AFTER: Final = 10 * MINUTE
_IDLE_FACTOR: Final = 2.0
_BORED_FACTOR: Final = 1.5
_SLOW_FACTOR: Final = (3.0, 5.0)


def decide(
    room: Room, message: Message, context: ChatContext, now: float, rng: Random
) -> tuple[Room, Decision]:
    """Return the room after a message, and what she does about the message."""
    if command := _command(message, context):
        stopped = room.stopped if command is Reason.CLEAR else command is Reason.STOP
        return Room(stopped=stopped, heard=room.heard), Ignore(command)
    if normalise(message.sender) == normalise(context.name):
        return room, Ignore(Reason.OWN_MESSAGE)

    subjects, worn = topic_fatigue.hear(room.topics, message.text, context.common_words, now)
    heard = (*(at for at in room.heard if now - at < LATELY), now)[-_MOST_HEARD:]
    room = replace(room, heard=heard, topics=subjects)
    reason, answers = _reason(room, message, context, now, rng)

    if context.away:
        notices = context.section.away_notice.get(context.language) or ["…"]
        notice = Notice(f"[{fill(rng.choice(notices), name=context.name)}]")
        return room, notice if reason in _ADDRESSED else Ignore(Reason.AWAY)
    if not answers:
        return room, Ignore(reason)
    if context.period == "sleep" and reason not in _ADDRESSED:
        return room, Ignore(Reason.ASLEEP)
    passes = context.section.chances.let_pass * context.liveliness
    if context.period == "short":
        passes *= _SHORT_PASSES_MORE
    if reason in _UNADDRESSED and rng.random() < passes:
        return room, Ignore(Reason.LET_PASS)

    idle, bored = now - room.replied_at >= _IDLE_AFTER, worn >= topic_fatigue.TIRESOME_AT
    delay = _delay(message, context, rng) * _IDLE_FACTOR**idle * _BORED_FACTOR**bored
    return _after_reply(room, message, reason, now), Respond(reason, delay)


def _command(message: Message, context: ChatContext) -> Reason | None:
    """Return the command that a message is, apart from her name and any punctuation."""
    said = f" {normalise(message.text)} ".replace(f" {normalise(context.name)} ", " ").strip()
    for reason in (Reason.STOP, Reason.START, Reason.CLEAR):
        if said in map(normalise, getattr(context.section.commands, reason).get(context.language)):
            return reason
    return None


def _reason(
    room: Room, message: Message, context: ChatContext, now: float, rng: Random
) -> tuple[Reason, bool]:
    section, since_reply = context.section, now - room.replied_at
    if message.mentioned:
        return Reason.MENTION, True
    if message.direct:
        return Reason.DIRECT, True
    if room.stopped or now < room.paused_until:
        return Reason.PAUSED, False
    if since_reply < section.cooldown:
        return Reason.COOLDOWN, False
    if contains(message.text, [context.name]):
        return Reason.NAME, True
    keywords = section.keywords.get(context.language)
    if contains(message.text, keywords) and rng.random() < section.chances.keyword:
        return Reason.KEYWORD, True
    follows = message.sender == room.replied_to and since_reply <= FOLLOW_UP_WITHIN
    if follows and room.follow_ups < MOST_FOLLOW_UPS:
        return Reason.FOLLOW_UP, True
    if rng.random() < section.chances.random:
        return Reason.CHANCE, True
    return Reason.NOT_ADDRESSED, False


def _delay(message: Message, context: ChatContext, rng: Random) -> float:
    reading = min(_LONGEST_READING, 1 + _SECONDS_A_WORD * len(message.text.split()))
    slowness = rng.uniform(*_SLOW_FACTOR) if context.period in ("slow", "sleep") else 1
    return reading * slowness * context.liveliness


def _after_reply(room: Room, message: Message, reason: Reason, now: float) -> Room:
    quick = room.quick_replies + 1 if now - room.replied_at <= QUICK_WITHIN else 1
    return replace(
        room,
        replied_at=now,
        replied_to=message.sender,
        follow_ups=room.follow_ups + 1 if reason is Reason.FOLLOW_UP else 0,
        quick_replies=quick % MOST_QUICK_REPLIES,
        paused_until=now + PAUSE if quick == MOST_QUICK_REPLIES else room.paused_until,
    )
