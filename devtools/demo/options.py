"""The demo's command line."""

import argparse
from dataclasses import dataclass
from pathlib import Path

from devtools.house.process import ROOT


@dataclass(frozen=True, slots=True)
class Options:
    """What was asked for."""

    say: list[str]
    mood: str | None
    out: Path | None
    ollama: str | None
    model: str | None
    no_ollama: bool
    microphone: bool
    port: int | None
    state: Path


def parse(argv: list[str]) -> Options:
    """Read the arguments, or exit with what is wrong with them."""
    parser = argparse.ArgumentParser(
        prog="scripts/demo",
        description="Boot a Home Assistant on this machine, with Nova set up and speaking.",
    )
    add = parser.add_argument
    add("--say", metavar="TEXT", action="append", default=[], help="say it and exit; repeatable")
    add("--mood", type=str.lower, help="start in this mood, such as sleepy or excited")
    add("--out", metavar="FILE.wav", type=Path, help="save her replies to --say")
    add("--ollama", metavar="URL", help="the Ollama to use (default: this machine's, if it runs)")
    add("--model", metavar="NAME", help="its model (default: its newest chat model)")
    add("--no-ollama", action="store_true", help="use the built-in agent and look for no Ollama")
    add("--microphone", action="store_true", help="install Whisper, so that Assist can listen")
    add("--port", type=int, help="Home Assistant's port (default: a free one, then the same again)")
    add("--state", metavar="DIR", type=Path, default=ROOT / ".demo", help="default: .demo")
    options = Options(**vars(parser.parse_args(argv)))

    if options.no_ollama and (options.ollama or options.model):
        parser.error("--no-ollama cannot go with --ollama or --model")
    if not all(message.strip() for message in options.say):
        parser.error("--say needs some words")
    if options.out and not options.say:
        parser.error("--out needs --say")
    if options.out and (options.out.is_dir() or not options.out.parent.is_dir()):
        parser.error(f"--out needs a file in a folder that exists, not {options.out}")
    return options
