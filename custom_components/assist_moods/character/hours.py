"""Parts of the day."""

from datetime import time


def is_between(now: time, start: time, end: time) -> bool:
    """Return whether a time is in a span that may cross midnight. Equal ends make it empty."""
    return start <= now < end if start <= end else now >= start or now < end
