"""What turn routing needs of the companion."""

from collections.abc import Callable
from typing import Protocol

from ..engine.events import Event
from ..engine.manner import Manner
from ..engine.settings import Rules
from ..engine.state import State


class Mind(Protocol):
    """The companion, as seen from a turn."""

    @property
    def state(self) -> State:
        """Her state."""

    @property
    def rules(self) -> Rules:
        """The character and the settings."""

    def manner(self, *, private: bool = False, language: str | None = None) -> Manner:
        """Return her manner towards the household (`private`), or towards anyone else."""

    def feed(self, event: Event) -> None:
        """Let something happen to her."""

    def defer(self, bookkeeping: Callable[[], None]) -> None:
        """Run something once the reply is on its way."""

    async def async_catch_up(self) -> None:
        """Bring her up to now."""
