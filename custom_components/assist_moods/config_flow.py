"""Setting a character up, and reconfiguring her."""

from typing import Any, Final, override

import probatio

from homeassistant.components import assist_pipeline
from homeassistant.components.conversation import HOME_ASSISTANT_AGENT
from homeassistant.config_entries import ConfigEntry, ConfigFlow, ConfigFlowResult
from homeassistant.const import CONF_NAME, CONF_WEBHOOK_ID, Platform
from homeassistant.core import HomeAssistant, callback
from homeassistant.helpers import entity_registry as er, selector

from .character.identity import Preset
from .const import (
    CONF_AGENT,
    CONF_CHARACTER,
    CONF_CREATE_PIPELINE,
    CONF_PIPELINE_ID,
    CONF_PREFER_LOCAL,
    CONF_READER,
    CONF_VOICE,
    DOMAIN,
)
from .core.pipeline import async_own_ids, async_repoint
from .core.text_only_model import is_text_only
from .options_flow import MoodsOptionsFlow, entity_selector

_DEFAULT_NAME: Final = "Nova"
_LONGEST_NAME: Final = 50


class MoodsConfigFlow(ConfigFlow, domain=DOMAIN):
    """One form, for a new character or an existing one."""

    @staticmethod
    @callback
    @override
    def async_get_options_flow(config_entry: ConfigEntry) -> MoodsOptionsFlow:
        """Return the options flow."""
        return MoodsOptionsFlow()

    @override
    async def async_step_user(self, user_input: dict[str, Any] | None = None) -> ConfigFlowResult:
        """Set up a character."""
        preferred = assist_pipeline.async_get_pipeline(self.hass)
        if user_input is None:
            agent, voice = preferred.conversation_engine, preferred.tts_engine
            return self._show(
                "user",
                {
                    CONF_AGENT: self._wrapped(agent, CONF_AGENT),
                    CONF_VOICE: self._wrapped(voice, CONF_VOICE),
                },
            )
        if errors := self._check(user_input):
            return self._show("user", user_input, errors)
        name, data = self._split(user_input, preferred)
        return self.async_create_entry(
            title=name,
            data=data,
            options={CONF_PREFER_LOCAL: preferred.prefer_local_intents},
        )

    async def async_step_reconfigure(
        self, user_input: dict[str, Any] | None = None
    ) -> ConfigFlowResult:
        """Change her name, agent, voice or reader."""
        entry = self._get_reconfigure_entry()
        if user_input is None:
            return self._show("reconfigure", {CONF_NAME: entry.title, **entry.data})
        if errors := self._check(user_input, entry):
            return self._show("reconfigure", user_input, errors)

        name, data = self._split(user_input, None)
        if CONF_WEBHOOK_ID in entry.data:
            data[CONF_WEBHOOK_ID] = entry.data[CONF_WEBHOOK_ID]
        # If her pipeline was deleted, saving this form with the box ticked makes another.
        for pipeline in assist_pipeline.async_get_pipelines(self.hass):
            if pipeline.id == entry.data.get(CONF_PIPELINE_ID):
                data[CONF_PIPELINE_ID] = pipeline.id
                if pipeline.name == entry.title:
                    await assist_pipeline.async_update_pipeline(self.hass, pipeline, name=name)
        _, her_voice = async_own_ids(self.hass, entry)
        if her_voice and not data.get(CONF_VOICE):
            # Her pipelines go on speaking, without the tint.
            await async_repoint(self.hass, her_voice, entry.data.get(CONF_VOICE))
        return self.async_update_reload_and_abort(entry, title=name, data=data)

    def _show(
        self, step_id: str, values: dict[str, Any], errors: dict[str, str] | None = None
    ) -> ConfigFlowResult:
        schema = probatio.Schema(
            {
                probatio.Required(CONF_NAME, default=_DEFAULT_NAME): selector.TextSelector(),
                probatio.Optional(
                    CONF_CHARACTER, default=values.get(CONF_CHARACTER, Preset.CLASSIC.value)
                ): selector.SelectSelector(
                    {
                        "options": [preset.value for preset in Preset],
                        "translation_key": CONF_CHARACTER,
                    }
                ),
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

    def _check(self, given: dict[str, Any], entry: ConfigEntry | None = None) -> dict[str, str]:
        errors = {}
        name = given[CONF_NAME].strip()
        others = (other for other in self._async_current_entries() if other is not entry)
        if not 0 < len(name) <= _LONGEST_NAME:
            errors[CONF_NAME] = "name_length"
        elif any(other.title.casefold() == name.casefold() for other in others):
            errors[CONF_NAME] = "name_taken"
        for role in (CONF_AGENT, CONF_VOICE):
            if (entity_id := given.get(role)) and not self.hass.states.get(entity_id):
                errors[role] = "not_found"
            elif entity_id and _owner(self.hass, entity_id):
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
        if engine and (owner := _owner(self.hass, engine)):
            return owner.data.get(role)
        if engine and self.hass.states.get(engine):
            return engine
        return HOME_ASSISTANT_AGENT if role == CONF_AGENT else None


def _owner(hass: HomeAssistant, entity_id: str) -> ConfigEntry | None:
    """Return the character that an entity belongs to."""
    entity = er.async_get(hass).async_get(entity_id)
    if entity is None or entity.platform != DOMAIN or entity.config_entry_id is None:
        return None
    return hass.config_entries.async_get_entry(entity.config_entry_id)
