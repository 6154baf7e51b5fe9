"""The list as it is written to the disk."""

from collections.abc import Callable
from dataclasses import dataclass, field, fields
from datetime import MAXYEAR, MINYEAR, datetime, tzinfo
from typing import Any, Final, Self

from homeassistant.util import dt as dt_util

from .reminder import Alert, Kind, Reminder, Ring, Unread
from .repeat import Repeat

# Version 0.1 cannot read a record with these, so they are left out of those that need none.
_ONLY_IF_SET: Final = ("snooze_of", "day_only", "repeat_words")


@dataclass(slots=True, kw_only=True)
class Contents:
    """All that the file holds."""

    reminders: dict[str, Reminder] = field(default_factory=dict)
    """In the order in which they were set."""
    rings: dict[str, Ring] = field(default_factory=dict)
    unread: dict[str, Unread] = field(default_factory=dict)
    calendars_until: datetime | None = None
    """Calendar events that start up to here have been announced."""
    time_zone: tzinfo | None = None
    """The home's time zone when the due times were worked out."""
    set_aside: list[Any] = field(default_factory=list)
    """Records that could not be read, kept as they were found."""

    @classmethod
    def parse(cls, data: dict[str, Any]) -> tuple[Self, list[Any]]:
        """Return what can be read, and the records that cannot. Run it in the executor."""
        bad: list[Any] = []

        def read[T: Alert](kind: type[T], records: object) -> dict[str, T]:
            items = {}
            for record in _typed(list)(records):
                try:
                    item = kind(**_read_fields(kind, record))
                    items[item.uid] = item
                except ValueError, TypeError, LookupError, AttributeError:
                    bad.append(record)
            return items

        try:
            calendars_until = _moment(data["calendars_until"])
        except ValueError, TypeError, LookupError:
            calendars_until = None
        contents = cls(
            reminders=read(Reminder, data["reminders"]),
            rings=read(Ring, data.get("rings") or []),
            unread=read(Unread, data.get("unread") or []),
            calendars_until=calendars_until,
            time_zone=dt_util.get_time_zone(str(data.get("time_zone"))),
        )
        contents.set_aside = [*data.get("set_aside", ()), *bad]
        return contents, bad

    def as_json(self) -> dict[str, Any]:
        """Return what `parse` reads."""
        return {
            "reminders": list(map(_record, self.reminders.values())),
            "rings": list(map(_record, self.rings.values())),
            "unread": list(map(_record, self.unread.values())),
            "calendars_until": self.calendars_until,
            "time_zone": self.time_zone and str(self.time_zone),
            "set_aside": self.set_aside,
        }


def _record(alert: Alert) -> dict[str, Any]:
    values = ((each.name, getattr(alert, each.name)) for each in fields(alert))
    return {
        name: str(value) if isinstance(value, Repeat) else value
        for name, value in values
        if value or name not in _ONLY_IF_SET
    }


def _read_fields(kind: type[Alert], record: dict[str, Any]) -> dict[str, Any]:
    optional = {each.name for each in fields(kind) if each.default is None}
    return {
        name: None if value is None and name in optional else _READERS[name](value)
        for name, value in record.items()
    }


def _typed[T](kind: type[T]) -> Callable[[object], T]:
    def check(value: object) -> T:
        if not isinstance(value, kind):
            raise TypeError(f"Expected {kind.__name__}")
        return value

    return check


def _each[T](read: Callable[[Any], T]) -> Callable[[object], tuple[T, ...]]:
    return lambda values: tuple(map(read, _typed(list)(values)))


def _time(text: str, *, zoned: bool) -> datetime:
    time = datetime.fromisoformat(text)
    # In the first and last years, a change of zone or a repeat would overflow.
    if bool(time.tzinfo) is not zoned or time.year in (MINYEAR, MAXYEAR):
        raise ValueError("Not a usable time")
    return time


def _moment(text: str) -> datetime:
    return _time(text, zoned=True)


_READERS: Final[dict[str, Callable[[Any], Any]]] = {
    **dict.fromkeys(("uid", "message", "language", "guest", "reminder", "why"), _typed(str)),
    **dict.fromkeys(("notes", "snooze_of", "repeat_words"), _typed(str)),
    **dict.fromkeys(("until_acknowledged", "notified", "day_only"), _typed(bool)),
    **dict.fromkeys(("due", "rang", "done"), _moment),
    "kind": Kind,
    "satellites": _each(_typed(str)),
    "repeat": Repeat.parse,
    "start": lambda text: _time(text, zoned=False),
    "skipped": _each(_moment),
    "times_said": _typed(int),
}
