"""All that a loaded config entry holds."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from random import Random

from homeassistant.config_entries import ConfigEntry

from .companion import Companion
from .engine.tint import Tint
from .home.attention import Attention
from .home.gpu import Gpu
from .home.presence import Presence
from .insight.history import History
from .insight.memories import Memories
from .readers import Readers
from .reminders.desk import Desk
from .rooms.rooms import Rooms
from .speaking.announcer import Announcer
from .speaking.initiative import Initiative
from .turns.noticing import Noticing
from .turns.router import Router
from .turns.tool import Ability, MoodsTool
from .turns.turn import Turn, current_turn

type MoodsConfigEntry = ConfigEntry[Runtime]


@dataclass(kw_only=True)
class Runtime:
    """One character's parts. Those that are not passed in are added by `wiring`."""

    entry_id: str
    companion: Companion
    readers: Readers
    noticing: Noticing
    router: Router
    tools: list[MoodsTool] = field(default_factory=list)
    dice: Random = field(default_factory=Random)
    """Decides her mannerisms."""

    presence: Presence = field(init=False)
    gpu: Gpu = field(init=False)
    attention: Attention = field(init=False)
    announcer: Announcer = field(init=False)
    initiative: Initiative = field(init=False)
    reminders: Desk = field(init=False)
    rooms: Rooms = field(init=False)
    history: History = field(init=False)
    memories: Memories = field(init=False)

    def offer(self, abilities: Iterable[Ability]) -> None:
        """Let her model use some tools."""
        self.tools += (MoodsTool(self.entry_id, ability) for ability in abilities)

    def open_turn(self) -> Turn | None:
        """Return the turn of hers that the calling code is part of, while it is open."""
        turn = current_turn.get()
        return turn if turn and turn.entry_id == self.entry_id and turn.is_open else None

    def tint_now(self) -> Tint:
        """Return the tint of the turn being spoken, or else that of her public mood."""
        turn = current_turn.get()
        if turn and turn.entry_id == self.entry_id and turn.is_spoken:
            return turn.manner.tint
        return self.companion.manner().tint
