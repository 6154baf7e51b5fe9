"""Stores emotional exchanges with the household, and recalls similar ones."""

from collections.abc import Sequence
from functools import partial
from itertools import takewhile
from textwrap import shorten
from typing import Any, Final
from weakref import ref

from homeassistant.config_entries import ConfigEntry
from homeassistant.core import HomeAssistant, callback
from homeassistant.util import dt as dt_util
from homeassistant.util.ulid import ulid_now

from ..character.emotion import Emotion
from ..core.turn import Exchange, Turn
from ..mood.cues import Cue
from . import recall
from .journal import Journal
from .recall import Memory
from .signature import SIZE, Cell, Signature

STORE_NAME: Final = "memories"
_SAVE_WITHIN: Final = 60
_NEWS_INTENSITY: Final = 0.7


class Memories:
    """Feeds cues to the cell, and keeps the exchanges that made it spike."""

    def __init__(self, hass: HomeAssistant, entry: ConfigEntry) -> None:
        """Call `async_load` before anything else."""
        self._hass = hass
        self._journal = Journal(hass, entry, STORE_NAME, _parse, _retained)
        self._cell = Cell()
        self._last_kept: ref[Turn] | None = None

    def __len__(self) -> int:
        """Return how many memories there are."""
        return len(self._journal.rows)

    async def async_load(self) -> None:
        """Read the memories."""
        await self._journal.async_load()

    @callback
    def async_feel(self, cue: Cue, exchange: Exchange | None, mood: str) -> None:
        """Take a cue, with the household exchange that it is about, if any."""
        now = cue.time.timestamp()
        salient = self._cell.feel(cue.emotion, cue.intensity * cue.confidence, now)
        if not (salient and exchange and cue.confidence >= recall.LEAST_CONFIDENCE):
            return
        if signature := self._cell.signature(now):
            self._keep(exchange, cue.emotion, mood, signature)

    @callback
    def async_keep_news(self, exchange: Exchange, emotion: Emotion, mood: str) -> None:
        """Keep an exchange in which someone told her how they are, however little it moved her."""
        now = dt_util.utcnow().timestamp()
        self._cell.feel(emotion, _NEWS_INTENSITY, now)
        self._keep(exchange, emotion, mood, self._cell.signature(now) or (0.0,) * SIZE)

    def latest_at(self, place: str, since: float) -> list[Memory]:
        """Return the memories from one device or user after a time, newest first."""
        recent = takewhile(lambda memory: memory.time > since, reversed(self._journal.rows))
        return [memory for memory in recent if memory.place == place]

    def _keep(self, exchange: Exchange, emotion: Emotion, mood: str, signature: Signature) -> None:
        turn = exchange.turn
        # A turn's reading may arrive after the turn has been kept as news.
        if turn.message.is_emergency or (self._last_kept and self._last_kept() is turn):
            return
        self._last_kept = ref(turn)
        memory = Memory(
            id=ulid_now(),
            time=dt_util.utcnow().timestamp(),
            said=_excerpt(turn.text),
            replied=_excerpt(exchange.reply),
            emotion=emotion.value,
            mood=mood,
            signature=recall.pack(signature),
            place=turn.place,
            topic=turn.message.topic or "",
        )
        self._journal.async_append(memory, _SAVE_WITHIN)

    @callback
    def async_tidy(self) -> None:
        """Let old memories expire, also while no new ones come."""
        self._journal.async_settle_if_due()

    async def async_recall(
        self, limit: int, place: str | None = None, **window: float
    ) -> list[dict[str, Any]]:
        """Return the moments that felt most like now. `window` is as for `recall.recall`.

        With a place, what people confided about themselves elsewhere is left out.
        """
        now = dt_util.utcnow().timestamp()
        if (signature := self._cell.signature(now)) is None:
            return []
        rows = [
            memory
            for memory in self._journal.rows
            if place in (None, memory.place) or not memory.topic.startswith("user_")
        ]
        found = await self._hass.async_add_executor_job(
            partial(recall.recall, rows, signature, now, limit=limit, **window)
        )
        return [_describe(memory) | {"likeness": round(likeness, 2)} for memory, likeness in found]

    def latest(self, limit: int) -> list[dict[str, Any]]:
        """Return the newest memories, however they felt."""
        return [_describe(memory) for memory in reversed(self._journal.rows[-limit:])]

    async def async_forget(self, memory_id: str) -> bool:
        """Erase one memory, and return whether there was such a one."""
        if not any(memory.id == memory_id for memory in self._journal.rows):
            return False
        await self._journal.async_rewrite(lambda rows: [m for m in rows if m.id != memory_id])
        return True

    async def async_forget_all(self) -> None:
        """Erase every memory."""
        self._cell = Cell()
        await self._journal.async_rewrite(lambda _: [])


def _excerpt(text: str) -> str:
    # Cut first: `shorten` leaves nothing of a script that is written without spaces.
    longest = recall.LONGEST_EXCERPT
    short = shorten(text[: 2 * longest], longest, placeholder="…")
    return text[:longest] if short == "…" else short


def _describe(memory: Memory) -> dict[str, Any]:
    return {
        "id": memory.id,
        "time": dt_util.as_local(dt_util.utc_from_timestamp(int(memory.time))).isoformat(),
        "said": memory.said,
        "replied": memory.replied,
        "emotion": memory.emotion,
        "mood": memory.mood,
    }


def _parse(row: Sequence[Any]) -> Memory:
    memory = Memory(str(row[0]), float(row[1]), *map(str, row[2:]))
    if len(bytes.fromhex(memory.signature)) != SIZE:
        raise ValueError("A signature has the wrong size")
    return memory


def _retained(memories: list[Memory]) -> list[Memory]:
    oldest = dt_util.utcnow().timestamp() - recall.KEPT_FOR
    return [memory for memory in memories if memory.time >= oldest][-recall.MOST_MEMORIES :]
