"""Ask a real Ollama what Home Assistant would ask it, and keep the replies.

A run takes most of an hour on two cores. Replies are filed under a digest of their request, so a
run can be resumed, a better built-in reader needs no new one, and a changed prompt gets one.
"""

from dataclasses import asdict, dataclass
from hashlib import sha256
import json
from pathlib import Path
import time
from typing import Any, Final

import probatio

from custom_components.assist_moods.core.text_only_model import STRUCTURED_SYSTEM_PROMPT
from custom_components.assist_moods.reader.model.labels import structure
from custom_components.assist_moods.reader.model.prompt import build_prompt
from homeassistant.components.ollama.const import DEFAULT_NUM_CTX

# Home Assistant replaces httpx, and refuses to once a client library has imported it.
# isort: split
import ollama

NAME: Final = "Nova"
FEELINGS: Final = (
    *("happy", "laughing", "surprised", "embarrassed", "touched"),
    *("playful", "curious", "confused", "sad", "annoyed"),
)


class NotRecordedError(Exception):
    """A reply is not in the record, and there is no server to ask."""


@dataclass(frozen=True, slots=True)
class Reply:
    """What the model said, and what it cost."""

    text: str
    seconds: float
    prompt_tokens: int
    reply_tokens: int


def request(model: str, text: str, reply: str) -> dict[str, Any]:
    """Return the request that an AI Task entity sends for a reading. It sets no temperature."""
    prompt = build_prompt(text, reply, name=NAME, feelings=FEELINGS)
    return {
        "model": model,
        "messages": [
            {"role": "system", "content": STRUCTURED_SYSTEM_PROMPT},
            {"role": "user", "content": prompt},
        ],
        "format": probatio.to_openapi(structure(FEELINGS), openapi_version="3.1.0"),
        "options": {"num_ctx": DEFAULT_NUM_CTX},
    }


class Replies:
    """A model's replies, from the record or else from its server."""

    def __init__(self, record: Path, model: str, url: str | None) -> None:
        """Load what has been recorded."""
        self._record = record
        self._model = model
        self._url = url
        lines = record.read_text().splitlines() if record.exists() else []
        self._known = {digest: Reply(**reply) for digest, reply in map(json.loads, lines)}

    def get(self, text: str, reply: str) -> Reply:
        """Return the reply to a reading."""
        body = request(self._model, text, reply)
        digest = sha256(json.dumps(body).encode()).hexdigest()
        if digest not in self._known:
            self._known[digest] = self._ask(body)
            self._record.parent.mkdir(parents=True, exist_ok=True)
            with self._record.open("a") as file:
                print(json.dumps([digest, asdict(self._known[digest])]), file=file)
        return self._known[digest]

    def _ask(self, body: dict[str, Any]) -> Reply:
        if self._url is None:
            raise NotRecordedError
        started = time.monotonic()
        try:
            with ollama.Client(self._url) as client:
                response = client.chat(**body, keep_alive="1h")
        except ollama.ResponseError as err:
            raise ConnectionError(err) from err
        return Reply(
            response.message.content or "",
            time.monotonic() - started,
            response.prompt_eval_count or 0,
            response.eval_count or 0,
        )
