"""Her mannerisms at home. None of them changes what she does."""

from functools import partial
from random import Random
from typing import Final

from homeassistant.config_entries import ConfigEntry
from homeassistant.core import CALLBACK_TYPE, HomeAssistant, callback
from homeassistant.helpers.dispatcher import async_dispatcher_connect
from homeassistant.helpers.event import async_call_later

from ..announce.remarks import Remarks
from ..character.phrases import in_tone
from ..core.coordinator import MoodCoordinator
from ..core.signals import TURN_ENDED
from ..core.turn import Exchange, Outcome, Speaker, Turn
from ..mood import topic_fatigue, tuning
from ..mood.change import Cause
from ..mood.events import Push
from ..mood.style import liveliness

_REMARK: Final = "remark"
_REMARK_AFTER: Final = 90


class Mannerisms:
    """Hesitation, tiring of a subject, and the odd remark."""

    def __init__(
        self,
        hass: HomeAssistant,
        entry: ConfigEntry,
        coordinator: MoodCoordinator,
        remarks: Remarks,
        rng: Random,
    ) -> None:
        """Follow her turns until the entry unloads."""
        self._hass = hass
        self._coordinator = coordinator
        self._remarks = remarks
        self._rng = rng
        self._topics: topic_fatigue.Topics = ()
        self._cancel_remark: CALLBACK_TYPE | None = None
        entry.async_on_unload(self._drop_remark)
        entry.async_on_unload(
            async_dispatcher_connect(hass, TURN_ENDED.format(entry.entry_id), self._turn_ended)
        )

    def hesitate(self, turn: Turn, answer: str) -> str:
        """Return a built-in answer, now and then after a hesitation if she is tired."""
        section = self._coordinator.rules.character.mannerisms
        phrases = section.hesitations.get(turn.language)
        is_tired = self._coordinator.state.label.energy_band == 0
        if phrases and is_tired and self._happens(section.hesitation_chance):
            return f"{self._rng.choice(phrases)} {answer}"
        return answer

    @callback
    def _turn_ended(self, exchange: Exchange) -> None:
        """Count the turn's subject, and sometimes schedule a remark."""
        self._drop_remark()
        turn, state, rules = exchange.turn, self._coordinator.state, self._coordinator.rules
        if (
            not liveliness(state, rules)
            or turn.speaker is not Speaker.HOUSEHOLD
            or exchange.outcome not in (Outcome.ANSWERED, Outcome.COMMAND, Outcome.NOT_UNDERSTOOD)
            or turn.message.in_need
        ):
            return
        section = rules.character.mannerisms
        common = section.common_words.words(turn.language)
        if common and exchange.outcome is Outcome.ANSWERED:
            self._topics, worn = topic_fatigue.hear(self._topics, turn.text, common, state.at)
            if worn >= topic_fatigue.TIRESOME_AT:
                self._coordinator.feed(Push(Cause.TOPIC_FATIGUE, tuning.TOPIC_FATIGUE))

        # Spacing them evenly keeps to the daily cap over any 24 hours.
        is_due = state.since(_REMARK) * section.remarks_per_day >= tuning.DAY
        if is_due and not exchange.asked_back and self._happens(section.remark_chance):
            remark = partial(self._remark, turn)
            self._cancel_remark = async_call_later(self._hass, _REMARK_AFTER, remark)

    def _happens(self, chance: float) -> bool:
        return self._rng.random() < chance * liveliness(
            self._coordinator.state, self._coordinator.rules
        )

    @callback
    def _remark(self, turn: Turn, _now: object) -> None:
        self._cancel_remark = None
        if self._coordinator.rules.settings.mannerisms:
            remarks = self._coordinator.rules.character.mannerisms.remarks
            phrases = in_tone(remarks, self._coordinator.style().tones, turn.language)
            self._remarks.async_remark(_REMARK, phrases, turn)

    @callback
    def _drop_remark(self) -> None:
        if self._cancel_remark:
            self._cancel_remark()
            self._cancel_remark = None
