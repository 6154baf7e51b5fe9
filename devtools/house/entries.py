"""Add integrations through their real flows."""

from dataclasses import dataclass

from .client import Client, Json
from .home_assistant import DOMAIN
from .process import LOOPBACK, HouseError, wait_for


@dataclass(frozen=True, slots=True)
class Entry:
    """A config entry."""

    client: Client
    entry_id: str

    def entities(self) -> list[Json]:
        """Its rows in the entity registry."""
        rows = self.client.ws("config/entity_registry/list")
        return [row for row in rows if row["config_entry_id"] == self.entry_id]

    def entity(self, domain: str) -> str:
        """Wait for its first entity of a domain, and return the id."""

        def find() -> str | None:
            states = self.client.states()
            ids = (row["entity_id"] for row in self.entities())
            return next((i for i in ids if i.startswith(f"{domain}.") and i in states), None)

        return wait_for(find, f"a {domain} entity")

    def reconfigure(self, fields: Json) -> None:
        """Fill in its Reconfigure form."""
        path = "/api/config/config_entries/flow"
        about = self.client.ws("config_entries/get_single", entry_id=self.entry_id)["config_entry"]
        form = self.client.post(path, {"handler": about["domain"], "entry_id": self.entry_id})
        result = self.client.post(f"{path}/{form['flow_id']}", fields)
        if result.get("reason") != "reconfigure_successful":
            raise HouseError(f"Could not reconfigure {about['title']}: {result.get('errors')}")

    def remove(self) -> None:
        """Delete it."""
        self.client.request("DELETE", f"/api/config/config_entries/entry/{self.entry_id}")


def entries(client: Client, domain: str | None = None) -> list[Entry]:
    """List the entries of one integration, or of all."""
    rows = client.ws("config_entries/get")
    return [Entry(client, row["entry_id"]) for row in rows if domain in {None, row["domain"]}]


def add(client: Client, domain: str, *steps: Json) -> Entry:
    """Add any integration."""
    return Entry(client, client.flow(domain, *steps)["result"]["entry_id"])


def add_wyoming(client: Client, port: int) -> Entry:
    """Add a voice, a speech-to-text server or a satellite."""
    return add(client, "wyoming", {"host": LOOPBACK, "port": port})


def add_ollama(client: Client, url: str, model: str, **agent: object) -> Entry:
    """Add an Ollama server and one agent. `llm_hass_api=["assist"]` gives it the home."""
    entry = add(client, "ollama", {"url": url})
    fields = {"name": "Ollama", "model": model, **agent}
    client.flow([entry.entry_id, "conversation"], fields, kind="subentries/flow")
    return entry


def add_character(client: Client, agent: str, name: str = "Nova", **fields: object) -> Entry:
    """Add Assist Moods. The fields are those of its first form."""
    return add(client, DOMAIN, {"name": name, "agent": agent, **fields})
