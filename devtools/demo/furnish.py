"""Set up what a user would: the voice, the agent, her, some devices and a dashboard."""

from pathlib import Path

from devtools.house import assist, entries
from devtools.house.client import Client, Json
from devtools.house.home_assistant import DOMAIN
from devtools.house.process import ROOT
from homeassistant.util.json import load_json_object
from homeassistant.util.yaml import load_yaml_dict

from .model import Model

HERE = Path(__file__).parent
HOME_YAML = HERE / "home.yaml"
DASHBOARD = "assist-moods"
BUILTIN_AGENT = "conversation.home_assistant"
PROMPT = "You are Nova, a home's voice assistant. Answer in one or two short, plain sentences."

_STRINGS: Json = load_json_object(ROOT / "custom_components" / DOMAIN / "strings.json")
_MOOD_WORDS: dict[str, str] = _STRINGS["entity"]["sensor"]["mood"]["state"]


def add_agent(client: Client, model: Model) -> entries.Entry:
    """Add the model. Ollama refuses a request that offers tools to a model without them."""
    control = {"llm_hass_api": ["assist"]} if model.has_tools else {}
    return entries.add_ollama(client, model.url, model.name, prompt=PROMPT, **control)


def add_nova(client: Client, agent: str, voice: str, ears: str | None) -> str:
    """Add her, or hand her this run's agent and voice. Return her conversation entity."""
    if existing := entries.entries(client, DOMAIN):
        nova = existing[0]
        nova.reconfigure({"name": "Nova", "agent": agent, "voice": voice})
    else:
        # She copies this choice, so commands work even with a model that has no tools.
        assist.update_pipeline(client, BUILTIN_AGENT, prefer_local_intents=True)
        nova = entries.add_character(client, agent, voice=voice)
    her = nova.entity("conversation")
    assist.update_pipeline(client, her, stt_engine=ears, stt_language=ears and "en")
    pipeline = assist.pipeline(client, her)["id"]
    client.ws("assist_pipeline/pipeline/set_preferred", pipeline_id=pipeline)
    return her


def arrange_devices(client: Client) -> list[str]:
    """Put the devices in their rooms and within Assist's reach. Return their entities."""
    areas = {area["area_id"] for area in client.ws("config/area_registry/list")}
    rows = [r for r in client.ws("config/entity_registry/list") if r["platform"] == "template"]
    for row in rows:
        if (area := row["unique_id"]) in areas:
            client.ws("config/entity_registry/update", entity_id=row["entity_id"], area_id=area)
    ids = [row["entity_id"] for row in rows]
    client.ws(
        "homeassistant/expose_entity",
        assistants=["conversation"],
        entity_ids=ids,
        should_expose=True,
    )
    client.call("light.turn_off", entity_id=[i for i in ids if i.startswith("light.")])
    client.call("lock.lock", entity_id="lock.front_door")
    return ids


def add_dashboard(client: Client, her: str, moods: list[str], devices: list[str]) -> None:
    """Make her dashboard, with the devices and a button for each mood, the first page to open."""
    if all(board["url_path"] != DASHBOARD for board in client.ws("lovelace/dashboards/list")):
        client.ws("lovelace/dashboards/create", url_path=DASHBOARD, title="Nova", icon="mdi:heart")
    dashboard: Json = load_yaml_dict(ROOT / "devtools/dashboard.yaml")
    sections = dashboard["views"][0]["sections"]
    sections[0]["cards"] += [{"type": "tile", "entity": device} for device in devices]
    sections[1]["cards"] += [
        {"type": "heading", "heading": "Set her mood"},
        *(_mood_button(her, mood) for mood in moods),
    ]
    client.ws("lovelace/config/save", url_path=DASHBOARD, config=dashboard)
    client.ws("frontend/set_system_data", key="core", value={"default_panel": DASHBOARD})


def _mood_button(her: str, mood: str) -> Json:
    action = {"perform_action": f"{DOMAIN}.set_mood", "data": {"entity_id": her, "mood": mood}}
    return {
        "type": "button",
        "name": _MOOD_WORDS.get(mood, mood).lower(),
        "show_icon": False,
        "tap_action": {"action": "perform-action", **action},
        "grid_options": {"columns": 3, "rows": 1},
    }
