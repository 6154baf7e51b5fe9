"""Setting a character up, and reconfiguring her."""

from itertools import chain, count
from typing import Any, Final, override

import probatio

from homeassistant.components import assist_pipeline
from homeassistant.components.conversation import HOME_ASSISTANT_AGENT
from homeassistant.config_entries import (
    ConfigEntry,
    ConfigFlow,
    ConfigFlowResult,
    ConfigSubentryFlow,
)
from homeassistant.const import CONF_NAME, CONF_WEBHOOK_ID, Platform
from homeassistant.core import callback
from homeassistant.helpers import selector

from .character.identity import Preset
from .const import (
    CONF_AGENT,
    CONF_AWAITING_VOICE,
    CONF_CHARACTER,
    CONF_CREATE_PIPELINE,
    CONF_PIPELINE_ID,
    CONF_PREFER_LOCAL,
    CONF_READER,
    CONF_VOICE,
    DOMAIN,
    SUBENTRY_OWN_REPLY,
)
from .core import pipeline
from .core.links import async_exists, async_owner
from .core.naming import name_error
from .core.text_only_model import is_text_only
from .forms.options import MoodsOptionsFlow, entity_selector
from .forms.own_reply import OwnReplyFlow

_NAMES: Final = ("Nova", "Luna", "Robin", "Juno", "Remy")
_ENTITY_FIELDS: Final = (CONF_AGENT, CONF_VOICE, CONF_READER)
_PRESETS: Final = selector.SelectSelector(
    {"options": [preset.value for preset in Preset], "translation_key": CONF_CHARACTER}
)


class MoodsConfigFlow(ConfigFlow, domain=DOMAIN):
    """One form, for a new character or an existing one."""

    @staticmethod
    @callback
    @override
    def async_get_options_flow(config_entry: ConfigEntry) -> MoodsOptionsFlow:
        """Return the options flow."""
        return MoodsOptionsFlow()

    @classmethod
    @callback
    @override
    def async_get_supported_subentry_types(
        cls, config_entry: ConfigEntry
    ) -> dict[str, type[ConfigSubentryFlow]]:
        """Return the flow for her own replies."""
        return {SUBENTRY_OWN_REPLY: OwnReplyFlow}

    @override
    async def async_step_user(self, user_input: dict[str, Any] | None = None) -> ConfigFlowResult:
        """Set up a character."""
        preferred = assist_pipeline.async_get_pipeline(self.hass)
        if user_input is None:
            agent, voice = preferred.conversation_engine, preferred.tts_engine
            return self._show(
                "user",
                {
                    CONF_NAME: self._free_name(),
                    CONF_AGENT: self._wrapped(agent, CONF_AGENT),
                    CONF_VOICE: self._wrapped(voice, CONF_VOICE),
                },
            )
        if errors := self._check(user_input):
            return self._show("user", user_input, errors)
        name, data = self._split(user_input, preferred)
        # Another character's pipeline leaves this to her option.
        other = async_owner(self.hass, preferred.conversation_engine)
        prefer_local = preferred.prefer_local_intents or bool(
            other and other.options.get(CONF_PREFER_LOCAL)
        )
        return self.async_create_entry(
            title=name, data=data, options={CONF_PREFER_LOCAL: prefer_local}
        )

    async def async_step_reconfigure(
        self, user_input: dict[str, Any] | None = None
    ) -> ConfigFlowResult:
        """Change her name, character, agent, voice or reader."""
        hass, entry = self.hass, self._get_reconfigure_entry()
        if user_input is None:
            values = {
                key: value
                for key, value in entry.data.items()
                if key not in _ENTITY_FIELDS or async_exists(hass, value)
            }
            return self._show("reconfigure", values | {CONF_NAME: entry.title})
        if errors := self._check(user_input, entry):
            return self._show("reconfigure", user_input, errors)

        name, data = self._split(user_input, None)
        if CONF_WEBHOOK_ID in entry.data:
            data[CONF_WEBHOOK_ID] = entry.data[CONF_WEBHOOK_ID]
        # If her pipeline was deleted, saving this form with the box ticked makes another.
        if own := pipeline.async_own_pipeline(hass, entry):
            data[CONF_PIPELINE_ID] = own.id
        if awaiting := await pipeline.async_change_voice(hass, entry, data.get(CONF_VOICE)):
            data[CONF_AWAITING_VOICE] = awaiting
        await pipeline.async_rename(hass, entry, entry.title, name)
        return self.async_update_reload_and_abort(entry, title=name, data=data)

    def _show(
        self, step_id: str, values: dict[str, Any], errors: dict[str, str] | None = None
    ) -> ConfigFlowResult:
        preset = values.get(CONF_CHARACTER, Preset.CLASSIC.value)
        schema = probatio.Schema(
            {
                probatio.Required(CONF_NAME, default=values[CONF_NAME]): selector.TextSelector(),
                probatio.Optional(CONF_CHARACTER, default=preset): _PRESETS,
                probatio.Required(CONF_AGENT): entity_selector(Platform.CONVERSATION),
                probatio.Optional(CONF_VOICE): entity_selector(Platform.TTS),
                probatio.Optional(CONF_READER): entity_selector(
                    Platform.AI_TASK, Platform.CONVERSATION
                ),
                probatio.Required(CONF_CREATE_PIPELINE, default=True): selector.BooleanSelector(),
            }
        )
        return self.async_show_form(
            step_id=step_id,
            data_schema=self.add_suggested_values_to_schema(schema, values),
            errors=errors,
        )

    def _free_name(self) -> str:
        names = chain(_NAMES, (f"{_NAMES[0]} {number}" for number in count(2)))
        return next(name for name in names if not name_error(self.hass, name))

    def _check(self, given: dict[str, Any], entry: ConfigEntry | None = None) -> dict[str, str]:
        errors = {}
        if error := name_error(self.hass, given[CONF_NAME].strip(), entry):
            errors[CONF_NAME] = error
        for role in (CONF_AGENT, CONF_VOICE):
            if (entity_id := given.get(role)) and not self.hass.states.get(entity_id):
                errors[role] = "not_found"
            elif entity_id and async_owner(self.hass, entity_id):
                errors[role] = "own_entity"
        if (reader := given.get(CONF_READER)) and not is_text_only(self.hass, reader):
            errors[CONF_READER] = "not_toolless"
        return errors

    def _split(
        self, given: dict[str, Any], copied: assist_pipeline.Pipeline | None
    ) -> tuple[str, dict[str, Any]]:
        """Return her name and the entry's data. With no voice given, she takes the pipeline's."""
        data = dict(given)
        inherits = data[CONF_CREATE_PIPELINE] and not data.get(CONF_VOICE)
        if copied and inherits and (voice := self._wrapped(copied.tts_engine, CONF_VOICE)):
            data[CONF_VOICE] = voice
        return data.pop(CONF_NAME).strip(), data

    def _wrapped(self, engine: str | None, role: str) -> str | None:
        """Return the entity to wrap for a pipeline's engine, which may itself be a wrapper."""
        if engine and (owner := async_owner(self.hass, engine)):
            engine = owner.data.get(role)
        if engine and self.hass.states.get(engine):
            return engine
        return HOME_ASSISTANT_AGENT if role == CONF_AGENT else None
