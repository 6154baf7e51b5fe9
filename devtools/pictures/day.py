"""A made-up day, played through the real engine, so that the history card has one to show."""

from datetime import datetime, timedelta, tzinfo
from typing import Final

from custom_components.assist_moods.history.log import Entry
from custom_components.assist_moods.mood import events
from custom_components.assist_moods.mood.change import REASONS, Cause
from custom_components.assist_moods.mood.reading import Reading
from custom_components.assist_moods.mood.settings import Rules, Settings
from custom_components.assist_moods.mood.step import first_state, step
from devtools.house import entries
from devtools.house.home_assistant import DOMAIN, HomeAssistant

from .portraits import default_character

_TURN: Final = events.TurnTaken(words=9)
_FAILED: Final = events.TurnTaken(words=9, failed=True)
_HOSTILE: Final = events.Read(Reading(hostile=True), "kitchen")
_STEP_MINUTES: Final = 5


def _kind(rating: int) -> events.Read:
    return events.Read(Reading(rating=rating), "kitchen")


# By minutes before now, which is early afternoon.
_HAPPENINGS: Final[dict[int, list[events.Event]]] = {
    1200: [_TURN, _kind(3)],
    1020: [_TURN, _kind(3)],
    440: [_TURN],
    370: [_TURN, _kind(2)],
    280: [_FAILED],
    275: [_FAILED, _HOSTILE],
    270: [_TURN, _HOSTILE],
    140: [_TURN, _kind(3)],
}


def implant(house: HomeAssistant, her: entries.Entry, zone: tzinfo) -> None:
    """Make the day her history, while her entry is unloaded."""
    now = datetime.now(zone)
    rows = _play(now, Rules(default_character(), Settings(), zone))
    journal = {"through": len(rows), "settled_at": now.timestamp(), "rows": rows}
    house.client.ws("config_entries/disable", entry_id=her.entry_id, disabled_by="user")
    house.seed(f"{DOMAIN}.history.{her.entry_id}", journal)
    house.client.ws("config_entries/disable", entry_id=her.entry_id, disabled_by=None)


def _play(now: datetime, rules: Rules) -> list[Entry]:
    state = first_state(now - timedelta(hours=25), rules)
    rows = []
    for ago in range(25 * 60, 0, -_STEP_MINUTES):
        then = now - timedelta(minutes=ago)
        state, _ = step(state, events.Tick(), then, rules)
        position = state.dials.energy, state.dials.warmth, state.label.mood
        rows.append(Entry(then.timestamp(), *position, Cause.TIME, REASONS[Cause.TIME]))
        for event in _HAPPENINGS.get(ago, ()):
            state, changes = step(state, event, then + timedelta(seconds=1), rules)
            rows += [Entry.of(change, None) for change in changes]
    return rows
