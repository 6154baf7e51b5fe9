"""The add-on installs from a copy of its folder, and its descriptions agree with its code."""

import json
import os
import re
import shlex
import shutil
import socket
import subprocess
import sys

from moods_voice import __version__, discovery
from moods_voice.options import parse
import pytest
import yaml

from devtools.bench._voice_client import say
from devtools.house import servers
from devtools.house.process import ROOT, Server, free_port, wait_for

ADDON = ROOT / "addon"
CONFIG = yaml.safe_load((ADDON / "config.yaml").read_bytes())
DOCKERFILE = (ADDON / "Dockerfile").read_text().replace("\\\n", " ")
UV = [sys.executable, "-m", "uv", "--quiet"]
PINS = ["--constraint", ADDON / "constraints.txt"]


def instruction(name):
    return re.findall(rf"^{name} (.*)", DOCKERFILE, re.MULTILINE)


ENTRY_POINT = json.loads(instruction("ENTRYPOINT")[0])


def install(folder, *arguments):
    """Install into a new environment, and return its programs."""
    subprocess.run([*UV, "venv", "--python", sys.executable, folder / "venv"], check=True)
    command = [*UV, "pip", "install", "--python", folder / "venv", *arguments]
    subprocess.run(command, check=True, cwd=folder)
    return folder / "venv/bin"


def with_options(tmp_path, options):
    (file := tmp_path / "options.json").write_text(json.dumps(options))
    return parse([*ENTRY_POINT[1:], "--options-file", str(file)])


def test_the_supervisor_finds_one_add_on_of_this_version():
    files = subprocess.check_output(["git", "ls-files", "-co", "--exclude-standard"], cwd=ROOT)  # noqa: S607
    found = re.findall(r"^(?:[^.\n][^/\n]*/)*config\.(?:ya?ml|json)$", files.decode(), re.MULTILINE)
    assert found == ["addon/config.yaml"]
    assert CONFIG["version"] == __version__
    assert CONFIG["url"] == yaml.safe_load((ROOT / "repository.yaml").read_bytes())["url"]


@pytest.mark.parametrize("language", ["en", "de", "es", "fr", "nl"])
def test_every_option_and_port_is_explained(language):
    words = yaml.safe_load((ADDON / f"translations/{language}.yaml").read_bytes())
    assert words["configuration"].keys() == CONFIG["schema"].keys()
    assert all(each["name"] and each["description"] for each in words["configuration"].values())
    assert words["network"].keys() == CONFIG["ports"].keys()


@pytest.mark.parametrize(("name", "kind"), CONFIG["schema"].items())
def test_whatever_the_form_allows_reaches_the_server(tmp_path, name, kind):
    assert (name in CONFIG["options"]) != kind.endswith("?")
    limits = json.loads(f"[{''.join(re.findall(r'\((.*)\)', kind))}]")
    for value in limits or ([True, False] if kind.startswith("bool") else ["-Küche"]):
        got = getattr(with_options(tmp_path, CONFIG["options"] | {name: value}), name)
        assert got == ([value] if name.endswith("command") else value)


def test_the_compose_example_gives_flags_that_work(tmp_path):
    example = re.sub(r"# (- |devices)", r"\1", (ADDON / "compose.yaml").read_text())
    command = yaml.safe_load(example.replace("#   -", "  -"))["services"]["moods-voice"]["command"]
    options = parse([*ENTRY_POINT[1:], "--options-file", str(tmp_path / "none"), *command])
    assert (options.voice, options.satellite) == (servers.VOICE, True)


def test_the_dockerfiles_steps_give_a_healthy_server_that_the_supervisor_hears_of(
    model_file, hub, tmp_path
):
    for copy in instruction("COPY"):
        *sources, target = copy.split()
        for source in sources:
            put = shutil.copytree if (ADDON / source).is_dir() else shutil.copy
            put(ADDON / source, tmp_path / target)
    (pip,) = (line for line in instruction("RUN") if line.startswith("pip install"))
    programs = install(tmp_path, *(word for word in shlex.split(pip)[2:] if "cache" not in word))
    shutil.rmtree(tmp_path / "moods_voice")

    port, data = free_port(), tmp_path / "data"

    def outside_a_container(command):
        line = re.sub(r"tcp://[\d.]+:10200", f"tcp://127.0.0.1:{port}", json.dumps(command))
        program, *words = json.loads(re.sub(r'"/(data|share)', rf'"{tmp_path}/\1', line))
        return [programs / program, *words]

    data.mkdir()
    (data / "options.json").write_text(json.dumps(CONFIG["options"]))
    hub.files = {file.name: file.read_bytes() for file in model_file.parent.glob("*.onnx*")}
    hub.refusals = 1
    env = {"HF_ENDPOINT": hub.url, "SUPERVISOR_API": hub.url, "SUPERVISOR_TOKEN": "made-up"}
    check = outside_a_container(json.loads(instruction("HEALTHCHECK")[0].partition("CMD")[2]))
    log = tmp_path / "log"
    with Server("The add-on", outside_a_container(ENTRY_POINT), port=port, log=log, env=env):
        assert say(port, "Hello there.").clip.samples.max() > 0.3
        assert subprocess.run(check, check=False).returncode == 0
        message = {"service": "wyoming", "config": {"uri": f"tcp://{socket.gethostname()}:{port}"}}
        assert wait_for(lambda: hub.posted, "discovery") == [
            ("/discovery", "Bearer made-up", message)
        ]
    assert "whole sentences" not in log.read_text()
    assert subprocess.run(check, check=False).returncode == 1


def as_wheel(copy):
    subprocess.run([*UV, "build", "--wheel", "--out-dir", copy, copy / "addon"], check=True)
    return next(copy.glob("*.whl"))


def as_git_url(copy):
    someone = "-c", "user.name=Test", "-c", "user.email=test@example.com"
    for step in (["init"], ["add", "."], [*someone, "commit", "--message=Copy"]):
        env = os.environ | {"GIT_CONFIG_GLOBAL": os.devnull}
        subprocess.run(["git", *step], check=True, cwd=copy, env=env)  # noqa: S607
    return f"git+{copy.as_uri()}#subdirectory=addon"


@pytest.mark.parametrize("package", [as_wheel, as_git_url])
def test_it_installs_and_speaks_outside_the_checkout(data, tmp_path, package):
    copy = tmp_path / "copy"
    shutil.copytree(ADDON, copy / "addon", ignore=shutil.ignore_patterns("__pycache__", ".*"))
    programs = install(tmp_path, *PINS, package(copy))
    shutil.rmtree(copy)
    port = free_port()
    flags = "--voice=choir", f"--data-dir={data}", f"--uri=tcp://127.0.0.1:{port}"
    with Server("moods-voice", [programs / "moods-voice", *flags], port=port, log=tmp_path / "log"):
        assert say(port, "Hello.").clip.samples.any()


@pytest.mark.parametrize(("host", "address"), [("0.0.0.0", None), ("127.0.0.1", "127.0.0.1")])  # noqa: S104
async def test_zeroconf_is_given_an_address_that_can_be_called(monkeypatch, host, address):
    announced = []

    class Zeroconf:
        def __init__(self, *arguments):
            self.arguments = arguments

        async def register_server(self):
            announced.append(self.arguments)

    monkeypatch.setattr("wyoming.zeroconf.HomeAssistantZeroconf", Zeroconf)
    await discovery.announce("piper", host, 10200)
    assert announced == [(10200, "piper", address)]
