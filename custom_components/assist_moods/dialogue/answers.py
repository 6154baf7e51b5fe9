"""Ordinary turns: built-in commands and the home's agent."""

from functools import partial

from homeassistant.components.conversation import ConversationResult
from homeassistant.config_entries import ConfigEntry

from ..const import CONF_PREFER_LOCAL
from ..core.faults import contained
from ..core.results import is_not_understood, outcome_of
from .agent import InnerAgent
from .flourish import Flourishes
from .request import Action, Reply, Request
from .small_talk import SmallTalk


class Answers:
    """Gets the answer, and puts her mood into it where no model has."""

    def __init__(
        self, entry: ConfigEntry, agent: InnerAgent, flourishes: Flourishes, small_talk: SmallTalk
    ) -> None:
        """Answer through this agent."""
        self._agent = agent
        self._flourishes = flourishes
        self._small_talk = small_talk
        self._commands_first = entry.options.get(CONF_PREFER_LOCAL) and not agent.is_builtin

    async def async_handle_command(self, request: Request) -> Action | None:
        """With the option on, try Home Assistant's built-in commands before a model."""
        return partial(self._async_try_command, request) if self._commands_first else None

    async def async_ask_agent(self, request: Request) -> Reply:
        """Give the turn to the home's agent. Its exceptions reach the caller, as without her."""
        result = await self._agent.async_ask(request)
        if self._agent.is_builtin:
            result = self._in_her_words(request, result)
        return Reply(result, outcome_of(result))

    async def _async_try_command(self, request: Request) -> Reply | None:
        if (result := await self._agent.async_try_commands(request)) is None:
            return None
        result = self._in_her_words(request, result)
        return Reply(result, outcome_of(result))

    def _in_her_words(self, request: Request, result: ConversationResult) -> ConversationResult:
        with contained("adding her words to an answer"):
            if not is_not_understood(result.response):
                return self._flourishes.add(request, result)
            if reply := self._small_talk.reply(request.turn, result):
                return request.say(reply)
        return result
