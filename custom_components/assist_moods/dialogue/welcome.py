"""Lets the household hear that she noticed their absence."""

from functools import partial
from typing import Final

from homeassistant.config_entries import ConfigEntry
from homeassistant.core import HomeAssistant, callback
from homeassistant.helpers.dispatcher import async_dispatcher_connect, async_dispatcher_send

from ..announce.quiet_hours import is_quiet
from ..character.phrases import fill, in_tone
from ..character.topics import family_of
from ..core.coordinator import MoodCoordinator
from ..core.phrase_picker import PhrasePicker
from ..core.results import is_answer, speech_of
from ..core.signals import HOMECOMING, UPDATED
from ..core.turn import Outcome, Speaker
from ..mood.events import Welcomed
from ..mood.state import Homecoming
from ..mood.style import ReplyStyle
from ..mood.tuning import DAY, HOUR
from .request import Reply, Request, Stance, joined

_SHORT: Final = 3 * HOUR
_NO_MOMENT_FOR_IT: Final = ("insult", "goodbye")


class Welcomes:
    """Her words go before the answer, so a model's prompt, and its cache, stay as they are."""

    def __init__(
        self, hass: HomeAssistant, entry: ConfigEntry, coordinator: MoodCoordinator
    ) -> None:
        """Fire the trigger for each homecoming, until the entry unloads."""
        self._hass = hass
        self._entry = entry
        self._coordinator = coordinator
        self._picker = PhrasePicker()
        self._reported = coordinator.state.homecoming
        entry.async_on_unload(
            async_dispatcher_connect(hass, UPDATED.format(entry.entry_id), self._fire_trigger)
        )

    def words_for(self, request: Request) -> str:
        """Return her welcome, if she owes one and this turn is the moment for it."""
        turn, state = request.turn, self._coordinator.state
        homecoming = state.homecoming
        if (
            homecoming is None
            or homecoming.welcomed
            # It is stale once they have been back for half as long as they were gone.
            or state.at - homecoming.at > min(DAY, max(HOUR, homecoming.seconds / 2))
            or turn.speaker is not Speaker.HOUSEHOLD
            or request.stance is not Stance.ANSWER
            or turn.message.need_kind
            or turn.message.is_low
            or family_of(turn.message.topic) in _NO_MOMENT_FOR_IT
            or turn.style.line is None
        ):
            return ""
        return self._words(homecoming, turn.style, turn.language)

    def add(self, request: Request, reply: Reply) -> None:
        """Put the request's welcome before an answer. After an error, she still owes it."""
        if not request.welcome or reply.verbatim or not is_answer(reply.result):
            return
        homecoming = self._coordinator.state.homecoming
        if reply.outcome is Outcome.OWN_SENTENCE and not (homecoming and homecoming.arrived):
            return  # A first word in a day may be "stop", to an alarm.
        if (speech := speech_of(reply.result)) != request.welcome:
            reply.result.response.async_set_speech(joined(request.welcome, speech))
        self._coordinator.defer(partial(self._coordinator.feed, Welcomed()))

    def _words(self, homecoming: Homecoming, style: ReplyStyle, language: str) -> str:
        state, rules = self._coordinator.state, self._coordinator.rules
        if state.away or style.mood is None or rules.settings.intensity == 0:
            return ""
        section = rules.character.welcome
        if homecoming.seconds < DAY:
            sayings = section.short if homecoming.seconds < _SHORT else section.day
        else:
            sayings = section.silence if homecoming.stayed_home else section.long
        words = self._picker.pick(in_tone(sayings, style.tones, language)) or ""
        return fill(words, name=self._entry.title)

    @callback
    def _fire_trigger(self) -> None:
        homecoming, before = self._coordinator.state.homecoming, self._reported
        self._reported = homecoming
        if not homecoming or homecoming.stayed_home or (before and before.at == homecoming.at):
            return
        greeting = self._words(homecoming, self._coordinator.style(), self._hass.config.language)
        data = {
            "absence": round(homecoming.seconds),
            "arrived": homecoming.arrived,
            "greeting": "" if is_quiet(self._entry) else greeting,
        }
        async_dispatcher_send(self._hass, HOMECOMING, self._entry.entry_id, data)
