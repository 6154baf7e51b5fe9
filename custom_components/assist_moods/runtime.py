"""All that a loaded config entry holds."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass, field

from homeassistant.config_entries import ConfigEntry
from homeassistant.helpers.llm import Tool

from .companion import Companion
from .engine.tint import Tint
from .readers import Readers
from .turns.noticing import Noticing
from .turns.router import Router
from .turns.turn import Turn, current_turn

type MoodsConfigEntry = ConfigEntry[Runtime]

type Toolbox = Callable[[Turn], Iterable[Tool]]
"""Returns the tools that a model may use in a turn."""


@dataclass(kw_only=True)
class Runtime:
    """One character's parts. Those without a default are added by `wiring`."""

    entry_id: str
    companion: Companion
    readers: Readers
    noticing: Noticing
    router: Router
    toolboxes: list[Toolbox] = field(default_factory=list)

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
