"""The form for one "when I say ... she answers ..." pair."""

from textwrap import shorten
from typing import Any, Final

import probatio

from homeassistant.config_entries import ConfigSubentry, ConfigSubentryFlow, SubentryFlowResult
from homeassistant.helpers.selector import TextSelector

from ..const import CONF_REPLY, CONF_WHEN
from ..text.words import normalise

_MOST_CHARACTERS: Final = 2000
_TITLE_WIDTH: Final = 80
_LINES: Final = TextSelector({"multiline": True})
_SCHEMA: Final = probatio.Schema(
    {probatio.Required(CONF_WHEN): _LINES, probatio.Required(CONF_REPLY): _LINES}
)


class OwnReplyFlow(ConfigSubentryFlow):
    """Each field takes one phrase a line. She notices the change at her next turn."""

    async def async_step_user(self, user_input: dict[str, Any] | None = None) -> SubentryFlowResult:
        """Add a pair."""
        if user_input is None:
            return self._show("user", {})
        if errors := self._check(user_input):
            return self._show("user", user_input, errors)
        return self.async_create_entry(title=_title(user_input), data=_split(user_input))

    async def async_step_reconfigure(
        self, user_input: dict[str, Any] | None = None
    ) -> SubentryFlowResult:
        """Edit a pair."""
        pair = self._get_reconfigure_subentry()
        if user_input is None:
            texts = {field: "\n".join(lines) for field, lines in pair.data.items()}
            return self._show("reconfigure", texts)
        if errors := self._check(user_input, pair):
            return self._show("reconfigure", user_input, errors)
        return self.async_update_and_abort(
            self._get_entry(), pair, title=_title(user_input), data=_split(user_input)
        )

    def _show(
        self, step_id: str, values: dict[str, Any], errors: dict[str, str] | None = None
    ) -> SubentryFlowResult:
        return self.async_show_form(
            step_id=step_id,
            data_schema=self.add_suggested_values_to_schema(_SCHEMA, values),
            description_placeholders={"name": self._get_entry().title},
            errors=errors,
        )

    def _check(self, given: dict[str, str], pair: ConfigSubentry | None = None) -> dict[str, str]:
        errors = {}
        for field, text in given.items():
            if len(text) > _MOST_CHARACTERS:
                errors[field] = "too_long"
            elif not normalise(text):
                errors[field] = "no_words"
        others = (other for other in self._get_entry().subentries.values() if other is not pair)
        taken = {normalise(phrase) for other in others for phrase in other.data[CONF_WHEN]}
        if not errors and taken.intersection(map(normalise, _split(given)[CONF_WHEN])):
            errors[CONF_WHEN] = "phrase_taken"
        return errors


def _split(given: dict[str, str]) -> dict[str, list[str]]:
    return {
        field: [line.strip() for line in text.splitlines() if normalise(line)]
        for field, text in given.items()
    }


def _title(given: dict[str, str]) -> str:
    pair = _split(given)
    return shorten(f"{pair[CONF_WHEN][0]} → {pair[CONF_REPLY][0]}", _TITLE_WIDTH, placeholder="…")
