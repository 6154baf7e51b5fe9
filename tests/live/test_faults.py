"""Things break around her, in a real Home Assistant."""

from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
import json
import resource
import signal
from socketserver import StreamRequestHandler, ThreadingTCPServer
import threading

import pytest

from devtools.house import assist, entries, servers
from devtools.house.fake_ollama import MODEL, Die, FakeOllama, Hang, Rubbish
from devtools.house.home_assistant import HomeAssistant
from devtools.house.process import LOOPBACK, HouseError, wait_for

HER = "conversation.nova"
BUILTIN = "conversation.home_assistant"
FAULTS = pytest.mark.parametrize(
    "fault", [Die("Well,"), Hang("Well,"), Rubbish()], ids=["dies", "hangs", "rubbish"]
)


class Babbler(StreamRequestHandler):
    def handle(self):
        self.rfile.readline()
        self.wfile.write(b"<html>Not a voice</html>\n")


@pytest.fixture
def complaints(house):
    """Return, when called, our warnings and errors since the test began."""
    start = house.log.stat().st_size

    def read():
        lines = house.log.read_bytes()[start:].decode().splitlines()
        return [line for line in lines if "[custom_components.assist_moods" in line]

    return read


@pytest.fixture
def background():
    with ThreadPoolExecutor() as pool:
        yield pool.submit


def outcome(client, agent):
    try:
        return assist.say(client, agent, "Tell me a story").reply
    except HouseError as err:
        return str(err)


def remind(client, message):
    client.call("assist_moods.set_reminder", entity_id=HER, message=message, at={"days": 1})


def reminders(client):
    listed = client.ws("todo/item/list", entity_id="todo.nova_reminders")
    return [item["summary"] for item in listed["items"]]


def repairs(client):
    issues = client.ws("repairs/list_issues")["issues"]
    return [issue["translation_key"] for issue in issues if issue["domain"] == "assist_moods"]


def reload(entry):
    entry.client.post(f"/api/config/config_entries/entry/{entry.entry_id}/reload")


@FAULTS
def test_a_failing_agent_fails_no_worse_through_her(
    client, nova, agent, model, fault, background, complaints
):
    def through(engine):
        assist.update_pipeline(client, pipeline_agent[0], conversation_engine=engine)
        pipeline_agent[0], asked = engine, len(model.requests)
        model.script(fault)
        turn = background(outcome, client, engine)
        wait_for(lambda: len(model.requests) > asked, "the model to be asked")
        model.release()
        return turn.result()

    pipeline_agent = [HER]
    assert through(agent) == through(HER)
    assert assist.say(client, HER, "Still there?").reply == "Very well."
    assert complaints() == []


@FAULTS
def test_a_failing_reader_costs_no_turn(client, agent, model, add_character, fault, complaints):
    with FakeOllama() as reader:
        reader.default = fault
        entry = entries.add_ollama(client, reader.url, MODEL, name="Reader")
        add_character(agent, reader=entry.entity("conversation"))
        for _ in range(5):
            assert assist.say(client, HER, "you are a wonderful helper").reply == "Very well."
        assert reader.requests
        assert len(complaints()) <= 1

        reader.reset()
        assert assist.say(client, HER, "you are a marvellous helper").reply == "Very well."
        wait_for(lambda: reader.requests, "the reader to be asked again")
        entry.remove()


def test_a_failing_voice_is_named_once_and_used_again(
    client, agent, model, add_character, voice_files, logs, complaints, background
):
    with servers.voice_server(logs) as server:
        entry = entries.add_wyoming(client, server.port)
        voice = add_character(agent, voice=entry.entity("tts")).entity("tts")

        def turn_without_speech(words):
            assert assist.say(client, HER, "Hello", spoken=True).reply == "Very well."
            with pytest.raises((HouseError, OSError, EOFError)):
                assist.speak(client, voice, words)

        server.process.send_signal(signal.SIGSTOP)
        hanging = background(turn_without_speech, "It hangs, and then dies.")
        assert assist.say(client, HER, "Hello", spoken=True).reply == "Very well."
        server.kill()
        hanging.result()
        turn_without_speech("It is dead.")
        with ThreadingTCPServer(
            (LOOPBACK, server.port), Babbler, bind_and_activate=False
        ) as babbler:
            babbler.allow_reuse_address = True
            babbler.server_bind()
            babbler.server_activate()
            background(babbler.serve_forever, 0.05)
            try:
                turn_without_speech("It answers rubbish.")
            finally:
                babbler.shutdown()
        assert len(complaints()) == 1

        server.start()
        assert assist.speak(client, voice, "Number 1.").seconds > 0.3
        entry.remove()


def test_a_reload_in_the_middle_of_a_turn(client, nova, model, background, complaints):
    remind(client, "Meds")
    model.script(Hang("Once upon a time"))
    turn = background(outcome, client, HER)
    wait_for(lambda: model.requests, "the model to be asked")
    reload(nova)
    model.release()
    assert turn.result().startswith("Once upon a time")
    assert assist.say(client, HER, "Still there?").reply == "Very well."
    assert (reminders(client), complaints()) == (["Meds"], [])


def test_two_characters_keep_to_themselves(client, nova, agent, model, add_character):
    add_character(agent, name="Luna")
    client.call("assist_moods.set_mood", entity_id="conversation.luna", mood="sleepy")
    assist.say(client, HER, "remind me to feed the cat in two hours")
    for insult in ("you are a useless idiot", "fuck you", "you stupid piece of shit", "idiot"):
        assist.say(client, HER, insult)
    assert assist.say(client, "conversation.luna", "Hello").reply == "Very well."
    states = {entity: state["state"] for entity, state in client.states().items()}
    assert [states[f"binary_sensor.{name}_walked_away"] for name in ("nova", "luna")] == [
        "on",
        "off",
    ]
    assert [states[f"todo.{name}_reminders"] for name in ("nova", "luna")] == ["1", "0"]
    tools = model.requests[-1].tools
    assert tools.count("assist_moods__mood") == 1


@pytest.mark.parametrize(
    ("content", "repair"),
    [
        ({"version": 1, "data": {"state": "?"}}, ["store_damaged"]),
        ({"version": 99, "data": {"from": "the future"}}, ["store_too_new"]),
        (None, []),  # Home Assistant sets a file aside that is not JSON, and raises its own Repair.
    ],
)
def test_a_store_that_cannot_be_read(house, client, nova, complaints, content, repair):
    remind(client, "Meds")
    client.ws("config_entries/disable", entry_id=nova.entry_id, disabled_by="user")
    path = house.config / f".storage/assist_moods.state.{nova.entry_id}"
    path.write_text(written := json.dumps({"key": path.name, **content}) if content else '{"vers')
    client.ws("config_entries/disable", entry_id=nova.entry_id, disabled_by=None)

    assert assist.say(client, HER, "Hello").reply == "Very well."
    assert (reminders(client), repairs(client), len(complaints())) == (
        ["Meds"],
        repair,
        len(repair),
    )
    reload(nova)
    assert written in [copy.read_text() for copy in path.parent.glob(f"{path.name}*")]


class TestInAHouseOfItsOwn:
    @pytest.fixture(scope="class")
    def house(self, tmp_path_factory):
        with HomeAssistant(tmp_path_factory.mktemp("battered")) as house:
            entry = entries.add_character(house.client, BUILTIN)
            house.store = house.config / f".storage/assist_moods.reminders.{entry.entry_id}"
            stored = house.config / ".storage/assist_pipeline.pipelines"
            wait_for(
                lambda: stored.exists() and HER in stored.read_text(), "her set-up to be saved"
            )
            listed = house.config / ".storage/core.config_entries"
            wait_for(lambda: entry.entry_id in listed.read_text(), "her entry to be saved")
            yield house

    def test_killed_while_writing(self, house, client, background):
        saved = threading.Event()

        def keep_setting():
            with suppress(Exception):
                for number in range(400):
                    remind(client, f"Number {number}")
                    if number == 20:
                        saved.set()

        writing = background(keep_setting)
        assert saved.wait(60)
        before = reminders(client)
        house.kill()
        writing.result()
        house.start()
        assert set(before) <= set(reminders(client))
        assert repairs(client) == []

    def test_a_full_disk(self, house, client):
        pid, unlimited = house.process.pid, resource.RLIM_INFINITY
        resource.prlimit(pid, resource.RLIMIT_FSIZE, (0, unlimited))
        try:
            assert "couldn't save" in assist.say(client, HER, "remind me to eat in two hours").reply
            assert "store_unwritable" in repairs(client)
            assert "eat" not in reminders(client)
        finally:
            resource.prlimit(pid, resource.RLIMIT_FSIZE, (unlimited, unlimited))
        assert "Reminder set" in assist.say(client, HER, "remind me to eat in two hours").reply
        house.kill()
        assert '"eat"' in house.store.read_text()
