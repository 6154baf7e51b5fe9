"""What she makes of a sentence about reminders, in one line. For the tests and the benchmark."""

from custom_components.assist_moods.reminders.language import load_languages
from custom_components.assist_moods.reminders.parsing.moments import (
    Moment,
    Problem,
    TimeError,
    resolve,
)
from custom_components.assist_moods.reminders.parsing.request import Command, Request
from devtools.life import NOON, ZONE

NOW = NOON.astimezone(ZONE).replace(hour=10, minute=15)
"""A quarter past ten on Wednesday 3 March."""
_FLAGS = ("everything", "just_once", "switching", "countdown", "shared", "may_snooze", "insist")


def understand(code: str, text: str) -> Request | None:
    """Return what a sentence asks for, as a turn would find it."""
    language = load_languages().written(code)
    return language.grammar.understand(text, "Nova")


def moments_of(request: Request) -> list[Moment]:
    """Return when a new reminder would ring. Raises TimeError if she would ask."""
    if request.unclear:
        raise TimeError(Problem.UNCLEAR)
    return resolve(request.when, NOW, ZONE, request.purpose)


def times_of(request: Request) -> str:
    """Return when a new reminder would ring, or else what she would say about its time."""
    try:
        moments = moments_of(request)
    except TimeError as err:
        return f"({err})"
    return " + ".join(
        f"{moment.due.astimezone(ZONE):%a %d %b %H:%M} {moment.repeat or ''}".strip()
        for moment in moments
    )


def describe(code: str, text: str) -> str:
    """Return the command, its time and its words, or a dash if the sentence is not ours."""
    if (request := understand(code, text)) is None:
        return "-"
    parts = [request.command.name.lower(), request.kind or ""]
    if request.command is Command.SET:
        parts.append(times_of(request))
    else:
        parts += ("timed" if request.when else "", "(unclear)" if request.unclear else "")
        parts += (
            f"place {request.place}" if request.place else "",
            "to" if request.new_time else "",
        )
    parts += (flag for flag in _FLAGS if getattr(request, flag))
    return " ".join(filter(None, (*parts, request.message and f'"{request.message}"')))
