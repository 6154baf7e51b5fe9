"""What the demo remembers between runs, in the folder that is also Home Assistant's."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import asdict, dataclass, field
import fcntl
import json
from pathlib import Path
import secrets

from devtools.house.process import HouseError


@dataclass(slots=True)
class State:
    """The login, the last address, and the entries that point at the last run's servers."""

    password: str = field(default_factory=lambda: secrets.token_hex(6))
    port: int = 0
    entry_ids: list[str] = field(default_factory=list)

    def save(self, folder: Path) -> None:
        """Write it into the folder."""
        (folder / "demo.json").write_text(json.dumps(asdict(self)))


@contextmanager
def claim(folder: Path) -> Iterator[State]:
    """Hold the folder for this run alone."""
    file = folder / "demo.json"
    # The demo overwrites the configuration, so it must never be pointed at someone's real one.
    if not file.exists() and any(folder.glob("*")):
        raise HouseError(f"{folder} holds files that are not the demo's. Name an empty folder.")
    folder.mkdir(parents=True, exist_ok=True)
    with file.open("a+") as held:
        try:
            fcntl.flock(held, fcntl.LOCK_EX | fcntl.LOCK_NB)
        except BlockingIOError:
            raise HouseError(f"Another demo is running in {folder}. Stop it first.") from None
        state = State(**json.loads(file.read_text() or "{}"))
        state.save(folder)
        yield state
