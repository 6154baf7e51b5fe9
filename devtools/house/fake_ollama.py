"""A scripted model server that speaks Ollama's protocol.

It runs in threads, so it serves a `hass` process and an in-process Home Assistant alike.
"""

from collections import deque
from collections.abc import Callable, Mapping
from contextlib import suppress
from dataclasses import dataclass, field
from http import HTTPStatus
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
import json
import re
import threading
from typing import Any, Self, override

MODEL = "scripted:latest"


@dataclass(frozen=True, slots=True)
class Request:
    """One chat request, as the model would see it."""

    body: dict[str, Any]

    @property
    def system(self) -> str:
        """The system prompt."""
        return "\n".join(self._contents("system"))

    @property
    def text(self) -> str:
        """The user's latest message."""
        return self._contents("user")[-1]

    @property
    def tools(self) -> list[str]:
        """The names of the tools on offer."""
        return [tool["function"]["name"] for tool in self.body.get("tools") or ()]

    def _contents(self, role: str) -> list[str]:
        return [item.get("content", "") for item in self.body["messages"] if item["role"] == role]


@dataclass(frozen=True, slots=True)
class Say:
    """Stream an answer word by word, `delay` seconds before each."""

    text: str
    delay: float = 0


@dataclass(frozen=True, slots=True)
class CallTool:
    """Call a tool. Home Assistant then asks again, which takes the next reply."""

    name: str
    arguments: Mapping[str, Any] = field(default_factory=dict)


@dataclass(frozen=True, slots=True)
class Hang:
    """Say `after`, then nothing until `release()` or the server stops."""

    after: str = ""


@dataclass(frozen=True, slots=True)
class Die:
    """Say `after`, then drop the connection."""

    after: str = ""


@dataclass(frozen=True, slots=True)
class Rubbish:
    """Answer with this body and status in place of Ollama's protocol."""

    body: bytes = b"<html>Not a model</html>\n"
    status: int = HTTPStatus.OK


type Reply = str | Say | CallTool | Hang | Die | Rubbish


class FakeOllama:
    """Answers each chat request with the next scripted reply, or else with `default`."""

    def __init__(self) -> None:
        """Prepare a server with an empty script."""
        self.requests: list[Request] = []
        self.default: Reply | Callable[[Request], Reply] = "Very well."
        self.port = 0
        self.released = threading.Event()
        self._script: deque[Reply] = deque()
        self._running: tuple[_Server, threading.Thread] | None = None

    @property
    def url(self) -> str:
        """The address to give Home Assistant's Ollama integration."""
        return f"http://127.0.0.1:{self.port}"

    def script(self, *replies: Reply) -> None:
        """Queue replies for the coming requests."""
        self._script.extend(replies)

    def answer(self, request: Request) -> Reply:
        """Record a request and choose its reply."""
        self.requests.append(request)
        if self._script:
            return self._script.popleft()
        return self.default(request) if callable(self.default) else self.default

    def release(self) -> None:
        """Let every hanging answer end."""
        self.released.set()
        self.released = threading.Event()

    def reset(self) -> None:
        """Forget the script and the requests."""
        self.release()
        self.requests.clear()
        self._script.clear()
        self.default = "Very well."

    def start(self) -> None:
        """Listen, on the same port as before if there was a before."""
        if self._running is None:
            server = _Server(self)
            self.port = server.server_port
            thread = threading.Thread(target=server.serve_forever, args=(0.02,), daemon=True)
            thread.start()
            self._running = server, thread

    def stop(self) -> None:
        """Refuse connections, as a server that has died does, and leave no thread behind."""
        if self._running is not None:
            server, thread = self._running
            self._running = None
            server.shutdown()
            self.released.set()
            server.server_close()
            thread.join()
            self.released = threading.Event()

    def __enter__(self) -> Self:
        """Start."""
        self.start()
        return self

    def __exit__(self, *_: object) -> None:
        """Stop."""
        self.stop()


class _Server(ThreadingHTTPServer):
    daemon_threads = False  # So that closing waits for them.
    request_queue_size = 128

    def __init__(self, fake: FakeOllama) -> None:
        self.fake = fake
        super().__init__(("127.0.0.1", fake.port), _Handler)


class _Handler(BaseHTTPRequestHandler):
    # Chunked bodies let the client tell a dropped connection from a finished answer.
    protocol_version = "HTTP/1.1"
    disable_nagle_algorithm = True
    server: _Server

    def do_GET(self) -> None:
        self._describe({"models": [{"name": MODEL, "model": MODEL}]})

    def do_POST(self) -> None:
        request = Request(json.loads(self.rfile.read(int(self.headers["Content-Length"]))))
        if self.path == "/api/show":
            self._describe({"capabilities": ["completion", "tools"]})
            return
        released = self.server.fake.released
        reply = self.server.fake.answer(request)
        with suppress(ConnectionError):  # A cancelled turn hangs up.
            self._play(Say(reply) if isinstance(reply, str) else reply, released)

    def _describe(self, facts: object) -> None:
        self._begin(HTTPStatus.OK)
        self._write(json.dumps(facts).encode())
        self._write(b"")

    def _play(self, reply: Reply, released: threading.Event) -> None:
        if isinstance(reply, Rubbish):
            self._begin(reply.status)
            self._write(reply.body)
            self._write(b"")
            return
        self._begin(HTTPStatus.OK)
        match reply:
            case Say(text, delay):
                for word in re.findall(r"\s*\S+", text):
                    released.wait(delay)
                    self._message(content=word)
            case CallTool(name, arguments):
                self._message(tool_calls=[{"function": {"name": name, "arguments": arguments}}])
            case Hang(after):
                self._message(content=after)
                released.wait()
            case Die(after):
                self._message(content=after)
                return
        self._message(done=True)
        self._write(b"")

    def _begin(self, status: int) -> None:
        self.send_response(status)
        self.send_header("Content-Type", "application/x-ndjson")
        self.send_header("Transfer-Encoding", "chunked")
        self.send_header("Connection", "close")
        self.end_headers()

    def _message(self, *, done: bool = False, **fields: object) -> None:
        message = {"role": "assistant", "content": "", **fields}
        self._write(json.dumps({"model": MODEL, "message": message, "done": done}).encode() + b"\n")

    def _write(self, data: bytes) -> None:
        self.wfile.write(b"%x\r\n%b\r\n" % (len(data), data))

    @override
    def log_message(self, *_: object) -> None:
        """Stay quiet: `FakeOllama.requests` is the record."""
