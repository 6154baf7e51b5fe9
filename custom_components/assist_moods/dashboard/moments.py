"""What the portrait shows once: a feeling, an emote, or both."""

from typing import Final

from homeassistant.core import callback
from homeassistant.util import dt as dt_util

from ..character.model import Character
from ..core.turn import Turn
from ..mood.change import Change
from ..mood.reading import Need
from ..reader.tracker import TimedReading

_SERIOUS_SECONDS: Final = 120


class Moments:
    """Collects what happened between two updates of one card."""

    def __init__(self) -> None:
        """Start with nothing to show."""
        self._feeling: str | None = None
        self._last_reading: TimedReading | None = None
        self._serious_until = 0.0

    @property
    def serious(self) -> bool:
        """Whether someone has just called for help, so that she keeps a straight face."""
        return dt_util.utcnow().timestamp() < self._serious_until

    @callback
    def async_changed(self, change: Change) -> None:
        """Keep a change's feeling for the next update."""
        self._feeling = change.feeling or self._feeling

    @callback
    def async_turn_started(self, turn: Turn) -> None:
        """Be serious from a call for help until the next turn, or for two minutes."""
        in_need = turn.message.need is Need.SURE
        self._serious_until = dt_util.utcnow().timestamp() + _SERIOUS_SECONDS if in_need else 0.0

    def take(self, character: Character, last: TimedReading | None) -> dict[str, str | None] | None:
        """Return what to show for any feeling and reading since the last call."""
        feeling, self._feeling = self._feeling, None
        reading = last.reading if last and last is not self._last_reading else None
        self._last_reading = last
        if self.serious:
            return None
        felt = character.feelings.get(feeling or "")
        emote = felt.emote if felt else None
        kind = reading and not (reading.hostile or reading.amends)
        if reading and kind and reading.rating >= character.compliment.rating:
            emote = emote or character.compliment.emote
        return {"feeling": feeling, "emote": emote} if felt or emote else None
