"""Keeping our faults out of the household's turns, and out of its log after the first."""

from collections.abc import Generator
from contextlib import contextmanager
import logging

from .const import LOGGER

_reported: set[tuple[str, type[Exception]]] = set()


@contextmanager
def contained(doing: str) -> Generator[None]:
    """Log an exception and carry on after the block."""
    try:
        yield
    except Exception as err:  # noqa: BLE001 - No fault of ours may fail a turn.
        fault = (doing, type(err))
        level = logging.DEBUG if fault in _reported else logging.ERROR
        _reported.add(fault)
        LOGGER.log(level, "Carrying on after an unexpected error while %s", doing, exc_info=err)
