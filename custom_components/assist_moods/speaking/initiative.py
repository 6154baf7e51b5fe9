"""Speaking up of her own accord, which she does only when it cannot be a nuisance."""

from typing import Final

from homeassistant.config_entries import ConfigEntry
from homeassistant.core import HomeAssistant, callback
from homeassistant.helpers.dispatcher import async_dispatcher_connect

from ..engine.events import SpokeUp
from ..engine.figures import MINUTE
from ..engine.manner import period
from ..engine.phrases import ByLanguage
from ..home.attention import Attention
from ..home.presence import Presence
from ..home.satellites import is_household
from ..signals import TURN_ENDED
from ..turns.lines import Lines
from ..turns.mind import Mind
from ..turns.turn import Exchange, Speaker, Turn
from .announcer import Announcer, Said
from .quiet import is_quiet

_STILL_THERE_FOR: Final = 30 * MINUTE


class Initiative:
    """Check-ins and remarks go through here."""

    def __init__(  # noqa: PLR0913, PLR0917
        self,
        hass: HomeAssistant,
        entry: ConfigEntry,
        mind: Mind,
        announcer: Announcer,
        presence: Presence,
        attention: Attention,
    ) -> None:
        """Follow the household's turns until the entry unloads."""
        self.last_turn: Turn | None = None
        self._hass = hass
        self._entry = entry
        self._mind = mind
        self._announcer = announcer
        self._presence = presence
        self._attention = attention
        self._lines = Lines()
        self._is_speaking = False
        signal = TURN_ENDED.format(entry.entry_id)
        entry.async_on_unload(async_dispatcher_connect(hass, signal, self._turn_ended))

    @property
    def is_welcome(self) -> bool:
        """Whether the hour and her state allow it, in the house or in a chat room."""
        state, rules = self._mind.state, self._mind.rules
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
        state = self._mind.state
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
        if (text := self._lines.pick(phrases)) is None:
            return

        async def speak() -> None:
            tint = self._mind.manner().tint
            try:
                for satellite in places:
                    if is_household(self._hass, self._entry, satellite) and (
                        await self._announcer.async_say(satellite, text, language, tint) > Said.BUSY
                    ):
                        self._mind.feed(SpokeUp(kind))
                        if asks:
                            self._attention.async_await_answer()
                        return
            finally:
                self._is_speaking = False

        self._is_speaking = True
        self._entry.async_create_background_task(self._hass, speak(), kind)

    @callback
    def _turn_ended(self, exchange: Exchange) -> None:
        if exchange.turn.speaker is Speaker.HOUSEHOLD:
            self.last_turn = exchange.turn
