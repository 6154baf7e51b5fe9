"""Whether she answers a message in a chat room."""

from dataclasses import replace
from random import Random
from typing import Final

from ..engine.figures import MINUTE
from ..engine.phrases import fill
from ..reading.words import contains, normalise
from . import topics
from .room import Decision, Ignore, Message, Notice, Reason, Respond, Room, Setting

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
    room: Room, message: Message, setting: Setting, now: float, dice: Random
) -> tuple[Room, Decision]:
    """Return the room after a message, and what she does about the message."""
    if command := _command(message, setting):
        stopped = room.stopped if command is Reason.CLEAR else command is Reason.STOP
        return Room(stopped=stopped, heard=room.heard), Ignore(command)
    if normalise(message.sender) == normalise(setting.name):
        return room, Ignore(Reason.OWN_MESSAGE)

    subjects, worn = topics.hear(room.topics, message.text, setting.common_words, now)
    heard = (*(at for at in room.heard if now - at < LATELY), now)[-_MOST_HEARD:]
    room = replace(room, heard=heard, topics=subjects)
    reason, answers = _reason(room, message, setting, now, dice)

    if setting.away:
        notices = setting.section.away_notice.get(setting.language) or ["…"]
        notice = Notice(f"[{fill(dice.choice(notices), name=setting.name)}]")
        return room, notice if reason in _ADDRESSED else Ignore(Reason.AWAY)
    if not answers:
        return room, Ignore(reason)
    if setting.period == "sleep" and reason not in _ADDRESSED:
        return room, Ignore(Reason.ASLEEP)
    passes = setting.section.chances.let_pass * setting.liveliness
    if setting.period == "short":
        passes *= _SHORT_PASSES_MORE
    if reason in _UNADDRESSED and dice.random() < passes:
        return room, Ignore(Reason.LET_PASS)

    idle, bored = now - room.replied_at >= _IDLE_AFTER, worn >= topics.TIRESOME_AT
    delay = _delay(message, setting, dice) * _IDLE_FACTOR**idle * _BORED_FACTOR**bored
    return _after_reply(room, message, reason, now), Respond(reason, delay)


def _command(message: Message, setting: Setting) -> Reason | None:
    """Return the command that a message is, apart from her name and any punctuation."""
    said = f" {normalise(message.text)} ".replace(f" {normalise(setting.name)} ", " ").strip()
    for reason in (Reason.STOP, Reason.START, Reason.CLEAR):
        if said in map(normalise, getattr(setting.section.commands, reason).get(setting.language)):
            return reason
    return None


def _reason(
    room: Room, message: Message, setting: Setting, now: float, dice: Random
) -> tuple[Reason, bool]:
    section, since_reply = setting.section, now - room.replied_at
    if message.mentioned:
        return Reason.MENTION, True
    if message.direct:
        return Reason.DIRECT, True
    if room.stopped or now < room.paused_until:
        return Reason.PAUSED, False
    if since_reply < section.cooldown:
        return Reason.COOLDOWN, False
    if contains(message.text, [setting.name]):
        return Reason.NAME, True
    keywords = section.keywords.get(setting.language)
    if contains(message.text, keywords) and dice.random() < section.chances.keyword:
        return Reason.KEYWORD, True
    follows = message.sender == room.replied_to and since_reply <= FOLLOW_UP_WITHIN
    if follows and room.follow_ups < MOST_FOLLOW_UPS:
        return Reason.FOLLOW_UP, True
    if dice.random() < section.chances.random:
        return Reason.CHANCE, True
    return Reason.NOT_ADDRESSED, False


def _delay(message: Message, setting: Setting, dice: Random) -> float:
    reading = min(_LONGEST_READING, 1 + _SECONDS_A_WORD * len(message.text.split()))
    slowness = dice.uniform(*_SLOW_FACTOR) if setting.period in ("slow", "sleep") else 1
    return reading * slowness * setting.liveliness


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
