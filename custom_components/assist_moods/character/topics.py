"""The topics that the moods file can have replies for."""

from typing import Final

PARTS_OF_DAY: Final = ("morning", "afternoon", "evening", "night")
"""Any family may have these kinds too. She uses them at that time of day."""

KINDS: Final[dict[str, tuple[str, ...]]] = {
    "hello": (),
    "good_night": (),
    "goodbye": (),
    "im_home": (),
    "how_are_you": ("day", "doing", "missed"),
    "and_you": (),
    "name": (),
    "about_her": (
        "age",
        "body",
        "family",
        "hobbies",
        "home",
        "job",
        "likes",
        "maker",
        "pets",
        "real",
    ),
    "abilities": (),
    "joke": (),
    "fun_fact": (),
    "meaning_of_life": (),
    "thanks": (),
    "compliment": ("love",),
    "insult": (),
    "apology": (),
    "laughter": (),
    "celebration": ("birthday", "holiday"),
    "user_low": ("bad_day", "lonely", "sad", "worried"),
    "user_tired": ("sleepless",),
    "user_happy": (),
    "user_bored": (),
    "user_hungry": (),
    "say_again": (),
    "answer": ("bad", "good", "other"),
}
"""Each family, and its finer kinds."""

TOPICS: Final = frozenset(KINDS).union(
    f"{family}.{kind}" for family, kinds in KINDS.items() for kind in (*kinds, *PARTS_OF_DAY)
)


def family_of(topic: str | None) -> str:
    """Return `about_her` for `about_her.age`, and nothing for no topic."""
    return (topic or "").partition(".")[0]
