"""Her mannerisms at home. None of them touches what was asked of her."""

from functools import partial
from random import Random
from typing import Final

from homeassistant.config_entries import ConfigEntry
from homeassistant.core import CALLBACK_TYPE, HomeAssistant, callback
from homeassistant.helpers.event import async_call_later

from ..engine import figures
from ..engine.change import Cause
from ..engine.events import Push
from ..engine.manner import liveliness
from ..engine.phrases import in_tone
from ..manners import topics
from ..turns.mind import Mind
from ..turns.needs import is_in_need
from ..turns.turn import Exchange, Outcome, Speaker, Turn
from .initiative import Initiative

_REMARK: Final = "remark"
_REMARK_AFTER: Final = 90


class Habits:
    """Hesitation, tiring of a subject, and the odd remark."""

    def __init__(
        self,
        hass: HomeAssistant,
        entry: ConfigEntry,
        mind: Mind,
        initiative: Initiative,
        dice: Random,
    ) -> None:
        """Start with nothing heard."""
        self._hass = hass
        self._mind = mind
        self._initiative = initiative
        self._dice = dice
        self._topics: topics.Topics = ()
        self._cancel_remark: CALLBACK_TYPE | None = None
        entry.async_on_unload(self._hold_remark)

    def hesitate(self, turn: Turn, answer: str) -> str:
        """Return a built-in answer, now and then after a hesitation if she is tired."""
        section = self._mind.rules.character.mannerisms
        phrases = section.hesitations.get(turn.language)
        is_tired = self._mind.state.label.energy_band == 0
        if phrases and is_tired and self._happens(section.hesitation_chance):
            return f"{self._dice.choice(phrases)} {answer}"
        return answer

    @callback
    def async_turn_ended(self, exchange: Exchange) -> None:
        """Take note of a turn's subject, and perhaps think of something to say later."""
        self._hold_remark()
        turn, state, rules = exchange.turn, self._mind.state, self._mind.rules
        if (
            not liveliness(state, rules)
            or turn.speaker is not Speaker.HOUSEHOLD
            or exchange.outcome not in (Outcome.ANSWERED, Outcome.COMMAND)
            or is_in_need(turn, rules.character)
        ):
            return
        section = rules.character.mannerisms
        common = section.common_words.words(turn.language)
        if common and exchange.outcome is Outcome.ANSWERED:
            self._topics, worn = topics.hear(self._topics, turn.text, common, state.at)
            if worn >= topics.TIRESOME_AT:
                self._mind.feed(Push(Cause.TOPIC_FATIGUE, figures.TOPIC_FATIGUE))

        # Spacing them evenly keeps to the daily cap over any 24 hours.
        is_due = state.since(_REMARK) * section.remarks_per_day >= figures.DAY
        if is_due and not exchange.asked_back and self._happens(section.remark_chance):
            remark = partial(self._remark, turn)
            self._cancel_remark = async_call_later(self._hass, _REMARK_AFTER, remark)

    def _happens(self, chance: float) -> bool:
        return self._dice.random() < chance * liveliness(self._mind.state, self._mind.rules)

    @callback
    def _remark(self, turn: Turn, _now: object) -> None:
        self._cancel_remark = None
        if self._mind.rules.settings.mannerisms:
            remarks = self._mind.rules.character.mannerisms.remarks
            phrases = in_tone(remarks, self._mind.manner().tones, turn.language)
            self._initiative.async_remark(_REMARK, phrases, turn)

    @callback
    def _hold_remark(self) -> None:
        if self._cancel_remark:
            self._cancel_remark()
            self._cancel_remark = None
