"""One real Home Assistant, shared by the live tests, and the programs around it."""

import pytest
import pytest_socket

from devtools.house import entries, servers
from devtools.house.fake_ollama import MODEL, FakeOllama
from devtools.house.home_assistant import HomeAssistant
from devtools.house.satellite import Satellite


def pytest_fixture_setup():
    """Home Assistant's test plugin bars sockets before each test; these need loopback."""
    pytest_socket.enable_socket()


# These serve an in-process Home Assistant. Here they would object to shared servers' threads,
# and start an event loop that a synchronous browser driver cannot live with.
@pytest.fixture(autouse=True)
def verify_cleanup(): ...


@pytest.fixture(autouse=True)
def configure_event_loop(): ...


@pytest.fixture(autouse=True)
def configure_session_event_loop(): ...


@pytest.fixture(autouse=True)
def enable_event_loop_debug(): ...


@pytest.fixture(autouse=True)
def mock_zeroconf_resolver(): ...


def require(path, name):
    if not path.exists():
        pytest.skip(f"{path} is missing: run `python -m devtools.house.fetch {name}`.")


@pytest.fixture(scope="package")
def logs(tmp_path_factory):
    return tmp_path_factory.mktemp("logs")


@pytest.fixture(scope="package")
def shared_house(tmp_path_factory):
    with HomeAssistant(tmp_path_factory.mktemp("house")) as house:
        yield house


@pytest.fixture
def house(shared_house):
    """Give the shared Home Assistant, running even if the last test killed it."""
    shared_house.start()
    return shared_house


@pytest.fixture
def client(house):
    return house.client


@pytest.fixture(scope="package")
def shared_model():
    with FakeOllama() as model:
        yield model


@pytest.fixture
def model(shared_model):
    """Give the scripted model server, running, with nothing scripted or recorded."""
    shared_model.start()
    yield shared_model
    shared_model.reset()


@pytest.fixture(scope="package")
def agent(shared_house, shared_model):
    """Give the entity of an Ollama agent that asks `model` and may control the home."""
    shared_house.start()
    shared_model.start()
    entry = entries.add_ollama(
        shared_house.client, shared_model.url, MODEL, llm_hass_api=["assist"]
    )
    return entry.entity("conversation")


@pytest.fixture(scope="package")
def voice_files():
    require(servers.VOICES / f"{servers.VOICE}.onnx", "voice")


@pytest.fixture(scope="package")
def voice_server(voice_files, logs):
    with servers.voice_server(logs, *servers.STEADY) as server:
        yield server


@pytest.fixture(scope="package")
def voice(shared_house, voice_server):
    """Give the TTS entity of our add-on."""
    shared_house.start()
    return entries.add_wyoming(shared_house.client, voice_server.port).entity("tts")


@pytest.fixture
def add_character(client):
    """Add characters, as `add_character(agent, voice=...)`, that are removed after the test."""
    yield lambda agent, **fields: entries.add_character(client, agent, **fields)
    for entry in entries.entries(client, "assist_moods"):
        entry.remove()


@pytest.fixture
def nova(add_character, agent, model):
    """Give a new Nova on the scripted model, with a pipeline and no voice."""
    return add_character(agent)


@pytest.fixture
def satellite(client):
    """Give a satellite that Home Assistant has connected to. `satellite.entry` has its entities."""
    with Satellite() as satellite:
        satellite.entry = entries.add_wyoming(client, satellite.port)
        assert satellite.connected.wait(60)
        yield satellite
        satellite.entry.remove()


@pytest.fixture
def whisper(client, logs):
    """Give the speech-to-text entity of a real Whisper."""
    require(servers.WHISPER_MODEL, "whisper")
    with servers.whisper_server(logs) as server:
        entry = entries.add_wyoming(client, server.port)
        yield entry.entity("stt")
        entry.remove()


@pytest.fixture
def ollama(logs):
    """Give a real Ollama that serves `servers.MODEL` and logs each prompt."""
    require(servers.MODEL_MANIFEST, "ollama")
    server = servers.ollama_server(logs)
    server.env["OLLAMA_DEBUG"] = "2"
    with server:
        yield server
