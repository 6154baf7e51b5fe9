"""A tool that a model may use in her turns."""

from collections.abc import Awaitable, Callable
from dataclasses import dataclass, field
from typing import Any, override

import probatio

from homeassistant.core import HomeAssistant
from homeassistant.helpers import llm

from ..const import DOMAIN
from .turn import Turn, current_turn


@dataclass(frozen=True, slots=True, kw_only=True)
class ToolSpec:
    """What a tool is called, takes and does, and in whose turns."""

    name: str
    description: str
    run: Callable[[Turn, dict[str, Any]], Awaitable[dict[str, Any]]]
    """Returns the result, which has the key `error` if it failed."""
    allowed: Callable[[Turn], bool]
    fields: dict[Any, Any] = field(default_factory=dict)


class TurnTool(llm.Tool):
    """Checks the turn again on each call: a conversation keeps its tools for later turns."""

    integration = DOMAIN

    def __init__(self, entry_id: str, spec: ToolSpec) -> None:
        """Offer one character's tool."""
        self.name = f"{DOMAIN}__{spec.name}"
        self.description = spec.description
        self.parameters = probatio.Schema(spec.fields, extra=probatio.REMOVE_EXTRA)
        self.annotations = llm.ToolAnnotations(read_only=False, destructive=False, open_world=False)
        self._entry_id = entry_id
        self.spec = spec

    def is_allowed(self, turn: Turn) -> bool:
        """Return whether the tool is for this turn."""
        return turn.is_open and turn.entry_id == self._entry_id and self.spec.allowed(turn)

    def _live(self, hass: HomeAssistant) -> TurnTool | None:
        """Return this tool as it is now: after a reload, the old one cannot save anything."""
        entries = hass.config_entries.async_loaded_entries(DOMAIN)
        tools = (t for e in entries if e.entry_id == self._entry_id for t in e.runtime_data.tools)
        return next((tool for tool in tools if tool.name == self.name), None)

    @override
    async def async_call(
        self, hass: HomeAssistant, tool_input: llm.ToolInput, llm_context: llm.LLMContext
    ) -> llm.ToolResult:
        """Run the tool."""
        turn, live = current_turn.get(), self._live(hass)
        if turn is None or live is None or not live.is_allowed(turn):
            return llm.ToolResult({"error": "Not available in this turn."}, error=True)
        # Small models fill the fields that they do not need with nothing.
        given = {key: arg for key, arg in tool_input.tool_args.items() if arg not in (None, "")}
        result = await live.spec.run(turn, self.parameters(given))
        return llm.ToolResult(result, error="error" in result)
