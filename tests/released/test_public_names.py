"""Every public name of version 0.1. Programs rely on them, so add to these lists and never cut."""

from pathlib import Path
import re
import subprocess
import sys

import pytest
from pytest_homeassistant_custom_component.common import async_capture_events

from homeassistant.helpers import condition, entity_registry as er, service, trigger
from homeassistant.setup import async_setup_component
from tests.voice.fakes import CloudVoice

ROOT = Path(__file__).parents[2]

# By platform and the end of the unique id, with the attributes that are ours.
ENTITIES = {
    "binary_sensor.walked_away": "back_at",
    "button.reset": "",
    "conversation.conversation": "",
    "event.feeling": "event_type event_types reason",
    "number.intensity": "",
    "number.recovery": "",
    "number.resting_warmth": "",
    "number.walk_away_after": "",
    "number.walk_away_minutes": "",
    "sensor.energy": "",
    "sensor.gpu_load": "",
    "sensor.last_talked": "",
    "sensor.mood": "options energy_band warmth_band reason prompt_line",
    "sensor.score": "band trend last_shift",
    "sensor.warmth": "",
    "switch.affection": "",
    "switch.check_ins": "",
    "switch.emotes": "",
    "switch.face": "",
    "switch.gestures": "",
    "switch.mannerisms": "",
    "switch.memory": "",
    "switch.moods": "",
    "switch.private_moods": "",
    "switch.prompt_line": "",
    "switch.voice_tint": "",
    "switch.walking_away": "",
    "todo.reminders": "",
    "tts.voice": "",
}
MOODS = "sad annoyed mad tired calm focused sleepy happy excited cuddly loving flirty"
FEELINGS = "happy laughing surprised embarrassed touched playful curious confused sad annoyed"
HALL = ["assist_satellite.hall"]
READING = "rating hostile amends energy feeling confidence source"
CHANGE = "time energy warmth score mood reason cause shift"

# A call with each field of the action, and the keys of its response. "" is its top level.
ACTIONS = [
    (
        "status",
        {},
        {
            "": "mood energy warmth energy_band warmth_band score score_band trend prompt_line"
            " walked_away back_at focused_until moods_file_error moods_file_warnings",
            "tint": "speed pitch",
            "last_reading": f"time {READING}",
            "last_shift": CHANGE,
            "recent": "time reason cause mood shift",
        },
    ),
    ("reset", {}, {}),
    ("set_mood", {"mood": "sad"}, {}),
    ("set_mood", {"energy": 0.1, "warmth": 0.1}, {}),
    ("nudge", {"energy": 0.1, "warmth": 0.1, "reason": "sunshine"}, {}),
    ("focus", {"duration": {"minutes": 5}}, {}),
    ("feel", {"feeling": "curious"}, {}),
    ("report_emotion", {"emotion": "joy", "intensity": 1, "confidence": 1, "source": "cam"}, {}),
    ("analyze_message", {"text": "thanks", "language": "en"}, {"": READING}),
    ("announce", {"message": "Tea", "kind": "notice", "satellites": HALL}, {"": "text"}),
    (
        "set_reminder",
        {"message": "Tea", "at": "21:00", "repeat": "daily", "kind": "alarm"}
        | {"satellites": HALL, "until_acknowledged": True},
        {"": "uid at"},
    ),
    ("history", {"start": "2027-03-01", "end": "2027-03-09"}, {"changes": f"{CHANGE} area"}),
    ("patterns", {}, {"": "patterns"}),
    (
        "recall",
        {"limit": 1, "threshold": 0.5, "days": 9, "latest": True},
        {"memories": "id time said replied emotion mood"},
    ),
    ("forget", {"memory": "", "all_memories": True, "history": True}, {}),
    (
        "chat",
        {"room": "a", "sender": "b", "text": "hi", "direct": True, "mentioned": True}
        | {"language": "en"},
        {"": "decision reason reaction voice_note", "messages": "text delay typing"},
    ),
]
TRIGGERS = {"came_back": "", "feeling": "feeling", "mood_changed": "mood", "walked_away": ""}
CONDITIONS = {"has_walked_away": "", "is_in_mood": "mood"}
EVENTS = {
    "assist_moods_change": "entity_id device_id name mood previous_mood cause reason shift",
    "assist_moods_chat_remark": "entity_id room text",
}
CARDS = "assist-moods-portrait assist-moods-dials assist-moods-history"
CARD_OPTIONS = "entity name days pictures preview hair_color skin_color eye_color sweater_color"
FLAGS = {
    "moods_gpu_agent": "url once host interval insecure version",
    "moods_voice": "voice uri zeroconf data-dir download-dir speaker noise-scale length-scale"
    " noise-w-scale noise-w sentence-silence auto-punctuation samples-per-chunk no-streaming"
    " update-voices local-files-only use-cuda backend debug log-format version options-file speed"
    " pitch sample-rate satellite satellite-port satellite-name satellite-area mic-command"
    " snd-command no-wake-sound",
}


def missing(names, found):
    return set(names.split()) - set(found)


async def test_entities(home, add_her):
    await home.data["tts"].async_add_entities([CloudVoice()])
    her = await add_her(voice="tts.cloud")
    await her.call("feel", feeling="happy")
    registry, attributes = er.async_get(home), {}
    for name, wanted in ENTITIES.items():
        platform, key = name.split(".")
        unique_id = f"{her.entry.entry_id}_{key}"
        entity_id = registry.async_get_entity_id(platform, "assist_moods", unique_id)
        assert registry.async_get(entity_id).translation_key == key
        attributes[name] = home.states.get(entity_id).attributes
        assert not missing(wanted, attributes[name])
    assert not missing(MOODS, attributes["sensor.mood"]["options"])
    assert not missing(FEELINGS, attributes["event.feeling"]["event_types"])


@pytest.mark.parametrize(("action", "fields", "keys"), ACTIONS, ids=[row[0] for row in ACTIONS])
async def test_actions(her, hass, speakers, add_model, action, fields, keys):
    await her.configure(guest_agent=await add_model(control=False))
    await her.set(memory=True)
    await her.say("you are wonderful")
    described = (await service.async_get_all_descriptions(hass))["assist_moods"][action]
    assert set(fields) <= set(described["fields"])

    response = await (her.ask if keys else her.call)(action, **fields)
    for key, names in keys.items():
        part = response[key] if key else response
        assert not missing(names, part[0] if isinstance(part, list) else part)


@pytest.mark.parametrize(("helper", "released"), [(trigger, TRIGGERS), (condition, CONDITIONS)])
async def test_triggers_and_conditions(her, hass, helper, released):
    described = await helper.async_get_all_descriptions(hass)
    for name, fields in released.items():
        assert not missing(fields, described[f"assist_moods.{name}"]["fields"])

    def configs(kind, names):
        return [
            {kind: f"assist_moods.{name}", "target": {"entity_id": "sensor.nova_mood"}}
            | {"options": dict.fromkeys(fields.split(), "happy")}
            for name, fields in names.items()
        ]

    automation = {
        "triggers": configs("trigger", TRIGGERS),
        "conditions": configs("condition", CONDITIONS),
        "actions": [],
    }
    assert await async_setup_component(hass, "automation", {"automation": automation})
    assert [state.state for state in hass.states.async_all("automation")] == ["on"]


async def test_events(her, hass, add_model, edit_moods, wait):
    fired = {name: async_capture_events(hass, name) for name in EVENTS}
    edit_moods(b'{"chat": {"chances": {"remark": 1}}}')
    await her.configure(guest_agent=await add_model(control=False))
    await her.set(mannerisms=True)
    await her.call("set_mood", mood="calm")
    await her.ask("chat", room="a", sender="b", text="hi", direct=True)
    await wait(900, 300)
    for name, keys in EVENTS.items():
        assert not missing(keys, fired[name][0].data)


async def test_the_webhook(her, hass_client_no_auth):
    client, url = await hass_client_no_auth(), f"/api/webhook/{her.entry.data['webhook_id']}"
    for load, shown in ((87.5, "87.5"), (None, "unknown")):
        answer = await client.post(url, json={"host": "tower", "load": load})
        assert (await answer.json(), her.sensor("gpu_load").state) == ({"ok": True}, shown)


def test_cards_and_their_options():
    bundle = (ROOT / "custom_components/assist_moods/frontend/cards.js").read_text()
    assert not missing(CARDS, re.findall(r"assist-moods-[a-z]+", bundle))
    editor_labels = (ROOT / "frontend/src/text/en.ts").read_text()
    assert not missing(CARD_OPTIONS, re.findall(r'(?m)^    (\w+): "', editor_labels))


@pytest.mark.parametrize("command", FLAGS)
def test_flags(command):
    usage = subprocess.check_output([sys.executable, "-m", command, "--help"], text=True)
    assert not missing(FLAGS[command], re.findall(r"--([a-z-]+)", usage))
