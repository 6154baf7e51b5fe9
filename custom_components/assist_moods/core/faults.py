"""Stops an unexpected exception from failing a turn, and logs it once."""

from collections.abc import Generator
from contextlib import contextmanager
import logging

from ..const import LOGGER

_reported: set[tuple[str, type[Exception]]] = set()


@contextmanager
def contained(doing: str) -> Generator[None]:
    """Log an exception and carry on after the block."""
    try:
        yield
    except Exception as err:  # noqa: BLE001 - No fault of ours may fail a turn.
        log_once(doing, err)


def log_once(doing: str, err: Exception) -> None:
    """Log an unexpected exception as an error the first time, and its repeats for debugging."""
    fault = (doing, type(err))
    level = logging.DEBUG if fault in _reported else logging.ERROR
    _reported.add(fault)
    LOGGER.log(level, "Carrying on after an unexpected error while %s", doing, exc_info=err)
