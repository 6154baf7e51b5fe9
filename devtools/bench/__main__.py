"""`scripts/bench [NAME [ARGUMENT...]]`: run one benchmark, or all of them."""

from importlib import import_module
import pkgutil
import subprocess
import sys

from devtools import bench

NAMES = [
    module.name
    for module in pkgutil.iter_modules(bench.__path__)
    if not module.name.startswith("_")
]


def run_apart(name: str) -> bool:
    """Run a benchmark in a process of its own, so that it inherits no other's memory."""
    print(f"\n## {name}\n", flush=True)
    return subprocess.run([sys.executable, "-m", bench.__name__, name], check=False).returncode == 0


match sys.argv[1:]:
    case []:
        if missed := [name for name in NAMES if not run_apart(name)]:
            sys.exit(f"\nMissed a target: {', '.join(missed)}")
    case [name, *arguments] if name in NAMES:
        sys.exit(not import_module(f"{bench.__name__}.{name}").main(arguments))
    case _:
        sys.exit(f"usage: scripts/bench [{' | '.join(NAMES)}] [ARGUMENT...]")
