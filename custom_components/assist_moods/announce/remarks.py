"""Remarks and check-ins: what she says without being asked."""

from typing import Final

from homeassistant.config_entries import ConfigEntry
from homeassistant.core import HomeAssistant, callback
from homeassistant.helpers.dispatcher import async_dispatcher_connect

from ..character.phrases import ByLanguage
from ..core.coordinator import MoodCoordinator
from ..core.phrase_picker import PhrasePicker
from ..core.signals import TURN_ENDED
from ..core.turn import Exchange, Speaker, Turn
from ..home.satellites import is_household
from ..home.watchers import HomeWatchers
from ..mood.events import SpokeUp
from ..mood.style import period
from ..mood.tuning import MINUTE
from .announcer import Announcer, AnnounceResult
from .quiet_hours import is_quiet

_STILL_THERE_FOR: Final = 30 * MINUTE


class Remarks:
    """Speaks unasked only when someone is home, outside quiet hours, and one thing at a time."""

    def __init__(
        self,
        hass: HomeAssistant,
        entry: ConfigEntry,
        coordinator: MoodCoordinator,
        announcer: Announcer,
        home: HomeWatchers,
    ) -> None:
        """Follow the household's turns until the entry unloads."""
        self.last_turn: Turn | None = None
        self._hass = hass
        self._entry = entry
        self._coordinator = coordinator
        self._announcer = announcer
        self._presence = home.presence
        self._replies = home.replies
        self._picker = PhrasePicker()
        self._is_speaking = False
        signal = TURN_ENDED.format(entry.entry_id)
        entry.async_on_unload(async_dispatcher_connect(hass, signal, self._turn_ended))

    @property
    def is_welcome(self) -> bool:
        """Whether the hour and her state allow it, in the house or in a chat room."""
        state, rules = self._coordinator.state, self._coordinator.rules
        return rules.settings.moods and not (
            state.away or state.focused or period(state, rules) or is_quiet(self._entry)
        )

    @callback
    def async_remark(self, kind: str, phrases: list[str], turn: Turn) -> None:
        """Say one of the phrases where a turn was taken."""
        if turn.satellite_id:
            self._start(kind, phrases, [turn.satellite_id], turn.language, asks=False)

    @callback
    def async_ask(self, kind: str, phrases: ByLanguage) -> None:
        """Ask something where the household just was, or else on a default satellite."""
        turn = self.last_turn
        language = turn.language if turn else self._hass.config.language
        lately = [turn.satellite_id] if turn and turn.satellite_id and self._just_talked else []
        places = [*lately, *self._announcer.defaults]
        self._start(kind, phrases.get(language), places, language, asks=True)

    @property
    def _just_talked(self) -> bool:
        state = self._coordinator.state
        return state.last_talked is not None and state.at - state.last_talked < _STILL_THERE_FOR

    def _start(
        self, kind: str, phrases: list[str], places: list[str], language: str, *, asks: bool
    ) -> None:
        home = self._presence.anyone_home
        if (
            self._is_speaking
            or not self.is_welcome
            or not (self._just_talked if home is None else home)
        ):
            return
        if (text := self._picker.pick(phrases)) is None:
            return

        async def speak() -> None:
            tint = self._coordinator.style().tint
            try:
                for satellite in places:
                    if is_household(self._hass, self._entry, satellite) and (
                        await self._announcer.async_say(satellite, text, language, tint)
                        > AnnounceResult.BUSY
                    ):
                        self._coordinator.feed(SpokeUp(kind))
                        if asks:
                            self._replies.async_await_answer()
                        return
            finally:
                self._is_speaking = False

        self._is_speaking = True
        self._entry.async_create_background_task(self._hass, speak(), kind)

    @callback
    def _turn_ended(self, exchange: Exchange) -> None:
        if exchange.turn.speaker is Speaker.HOUSEHOLD:
            self.last_turn = exchange.turn
