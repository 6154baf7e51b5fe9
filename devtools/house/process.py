"""Start a program, wait for it, and be sure that it ends."""

from collections.abc import Callable, Mapping, Sequence
from contextlib import suppress
import os
from pathlib import Path
import signal
import socket
import subprocess
import time
from typing import Self

LOOPBACK = "127.0.0.1"
ROOT = Path(__file__).resolve().parents[2]


class HouseError(Exception):
    """Something did not start, answer or arrive. The message is fit to show."""


def free_port(wanted: int = 0) -> int:
    """Return the wanted loopback port, or any for 0. Raises `OSError` if it is taken."""
    with socket.create_server((LOOPBACK, wanted)) as probe:
        return int(probe.getsockname()[1])


def wait_for[T](probe: Callable[[], T | None], what: str, timeout: float = 60) -> T:
    """Poll until `probe` returns something true, and return that."""
    deadline = time.monotonic() + timeout
    while not (found := probe()):
        if time.monotonic() > deadline:
            raise HouseError(f"Waited {timeout:.0f} s for {what}.")
        time.sleep(0.1)
    return found


class Server:
    """A program that listens on a loopback port. It can be stopped and started again."""

    def __init__(
        self,
        name: str,
        command: Sequence[str | Path],
        *,
        port: int,
        log: Path,
        env: Mapping[str, str] | None = None,
    ) -> None:
        """Describe the program without starting it."""
        self.name = name
        self.command = list(command)
        self.port = port
        self.log = log
        self.env = dict(env or {})
        self.process: subprocess.Popen[bytes] | None = None

    @property
    def url(self) -> str:
        """Its address, if it speaks HTTP."""
        return f"http://{LOOPBACK}:{self.port}"

    def launch(self) -> None:
        """Start it unless it runs, without waiting for it."""
        if self.process is not None and self.process.poll() is None:
            return
        self.log.parent.mkdir(parents=True, exist_ok=True)
        with self.log.open("ab") as log:
            self.process = subprocess.Popen(
                self.command,
                stdin=subprocess.DEVNULL,
                stdout=log,
                stderr=subprocess.STDOUT,
                env={**os.environ, **self.env},
                # A group of its own: Ctrl-C reaches only us, and we can reach its children.
                start_new_session=True,
            )

    def start(self) -> None:
        """Start it unless it runs, and wait until its port answers."""
        self.launch()
        wait_for(self._listens, f"{self.name} to listen (see {self.log})", timeout=240)

    def check(self) -> None:
        """Raise, with the end of its log, if it has ended."""
        if self.process is not None and (code := self.process.poll()) is not None:
            tail = "\n".join(self.log.read_text(errors="replace").splitlines()[-15:])
            raise HouseError(f"{self.name} ended with code {code}. From {self.log}:\n{tail}")

    def stop(self) -> None:
        """Ask it to end, and kill it if it will not."""
        if self.process is not None:
            self.process.terminate()
            with suppress(subprocess.TimeoutExpired):
                self.process.wait(30)
            self.kill()

    def kill(self) -> None:
        """End it and its children at once, as a power cut would."""
        if self.process is not None:
            # macOS answers PermissionError for a group that holds only zombies.
            with suppress(ProcessLookupError, PermissionError):
                os.killpg(self.process.pid, signal.SIGKILL)
            self.process.wait()
            self.process = None

    def _listens(self) -> bool:
        self.check()
        with socket.socket() as probe:
            return probe.connect_ex((LOOPBACK, self.port)) == 0

    def __enter__(self) -> Self:
        """Start."""
        try:
            self.start()
        except BaseException:
            self.kill()
            raise
        return self

    def __exit__(self, *_: object) -> None:
        """Stop."""
        self.stop()
