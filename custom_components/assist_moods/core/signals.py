"""What the parts of a character tell one another, through Home Assistant's dispatcher.

Format each `SignalTypeFormat` with the config entry's id. A subscription outlives a reload.
"""

from typing import Any, Final

from homeassistant.util.signal_type import SignalType, SignalTypeFormat

from ..const import DOMAIN
from ..mood.change import Change
from ..mood.cues import Cue
from .turn import Exchange, Turn

MOODS_FILE_READ: Final = SignalTypeFormat[()](f"{DOMAIN}_moods_file_read_{{}}")
"""Her character was built again, after an edit of a file or of her own replies."""

IN_NEED: Final = SignalType[str, dict[str, Any]](f"{DOMAIN}_in_need")
HOMECOMING: Final = SignalType[str, dict[str, Any]](f"{DOMAIN}_homecoming")
"""For the triggers of the same names: the config entry's id, and the trigger's data."""

RECORD: Final = SignalTypeFormat[Change](f"{DOMAIN}_record_{{}}")
"""Each step of a change, before UPDATED: for the history, from which entities show her trend."""

UPDATED: Final = SignalTypeFormat[()](f"{DOMAIN}_updated_{{}}")
"""Her state, settings or character may look different. Comes at least once a minute."""

CHANGED: Final = SignalTypeFormat[Change](f"{DOMAIN}_changed_{{}}")
"""Something moved her. A whole turn is one change. Comes after UPDATED."""

CUED: Final = SignalTypeFormat[Cue, Exchange | None](f"{DOMAIN}_cued_{{}}")
"""A cue counted, with the household exchange that it is about, if any."""

TURN_STARTED: Final = SignalTypeFormat[Turn](f"{DOMAIN}_turn_started_{{}}")
"""A turn has been read. This is on the reply's path, so listeners must be quick."""

TURN_ENDED: Final = SignalTypeFormat[Exchange](f"{DOMAIN}_turn_ended_{{}}")
"""Just after any turn's reply, off its path."""
