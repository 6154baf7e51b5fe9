"""Home Assistant's REST and WebSocket APIs, as its own frontend uses them."""

# ruff: noqa: ANN401 (the answers are JSON, in whatever shape each command gives)

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from itertools import count
import json
from typing import Any

import requests
from websockets.sync.client import ClientConnection, connect

from .process import HouseError

type Json = dict[str, Any]


class Client:
    """A signed-in connection. Answers are whatever JSON Home Assistant sent."""

    def __init__(self, url: str, timeout: float = 180) -> None:
        """Talk to `url`, as nobody until `token` is set."""
        self.url = url
        self.timeout = timeout
        self.token = ""

    def request(self, method: str, path: str, **options: Any) -> requests.Response:
        """Make an HTTP request, and raise with the server's own words if it is refused."""
        with requests.Session() as session:
            session.trust_env = False  # A proxy has no business on loopback.
            if self.token:
                session.headers["Authorization"] = f"Bearer {self.token}"
            response = session.request(method, self.url + path, timeout=self.timeout, **options)
        if not response.ok:
            raise HouseError(f"{method} {path}: {response.status_code} {response.text}")
        return response

    def get(self, path: str) -> Any:
        """GET JSON."""
        return self.request("GET", path).json()

    def post(self, path: str, body: Json | None = None) -> Any:
        """POST JSON."""
        return self.request("POST", path, json=body or {}).json()

    def ws(self, command: str, /, **fields: object) -> Any:
        """Run a WebSocket command and return its result."""
        with self._command(command, fields) as (result, _):
            return result

    @contextmanager
    def subscribe(self, command: str, /, **fields: object) -> Iterator[Iterator[Json]]:
        """Run a WebSocket command and yield the events that follow it."""
        with self._command(command, fields) as (_, events):
            yield events

    @contextmanager
    def session(self) -> Iterator[Callable[..., Any]]:
        """Yield a function like `ws` that keeps to one connection, for commands without events."""
        with self._signed_in() as (socket, messages):
            ids = count(1)

            def run(command: str, /, **fields: object) -> Any:
                socket.send(json.dumps({"id": next(ids), "type": command, **fields}))
                return _result(command, next(messages))

            yield run

    def call(self, action: str, /, **data: object) -> None:
        """Call an action such as `light.turn_on`."""
        domain, service = action.split(".")
        self.ws("call_service", domain=domain, service=service, service_data=data)

    def ask(self, action: str, /, **data: object) -> Any:
        """Call an action and return its response."""
        domain, service = action.split(".")
        return self.ws(
            "call_service", domain=domain, service=service, service_data=data, return_response=True
        )["response"]

    def states(self) -> dict[str, Json]:
        """Every state, by entity id."""
        return {state["entity_id"]: state for state in self.get("/api/states")}

    def state(self, entity_id: str) -> str:
        """One entity's state."""
        return str(self.get(f"/api/states/{entity_id}")["state"])

    def flow(self, handler: object, *steps: Json, kind: str = "flow") -> Json:
        """Fill in a flow's forms in turn. `kind` may be `options/flow` or `subentries/flow`."""
        path = f"/api/config/config_entries/{kind}"
        result: Json = self.post(path, {"handler": handler})
        for step in steps:
            if result["type"] == "abort":
                break
            result = self.post(f"{path}/{result['flow_id']}", step)
        if result["type"] != "create_entry":
            why = result.get("errors") or result.get("reason") or result.get("step_id")
            raise HouseError(f"The flow for {handler} did not finish: {why}")
        return result

    @contextmanager
    def _command(self, command: str, fields: Json) -> Iterator[tuple[Any, Iterator[Json]]]:
        with self._signed_in() as (socket, messages):
            socket.send(json.dumps({"id": 1, "type": command, **fields}))
            early = []
            while (message := next(messages))["type"] == "event":
                early.append(message)
            events = (m["event"] for part in (early, messages) for m in part)
            yield _result(command, message), events

    @contextmanager
    def _signed_in(self) -> Iterator[tuple[ClientConnection, Iterator[Json]]]:
        address = f"{self.url.replace('http', 'ws', 1)}/api/websocket"
        with connect(address, proxy=None, max_size=None, open_timeout=self.timeout) as socket:
            messages = (json.loads(text) for text in iter(lambda: socket.recv(self.timeout), None))
            next(messages)
            socket.send(json.dumps({"type": "auth", "access_token": self.token}))
            if (greeting := next(messages))["type"] != "auth_ok":
                raise HouseError(greeting["message"])
            yield socket, messages


def _result(command: str, message: Json) -> Any:
    if not message["success"]:
        raise HouseError(f"{command}: {message['error']['message']}")
    return message["result"]
