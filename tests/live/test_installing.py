"""From nothing to nothing, through Home Assistant's own Marketplace installer."""

from datetime import UTC, datetime, timedelta
import json

from PIL import Image
import pytest

from devtools.house import assist, entries
from devtools.house.fake_github import REPOSITORY, FakeGitHub
from devtools.house.fake_ollama import MODEL
from devtools.house.home_assistant import DOMAIN, HomeAssistant
from devtools.house.process import wait_for

HER = "conversation.nova"
OWN_LINE = "You feel like a cat in a patch of sun."
REMINDER = "Water the fern"


@pytest.fixture
def github(tmp_path):
    with FakeGitHub(tmp_path / "github") as github:
        yield github


@pytest.fixture
def house(tmp_path, github):
    """Give a stranger's home in place of the shared one: it has never seen this checkout."""
    house = HomeAssistant(tmp_path / "home", installed=False)
    github.serve(house)
    with house:
        yield house


def install(client):
    client.ws("marketplace/warning/accept")
    detected = client.ws("marketplace/repositories/detect", repository=REPOSITORY)
    assert detected["categories"] == ["integration"]
    client.ws("marketplace/repositories/add", repository=REPOSITORY, category="integration")
    (listed,) = client.ws("marketplace/repositories/list")
    client.ws("marketplace/repository/install", repository=listed["id"])
    return listed["id"]


def make_her_ones_own(house):
    folder = house.config / DOMAIN
    moods = json.loads((folder / "moods.json").read_bytes())
    moods.setdefault("states", {}).setdefault("sleepy", {})["lines"] = [OWN_LINE]
    (folder / "moods.json").write_text(json.dumps(moods))
    (folder / "emotes").mkdir(exist_ok=True)
    Image.new("RGBA", (64, 32), "gold").save(folder / "emotes/star.png")

    tomorrow = (datetime.now(UTC) + timedelta(days=1)).isoformat()
    house.client.call(f"{DOMAIN}.set_reminder", entity_id=HER, message=REMINDER, at=tomorrow)
    house.client.call("number.set_value", entity_id="number.nova_walk_away_after", value=5)
    house.client.call("switch.turn_on", entity_id="switch.nova_memory")
    house.client.call(f"{DOMAIN}.set_mood", entity_id=HER, mood="sleepy")


def users_files(house):
    folder = house.config / DOMAIN
    return {name: (folder / name).read_bytes() for name in ("moods.json", "emotes/star.png")}


def assert_nothing_of_hers_is_left(house, webhook):
    client = house.client
    assert [entity for entity in client.states() if "nova" in entity] == []
    assert DOMAIN not in {row["platform"] for row in client.ws("config/entity_registry/list")}
    assert "Nova" not in {row["name"] for row in client.ws("config/device_registry/list")}
    assert webhook not in client.ws("webhook/list")
    assert DOMAIN not in {issue["domain"] for issue in client.ws("repairs/list_issues")["issues"]}
    for pipeline in client.ws("assist_pipeline/pipeline/list")["pipelines"]:
        assert pipeline["conversation_engine"] in client.states()
        assert pipeline["tts_engine"] in {None, *client.states()}


def test_install_update_and_remove(house, github, model, voice_server):
    client = house.client
    github.release("1.0.0")
    repository = install(client)

    # A first install needs no restart.
    agent = entries.add_ollama(client, model.url, MODEL).entity("conversation")
    voice = entries.add_wyoming(client, voice_server.port).entity("tts")
    nova = entries.add_character(client, agent, voice=voice)
    pipeline = assist.pipeline(client, HER)
    client.ws("assist_pipeline/pipeline/set_preferred", pipeline_id=pipeline["id"])
    make_her_ones_own(house)
    assert assist.say(client, HER, "Tell me about my aunt Philippa").reply == "Very well."
    assert OWN_LINE in model.requests[-1].system
    client.call(f"{DOMAIN}.set_mood", entity_id=HER, mood="sleepy")
    files = users_files(house)
    (webhook,) = (hook for hook in client.ws("webhook/list") if hook["domain"] == DOMAIN)

    github.release("1.1.0")
    client.ws("marketplace/repository/refresh", repository=repository)
    wait_for(lambda: client.state("update.assist_moods") == "on", "the update to be offered")
    client.call("update.install", entity_id="update.assist_moods")
    house.restart()

    assert client.ws("manifest/get", integration=DOMAIN)["version"] == "1.1.0"
    assert users_files(house) == files
    assert client.state("sensor.nova_mood") == "sleepy"
    assert float(client.state("number.nova_walk_away_after")) == 5
    assert client.state("switch.nova_memory") == "on"
    reminders = client.ws("todo/item/list", entity_id="todo.nova_reminders")["items"]
    assert [item["summary"] for item in reminders] == [REMINDER]
    assert assist.pipeline(client, HER) == pipeline
    assert webhook in client.ws("webhook/list")
    assert assist.say(client, HER, "Still there?", spoken=True).audio_path
    assert OWN_LINE in model.requests[-1].system

    nova.remove()
    client.ws("marketplace/repository/uninstall", repository=repository)
    assert_nothing_of_hers_is_left(house, webhook)
    house.stop()  # Delayed writes happen now, and must not bring a store back.

    assert not (house.config / "custom_components" / DOMAIN).exists()
    assert list(house.config.glob(f".storage/*{DOMAIN}*")) == []
    stored = b"".join(p.read_bytes() for p in house.config.glob(".storage/**/*") if p.is_file())
    assert REMINDER.encode() not in stored
    assert b"Philippa" not in stored
    assert users_files(house) == files
    ours = [line for line in house.log.read_text().splitlines() if DOMAIN in line]
    assert [line for line in ours if "has not been tested by Home Assistant" not in line] == []
