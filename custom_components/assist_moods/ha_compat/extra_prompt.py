"""Add our line to a conversation's extra prompt, and take it out again.

A chat log keeps the last extra prompt that it was given, and a satellite sends its own only once.
So the text that we hand over remembers which part was the caller's. Relies on the chat log keeping
that very object.
"""

from homeassistant.components.conversation import ChatLog

from .guard import guarded


class _WithLine(str):
    """An extra prompt that ends in our line."""

    __slots__ = ("callers",)
    callers: str | None


def with_line(chat_log: ChatLog, given: str | None, line: str | None) -> str | None:
    """Return the extra prompt for the agent: the caller's, and then the line if there is one."""
    with guarded(chat_log.hass, "prompt_line"):
        return _joined(chat_log, given, line)
    return given


def _joined(chat_log: ChatLog, given: str | None, line: str | None) -> str | None:
    kept = chat_log.extra_system_prompt
    callers = given or (kept.callers if isinstance(kept, _WithLine) else kept)
    if line is not None:
        prompt = _WithLine(f"{callers}\n{line}" if callers else line)
        prompt.callers = callers
        return prompt
    if isinstance(kept, _WithLine) and not callers:
        # None would mean "as before", to the chat log and to its cached system prompt alike.
        chat_log.extra_system_prompt = None
        return ""
    return callers
