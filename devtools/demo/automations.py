"""Ready the demo's folder for automations."""

from pathlib import Path
import shutil

from devtools.house.process import ROOT

# The files that home.yaml includes, as Home Assistant writes them for a new home.
EMPTY = {"automations.yaml": "[]\n", "scripts.yaml": "", "scenes.yaml": ""}


def lay_out(folder: Path) -> None:
    """Add this checkout's blueprints, and keep whatever the user has saved."""
    shutil.copytree(ROOT / "blueprints", folder / "blueprints", dirs_exist_ok=True)
    for name, content in EMPTY.items():
        if not (folder / name).exists():
            (folder / name).write_text(content)
