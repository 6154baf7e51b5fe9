"""Start the demo's programs, and stop them however it ends."""

from contextlib import ExitStack, suppress
import json
from pathlib import Path
import signal
import sys
import time

from devtools.house import entries, fetch, servers
from devtools.house.home_assistant import DOMAIN, USERNAME, HomeAssistant
from devtools.house.process import ROOT, HouseError, Server, free_port
from homeassistant.const import RESTART_EXIT_CODE

from . import automations, furnish, model
from .options import Options, parse
from .state import State, claim
from .talk import talk

STOP_SIGNALS = (signal.SIGINT, signal.SIGTERM, signal.SIGHUP)


def main(argv: list[str]) -> int:
    """Run the demo and return its exit code."""
    options = parse(argv)
    for number in STOP_SIGNALS:
        signal.signal(number, signal.default_int_handler)
    with ExitStack() as started:
        try:
            _run(options, started)
        except (HouseError, OSError) as error:
            _tell(str(error))
            return 1
        except KeyboardInterrupt:
            # Being stopped is how a serving demo ends, but it leaves `--say` unfinished.
            return 130 if options.say else 0
        finally:
            # An impatient second Ctrl-C would leave programs running.
            for number in STOP_SIGNALS:
                signal.signal(number, signal.SIG_IGN)
    return 0


def _run(options: Options, started: ExitStack) -> None:
    folder = options.state.resolve()
    state = started.enter_context(claim(folder))
    moods = _moods(folder)
    if options.mood and options.mood not in moods:
        raise HouseError(f"She has no mood called {options.mood}. Try: {', '.join(moods)}.")
    state.port = _port(options.port, state.port)
    if chat_model := model.choose(options):
        _tell(f"She will answer with {chat_model.name} at {chat_model.url}.")
    else:
        _tell("She will answer with Home Assistant's built-in agent.")

    fetch.voice()
    speech = {"tts": servers.voice_server(folder)}
    if options.microphone:
        fetch.whisper()
        speech["stt"] = servers.whisper_server(folder)
    automations.lay_out(folder)
    house = HomeAssistant(
        folder, port=state.port, password=state.password, yaml=furnish.HOME_YAML.read_text()
    )
    house.disable_entries(state.entry_ids)  # Their servers are gone.

    _tell("Starting Home Assistant and her voice...")
    programs = [*speech.values(), house]
    for program in programs:
        started.callback(program.stop)
        program.launch()
    for program in programs:
        program.start()

    _tell("Setting her up...")
    her = _set_up(house, state, speech, chat_model)
    furnish.add_dashboard(house.client, her, moods, furnish.arrange_devices(house.client))
    if options.mood:
        house.client.call(f"{DOMAIN}.reset", entity_id=her)
        house.client.call(f"{DOMAIN}.set_mood", entity_id=her, mood=options.mood)

    if options.say:
        talk(house.client, her, options.say, options.out)
    else:
        print(f"\n  Open      {house.url}\n  Username  {USERNAME}\n  Password  {state.password}\n")
        print("Tap her portrait to talk, and she answers aloud. Ctrl-C stops the demo.", flush=True)
        _watch(programs)


def _set_up(
    house: HomeAssistant, state: State, speech: dict[str, Server], chat_model: model.Model | None
) -> str:
    client = house.client
    for entry in entries.entries(client):
        if entry.entry_id in state.entry_ids:
            entry.remove()
    state.entry_ids.clear()

    def keep(entry: entries.Entry, domain: str) -> str:
        state.entry_ids.append(entry.entry_id)
        state.save(house.config)
        return entry.entity(domain)

    found = {kind: keep(entries.add_wyoming(client, s.port), kind) for kind, s in speech.items()}
    agent = furnish.BUILTIN_AGENT
    if chat_model:
        agent = keep(furnish.add_agent(client, chat_model), "conversation")
    return furnish.add_nova(client, agent, found["tts"], found.get("stt"))


def _moods(folder: Path) -> list[str]:
    """List her moods before booting, so that a mistyped one costs no wait."""
    with suppress(OSError, ValueError, KeyError, TypeError):  # She will report a broken file.
        return _grid(folder / DOMAIN / "moods.json")
    return _grid(ROOT / "custom_components" / DOMAIN / "moods.json")


def _grid(file: Path) -> list[str]:
    rows = json.loads(file.read_bytes())["grid"]
    return list(dict.fromkeys(mood for row in rows for mood in row))


def _port(wanted: int | None, last: int) -> int:
    """Keep the last address if possible, since the browser's login belongs to it."""
    try:
        return free_port(last if wanted is None else wanted)
    except (OSError, OverflowError) as error:
        if wanted is None:
            return free_port()
        advice = "Choose another, or leave --port out."
        raise HouseError(f"Port {wanted} is busy or not allowed. {advice}") from error


def _watch(programs: list[Server]) -> None:
    while True:
        for program in programs:
            # The Restart button only exits, and counts on being started again.
            if program.process and program.process.poll() == RESTART_EXIT_CODE:
                program.launch()
            program.check()
        time.sleep(0.5)


def _tell(message: str) -> None:
    print(message, file=sys.stderr)
