"""Sends exchanges to the model, one at a time."""

import asyncio
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Final

from homeassistant.core import HomeAssistant
from homeassistant.exceptions import HomeAssistantError

from ...const import LOGGER
from ...core.text_only_model import async_ask
from .labels import Labels, structure
from .prompt import build_prompt
from .reply import parse_reply

TIMEOUT: Final = 30
"""Seconds that a reading may take, and also that it may wait for its turn."""

MAX_WAITING: Final = 3


@dataclass(frozen=True, slots=True)
class Answer:
    """The server answered. `labels` is None if what it said is of no use."""

    labels: Labels | None
    seconds: float


class ModelReader:
    """The queue in front of the model."""

    def __init__(
        self,
        hass: HomeAssistant,
        entity_id: str,
        *,
        name: Callable[[], str],
        feelings: Callable[[], Sequence[str]],
    ) -> None:
        """Read through an AI Task entity or an agent."""
        self.entity_id = entity_id
        self._hass = hass
        self._name = name
        self._feelings = feelings
        self._in_flight = asyncio.Lock()
        self._waiting = 0
        self._down = False
        self._warned_of_junk = False

    async def async_read(self, text: str, reply: str, language: str) -> Labels | None:
        """Return the model's labels, or None if it is too busy or fails in any way."""
        if not await self._async_take_turn():
            LOGGER.debug("Skipped a reading: %s is still busy", self.entity_id)
            return None
        try:
            answer = await self._async_ask(text, reply, language, TIMEOUT)
        finally:
            self._in_flight.release()
        if answer and not answer.labels and not self._warned_of_junk:
            self._warned_of_junk = True
            LOGGER.warning(
                "The reader %s gave an answer that is not a reading. Whenever it does, the "
                "built-in reader stands in",
                self.entity_id,
            )
        return answer.labels if answer else None

    async def async_try(self, text: str, reply: str, *, limit: float) -> Answer | None:
        """Put an English line to the model, after any readings. None means no answer came."""
        async with self._in_flight:
            return await self._async_ask(text, reply, "en", limit)

    async def _async_take_turn(self) -> bool:
        if self._waiting >= MAX_WAITING:
            return False
        self._waiting += 1
        try:
            async with asyncio.timeout(TIMEOUT):
                return await self._in_flight.acquire()
        except TimeoutError:
            return False
        finally:
            self._waiting -= 1

    async def _async_ask(self, text: str, reply: str, language: str, limit: float) -> Answer | None:
        feelings = self._feelings()
        started = self._hass.loop.time()
        try:
            async with asyncio.timeout(limit):
                said = await async_ask(
                    self._hass,
                    self.entity_id,
                    build_prompt(text, reply, name=self._name(), feelings=feelings),
                    language=language,
                    structure=structure(feelings),
                )
        except TimeoutError:
            self._note_outage(f"no answer within {limit:g} seconds")
            return None
        except HomeAssistantError as err:
            self._note_outage(str(err))
            return None
        if self._down:
            self._down = False
            LOGGER.info("The reader %s is answering again", self.entity_id)
        return Answer(parse_reply(said, feelings), self._hass.loop.time() - started)

    def _note_outage(self, reason: str) -> None:
        if not self._down:
            self._down = True
            LOGGER.warning(
                "The reader %s is not answering, so the built-in reader stands in: %s",
                self.entity_id,
                reason,
            )
