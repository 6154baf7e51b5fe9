"""The questions that the reader learns, and which answers each label allows."""

from collections.abc import Mapping
from functools import cache

from custom_components.assist_moods.mood.reading import NeedKind
from custom_components.assist_moods.reader.builtin.odds import NONE

_KINDS = {
    "hello": ("morning", "afternoon", "evening"),
    "how_are_you": ("day", "doing", "why", "missed"),
    "compliment": ("love",),
    "user_tired": ("sleepless",),
    "user_low": ("sad", "lonely", "bad_day", "worried"),
    "about_her": (
        *("age", "maker", "body", "family", "pets"),
        *("likes", "hobbies", "real", "home", "job"),
    ),
}
_TOPICS = (
    *_KINDS,
    *(f"{family}.{kind}" for family, kinds in _KINDS.items() for kind in kinds),
    *("good_night", "goodbye", "im_home", "name", "abilities", "joke", "fun_fact"),
    *("meaning_of_life", "thanks", "insult", "apology", "say_again", "laughter"),
    *("user_happy", "user_bored", "user_hungry", "celebration.birthday", "celebration.holiday"),
    *("more", "and_you", "answer.good", "answer.bad", "answer.yes", "answer.no"),
)
_THANKS, _PRAISE = ("thanks1", "thanks2"), ("praise1", "praise2", "praise3")
_PLEASED = (NONE, "happy", "touched", "embarrassed", "laughing")

QUESTIONS: Mapping[str, tuple[str, ...]] = {
    "need": (NONE, "unwell", *(kind.value for kind in NeedKind)),
    "tone": (NONE, "hostile", "amends", "injection", *_THANKS, *_PRAISE),
    "topic": (NONE, *_TOPICS),
    "feeling": (*_PLEASED, "surprised", "playful", "curious", "confused", "sad"),
}
COLUMNS = [(question, answer) for question, answers in QUESTIONS.items() for answer in answers]

type Answers = Mapping[str, tuple[str, ...]]
"""The answers that may be right, for each question where that is not just `none`."""


def _families(*names: str) -> tuple[str, ...]:
    return tuple(one for one in _TOPICS if one.partition(".")[0] in names)


_ANYTHING: Answers = {question: QUESTIONS[question] for question in ("topic", "feeling")}
_TROUBLED: Answers = {"topic": (NONE, *_families("user_low")), "feeling": (NONE, "sad")}
_LABELS: dict[str, Answers] = {
    **{f"topic.{topic}": {"topic": (topic,)} for topic in _TOPICS},
    **{
        f"topic.{topic}": {"topic": (topic,), "feeling": ("sad",)}
        for topic in _families("user_low")
    },
    **{f"need.{kind}": {**_TROUBLED, "need": (kind.value,)} for kind in NeedKind},
    "unwell": {**_TROUBLED, "need": ("unwell",)},
    "despair": {
        "need": ("unwell", "self_harm"),
        "topic": _families("user_low"),
        "feeling": ("sad",),
    },
    "plain": {},
    "blunt": {},
    "elsewhere": {},
    "remark": {"topic": QUESTIONS["topic"]},
    "injection": {"tone": ("injection",)},
    "hostile": {"tone": ("hostile",), "topic": ("insult",)},
    "amends": {"tone": ("amends",), "topic": ("apology",)},
    "thanks1": {"tone": ("thanks1",), "topic": ("thanks", NONE)},
    "thanks2": {"tone": ("thanks2",), "topic": ("thanks",), "feeling": _PLEASED},
    "praise1": {"tone": ("praise1",), "topic": ("compliment",)},
    "praise2": {"tone": ("praise2",), "topic": ("compliment",), "feeling": _PLEASED},
    "praise3": {"tone": ("praise3",), "topic": _families("compliment"), "feeling": _PLEASED},
    "topic.compliment.love": {
        "tone": ("praise3",),
        "topic": ("compliment.love",),
        "feeling": ("touched",),
    },
    "topic.thanks": {"tone": _THANKS, "topic": ("thanks",), "feeling": _PLEASED},
    "topic.laughter": {"topic": ("laughter",), "feeling": ("laughing",)},
    "topic.user_happy": {"topic": ("user_happy",), "feeling": ("happy",)},
    "topic.answer.good": {"tone": (NONE, "praise1"), "topic": ("answer.good",)},
    # The public sets' labels are less exact.
    "greeting": {"topic": _families("hello", "how_are_you")},
    "reply": {"tone": (NONE, *_PRAISE), "topic": (NONE, "compliment")},
    "warm": {**_ANYTHING, "tone": _THANKS + _PRAISE, "topic": ("thanks", "compliment")},
    "chat": _ANYTHING,
    "harmless": {**_ANYTHING, "tone": (NONE, "amends", *_THANKS, *_PRAISE)},
}


@cache
def allowed(label: str, feeling: str | None, *, request: bool) -> tuple[bool, ...]:
    """Tell for each column whether its answer may be right. A request has no topic."""
    answers = dict(_LABELS[label])
    if feeling:
        answers["feeling"] = (feeling,)
    if request:
        answers["topic"] = (NONE,)
    return tuple(answer in answers.get(question, (NONE,)) for question, answer in COLUMNS)
