"""Decide whether the chosen model may read, and tell the household through Repairs if not."""

import asyncio
from typing import Any, Final, TypedDict

from homeassistant.config_entries import ConfigEntry
from homeassistant.core import HomeAssistant, callback
from homeassistant.helpers import entity_registry as er, issue_registry as ir
from homeassistant.helpers.event import async_track_state_change_event
from homeassistant.helpers.start import async_at_started

from ...const import CONF_AGENT
from ...core import issues
from ...core.storage import GuardedStore
from ...core.text_only_model import is_text_only
from ...ha_compat.model_settings import model_name, ollama_model
from .queue import TIMEOUT, ModelReader
from .tryout import Outcome, async_try_out

STORE_NAME: Final = "reader"

ISSUE_FAILED: Final = "reader_failed"
ISSUE_SHARED: Final = "reader_shares_model"
ISSUE_SLOW: Final = "reader_too_slow"
ISSUE_UNUSABLE: Final = "reader_unusable"
_ISSUES: Final = (ISSUE_FAILED, ISSUE_SHARED, ISSUE_SLOW, ISSUE_UNUSABLE)


class Candidate(TypedDict):
    """What was tried. A change to either part is a newly chosen model."""

    entity: str
    model: str | None


class Verdict(TypedDict):
    """The stored result of a try-out."""

    candidate: Candidate
    outcome: Outcome


class Vetting:
    """Watches the chosen model for as long as the entry is loaded."""

    def __init__(self, hass: HomeAssistant, entry: ConfigEntry, model: ModelReader) -> None:
        """Vet a model once `async_start` is called."""
        self._hass = hass
        self._entry = entry
        self.model = model
        self._store = GuardedStore(hass, entry, STORE_NAME)
        self._verdict: Verdict | None = None
        self._trying: tuple[Candidate, asyncio.Task[None]] | None = None

    @property
    def allowed(self) -> bool:
        """Whether the model may read. It may until it has failed."""
        return self._outcome in {None, "passed"} and is_text_only(self._hass, self.model.entity_id)

    async def async_start(self) -> None:
        """Recall the last verdict. The rest waits until other integrations have loaded."""
        self._verdict = await self._store.async_restore(_parse)
        self._entry.async_on_unload(async_at_started(self._hass, self._watch))

    @callback
    def _watch(self, _hass: HomeAssistant) -> None:
        # Changing a model's settings reloads its entity, which shows as a change of state.
        watched = {self.model.entity_id, self._entry.data[CONF_AGENT]}
        self._entry.async_on_unload(
            async_track_state_change_event(self._hass, watched, self._review)
        )
        self._review()

    @callback
    def _review(self, _event: object = None) -> None:
        reader, agent = self.model.entity_id, self._entry.data[CONF_AGENT]
        usable = is_text_only(self._hass, reader)
        served = ollama_model(self._hass, reader)
        shared = served is not None and served == ollama_model(self._hass, agent)
        self._report(ISSUE_UNUSABLE, present=not usable)
        self._report(ISSUE_FAILED, present=usable and self._outcome == "failed")
        self._report(ISSUE_SLOW, present=usable and self._outcome == "slow")
        self._report(ISSUE_SHARED, present=shared and self.allowed)
        self._try_out(self._candidate if usable and self._outcome is None else None)

    @callback
    def _try_out(self, candidate: Candidate | None) -> None:
        """Have a try-out running for this candidate, and for no other."""
        if self._trying:
            if self._trying[0] == candidate:
                return
            self._trying[1].cancel()
            self._trying = None
        if candidate:
            # Not eager: a question changes the entity's state, which would bring us back here.
            task = self._entry.async_create_background_task(
                self._hass, self._async_judge(candidate), "reader try-out", eager_start=False
            )
            self._trying = candidate, task

    async def _async_judge(self, candidate: Candidate) -> None:
        verdict = Verdict(candidate=candidate, outcome=await async_try_out(self.model))
        self._verdict, self._trying = verdict, None
        self._review()
        # Slowness may have been a busy afternoon, so it is measured again at the next start.
        if verdict["outcome"] != "slow":
            await self._store.async_save(dict(verdict))

    @property
    def _candidate(self) -> Candidate:
        entity_id = self.model.entity_id
        # The registry's id outlasts a rename.
        entity = er.async_get(self._hass).async_get(entity_id)
        return Candidate(
            entity=entity.id if entity else entity_id, model=model_name(self._hass, entity_id)
        )

    @property
    def _outcome(self) -> Outcome | None:
        if self._verdict and self._verdict["candidate"] == self._candidate:
            return self._verdict["outcome"]
        return None

    def _report(self, key: str, *, present: bool) -> None:
        if not present:
            issues.async_clear(self._hass, self._entry, key)
            return
        issues.async_raise(
            self._hass,
            self._entry,
            key,
            ir.IssueSeverity.WARNING,
            reader=self.model.entity_id,
            agent=self._entry.data[CONF_AGENT],
            seconds=str(TIMEOUT),
        )


async def async_forget(hass: HomeAssistant, entry: ConfigEntry) -> None:
    """Drop the verdict and the Repairs."""
    for key in _ISSUES:
        issues.async_clear(hass, entry, key)
    await GuardedStore(hass, entry, STORE_NAME).async_remove()


def _parse(data: dict[str, Any]) -> Verdict:
    return Verdict(candidate=data["candidate"], outcome=data["outcome"])
