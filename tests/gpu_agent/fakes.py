"""The agent's two far sides, the driver and the webhook, and the agent as a real process."""

from contextlib import contextmanager
from http.server import BaseHTTPRequestHandler, HTTPServer
import json
import os
from pathlib import Path
import queue
import subprocess
import sys
import threading

from devtools.house.process import LOOPBACK, free_port

COMMAND = Path(sys.executable).with_name("moods-gpu-agent")
WEBHOOK_ID = "5ec2e7" * 8


class Driver:
    """A library that the real pynvml loads, in any process that has `env`."""

    def __init__(self, folder):
        self._library = folder / "libnvidia-ml.so.1"
        self._state = folder / "nvml.txt"
        self.env = {"LD_LIBRARY_PATH": str(folder), "FAKE_NVML": str(self._state)}
        self.install(version=1)
        self.show("40")

    def install(self, version):
        source = Path(__file__).with_name("nvml.c")
        built = self._library.with_name("new")
        command = ["gcc", "-shared", "-fPIC", f"-DVERSION={version}", "-o", built, source]
        subprocess.run(command, check=True)
        built.replace(self._library)

    def uninstall(self):
        # With no file at all, the loader would go on to find a developer's real driver.
        self._library.unlink()
        self._library.touch()

    def show(self, *samples, version=1):
        """Set what the cards answer. nvml.c has the format."""
        written = self._state.with_name("next")
        written.write_text("".join(f"{line}\n" for line in (version, *samples)))
        written.replace(self._state)


class FakeWebhook:
    """Keeps each report, and gives `answer`: a status, a body and headers."""

    def __init__(self):
        self.port = free_port()
        self.url = f"http://{LOOPBACK}:{self.port}/api/webhook/{WEBHOOK_ID}"
        self.answer = 200, b'{"ok": true}', {}
        self.reports = queue.Queue()

    @contextmanager
    def serving(self, tls=None):
        webhook = self

        class Handler(BaseHTTPRequestHandler):
            def do_POST(self):
                report = json.loads(self.rfile.read(int(self.headers["Content-Length"])))
                status, body, headers = webhook.answer
                if self.path != f"/api/webhook/{WEBHOOK_ID}":
                    status, body, headers = 404, b"", {}
                self.send_response(status)
                for header in {"Content-Length": len(body), **headers}.items():
                    self.send_header(*header)
                self.end_headers()
                self.wfile.write(body)
                webhook.reports.put(report)

        with HTTPServer((LOOPBACK, self.port), Handler) as server:
            if tls:
                server.socket = tls.wrap_socket(server.socket, server_side=True)
            thread = threading.Thread(target=server.serve_forever, args=(0.02,))
            thread.start()
            try:
                yield self
            finally:
                server.shutdown()
                thread.join()

    def next_load(self):
        return self.reports.get(timeout=60)["load"]

    def reaches(self, load):
        """Whether one of the next few reports has this load. The first may be under way."""
        return any(self.next_load() == load for _ in range(4))


def once(driver, url, *flags, command=COMMAND, cwd=None):
    return subprocess.run(
        [command, "--url", url, "--once", "--interval", "1", *flags],
        env=os.environ | driver.env,
        cwd=cwd,
        capture_output=True,
        text=True,
        check=False,
    )


@contextmanager
def running(driver, url, *flags):
    """Run the agent. Afterwards `process.log` has its lines, without their times."""
    command = [COMMAND, "--url", url, "--interval", "1", *flags]
    env = os.environ | driver.env
    with subprocess.Popen(command, env=env, stderr=subprocess.PIPE, text=True) as process:
        try:
            yield process
        finally:
            process.terminate()
            process.log = [line.split(" ", 2)[-1].strip() for line in process.stderr]
