"""Talk through an Assist pipeline, as the Assist dialog does."""

from dataclasses import dataclass

from .audio import Audio
from .client import Client, Json
from .process import HouseError, wait_for


@dataclass(frozen=True, slots=True)
class Turn:
    """What came of one typed message."""

    reply: str
    conversation_id: str
    audio_path: str | None
    """Where Home Assistant serves the spoken reply, if there is one."""


def pipeline(client: Client, agent: str) -> Json:
    """Wait for the pipeline that uses an agent."""

    def find() -> Json | None:
        rows = client.ws("assist_pipeline/pipeline/list")["pipelines"]
        return next((row for row in rows if row["conversation_engine"] == agent), None)

    return wait_for(find, f"a pipeline for {agent}")


def update_pipeline(client: Client, agent: str, **changes: object) -> None:
    """Change fields of the pipeline that uses an agent."""
    fields = pipeline(client, agent) | changes
    client.ws("assist_pipeline/pipeline/update", pipeline_id=fields.pop("id"), **fields)


def say(client: Client, agent: str, text: str, *, spoken: bool = False, **options: object) -> Turn:
    """Run a turn through the agent's pipeline. Options: `conversation_id`, `device_id`."""
    seen: Json = {}
    with client.subscribe(
        "assist_pipeline/run",
        pipeline=pipeline(client, agent)["id"],
        start_stage="intent",
        end_stage="tts" if spoken else "intent",
        input={"text": text},
        **options,
    ) as events:
        while (event := next(events))["type"] != "run-end":
            if event["type"] == "error":
                raise HouseError(f"The turn failed: {event['data']['message']}")
            seen[event["type"]] = event["data"]
    output = seen["intent-end"]["intent_output"]
    return Turn(
        reply=output["response"]["speech"].get("plain", {}).get("speech", ""),
        conversation_id=output["conversation_id"],
        audio_path=seen["tts-end"]["tts_output"]["url"] if "tts-end" in seen else None,
    )


def speak(client: Client, voice: str, text: str, rate: int = 22050) -> Audio:
    """Have a TTS entity say something, through Home Assistant's cache."""
    options = {
        "preferred_format": "wav",
        "preferred_sample_rate": rate,
        "preferred_sample_channels": 1,
        "preferred_sample_bytes": 2,
    }
    order = {"engine_id": voice, "message": text, "cache": True, "options": options}
    path = client.post("/api/tts_get_url", order)["path"]
    return Audio.from_wav(client.request("GET", path).content)
