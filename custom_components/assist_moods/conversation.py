"""The conversation entity: the home's agent, with her mood."""

from typing import Literal, override

from homeassistant.components.conversation import (
    ChatLog,
    ConversationEntity,
    ConversationInput,
    ConversationResult,
)
from homeassistant.const import MATCH_ALL
from homeassistant.core import Event, EventStateChangedData, HomeAssistant, callback
from homeassistant.helpers.entity_platform import AddConfigEntryEntitiesCallback
from homeassistant.helpers.event import async_track_state_change_event

from .const import CONF_PREFER_LOCAL
from .entity import CharacterEntity
from .ha_compat import builtin_commands
from .runtime import MoodsConfigEntry

PARALLEL_UPDATES = 0


async def async_setup_entry(
    _hass: HomeAssistant,
    entry: MoodsConfigEntry,
    async_add_entities: AddConfigEntryEntitiesCallback,
) -> None:
    """Add her conversation entity."""
    async_add_entities([MoodsConversation(entry)])


class MoodsConversation(CharacterEntity, ConversationEntity):
    """Has the same languages and features as the agent that it wraps."""

    _attr_name = None

    def __init__(self, entry: MoodsConfigEntry) -> None:
        """Wrap the entry's agent."""
        super().__init__(entry, "conversation")
        self._agent = self.runtime.router.agent

    @override
    async def async_added_to_hass(self) -> None:
        """Mirror the agent's features, also when it starts late or is reconfigured."""
        await super().async_added_to_hass()

        @callback
        def mirror(_event: Event[EventStateChangedData] | None = None) -> None:
            if self.supported_features != self._agent.features:
                self._attr_supported_features = self._agent.features
                self.async_write_ha_state()

        mirror()
        self.async_on_remove(
            async_track_state_change_event(self.hass, self._agent.entity_id, mirror)
        )

    @property
    @override
    def supported_languages(self) -> list[str] | Literal["*"]:
        """Return the agent's languages."""
        return agent.supported_languages if (agent := self._agent.entity) else MATCH_ALL

    @property
    @override
    def supports_streaming(self) -> bool:
        """Return whether the agent streams."""
        return (agent := self._agent.entity) is not None and agent.supports_streaming

    @override
    async def async_prepare(self, language: str | None = None) -> None:
        """Let the agent get ready for a language."""
        if agent := self._agent.entity:
            await agent.async_prepare(language)
        if self.entry.options.get(CONF_PREFER_LOCAL):
            await builtin_commands.async_prepare(self.hass, language or self.hass.config.language)

    @override
    async def _async_handle_message(
        self, user_input: ConversationInput, chat_log: ChatLog
    ) -> ConversationResult:
        return await self.runtime.router.async_handle(user_input, chat_log)
