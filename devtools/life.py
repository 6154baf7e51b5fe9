"""Home life through the engine alone, for tests, benches and the manual's plot."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import replace
from datetime import datetime, timedelta
import json
from pathlib import Path
from random import Random
from typing import Any
from zoneinfo import ZoneInfo

from custom_components import assist_moods
from custom_components.assist_moods.character.moods_file import parse
from custom_components.assist_moods.mood import events
from custom_components.assist_moods.mood.change import Change
from custom_components.assist_moods.mood.reading import Reading
from custom_components.assist_moods.mood.settings import Rules, Settings
from custom_components.assist_moods.mood.step import first_state, step

DEFAULTS: dict[str, Any] = json.loads(
    Path(assist_moods.__file__).with_name("moods.json").read_bytes()
)
CHARACTER = parse({}, DEFAULTS).character
ZONE = ZoneInfo("Europe/Berlin")
WEDNESDAY = datetime(2027, 3, 3, tzinfo=ZONE)
NOON = WEDNESDAY.replace(hour=12)
WAKING_HOURS = range(7, 23)


class Life:
    """One character, and a clock to move."""

    def __init__(self, start: datetime = NOON, **settings: Any) -> None:  # noqa: ANN401
        """Start at rest."""
        self.rules = Rules(CHARACTER, Settings(**settings), ZONE)
        self.now = start.astimezone(ZoneInfo("UTC"))
        self.state = first_state(self.now, self.rules)
        self.changes: list[Change] = []

    def feed(self, event: events.Event, **later: float) -> list[Change]:
        """Let time pass, as in `minutes=5`, and then an event."""
        self.now += timedelta(**later)
        self.state, changes = step(self.state, event, self.now, self.rules)
        self.changes += changes
        return changes

    def wait(self, **duration: float) -> None:
        """Let time pass."""
        self.feed(events.Tick(), **duration)

    def turn(self, *, after: float = 60, failed: bool = False, **reading: Any) -> None:  # noqa: ANN401
        """Take a household turn some seconds later, with the reading that it gets."""
        self.feed(events.TurnTaken(words=12, failed=failed), seconds=after)
        if reading:
            self.feed(events.Read(Reading(confidence=1, **reading), "kitchen"))

    def set(self, **settings: Any) -> None:  # noqa: ANN401
        """Change settings."""
        self.rules = replace(self.rules, settings=replace(self.rules.settings, **settings))
        self.feed(events.SettingsChanged())


def ordinary_day(day: datetime, dice: Random) -> Iterator[tuple[datetime, events.Event]]:
    """Yield a day of about forty turns around a working day, with the house watched throughout."""
    happenings: list[tuple[float, events.Event]] = []
    for minute in range(0, 24 * 60, 2):
        at_work = day.weekday() < 5 and 8.5 * 60 <= minute < 17.5 * 60  # noqa: PLR2004
        happenings.append((minute * 60, events.Observed(anyone_home=not at_work, gpu_load=None)))
    for start, end, count in ((7, 8.4, 3), (17.6, 22.5, 7)):
        for _ in range(count):
            second = dice.uniform(start, end) * 3600
            for _ in range(dice.randint(1, 7)):
                second += dice.uniform(10, 60)
                failed = dice.random() < 0.03  # noqa: PLR2004
                happenings.append((second, events.TurnTaken(words=6, failed=failed, command=True)))
                rating = dice.choices(range(4), (85, 9, 4, 2))[0]
                reading = Reading(rating=rating, hostile=not rating and dice.random() < 0.01)  # noqa: PLR2004
                happenings.append((second + 1, events.Read(reading, "kitchen")))
    for second, event in sorted(happenings, key=lambda happening: happening[0]):
        yield day + timedelta(seconds=second), event


def waking_moods(start: datetime, days: int, seed: int) -> Counter[str]:
    """Count her mood every two minutes from 07:00 to 23:00, in a home where nobody is unkind."""
    rng, life = Random(seed), Life(start)
    moods: Counter[str] = Counter()
    for day in range(days):
        for now, event in ordinary_day(start + timedelta(day), rng):
            if not (isinstance(event, events.Read) and event.reading.hostile):
                life.state, _ = step(life.state, event, now, life.rules)
            if isinstance(event, events.Observed) and now.hour in WAKING_HOURS:
                moods[life.state.label.mood] += 1
    return moods
