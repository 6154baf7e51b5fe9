"""A real `hass` process that listens on loopback and contacts nothing."""

import json
import os
from pathlib import Path
import sys
from typing import override
from uuid import uuid4

from .client import Client, Json
from .fetch import ffmpeg
from .process import LOOPBACK, ROOT, HouseError, Server, free_port, wait_for

DOMAIN = "assist_moods"
USERNAME = "demo"

# No default_config: it would search the network and call the cloud.
CONFIGURATION = """\
homeassistant:
  name: Home
  internal_url: {url}
  time_zone: {time_zone}
  country: US
  language: en
config:
history:
logbook:
assist_pipeline:
ffmpeg:
  ffmpeg_bin: {ffmpeg}
"""


class _PasswordError(HouseError):
    """Unlike other refusals while it boots, this one will not pass."""


class HomeAssistant(Server):
    """Boots from a configuration folder, new or used before, and signs in as its owner."""

    def __init__(
        self,
        config: Path,
        *,
        port: int = 0,
        yaml: str = "",
        password: str = USERNAME,
        installed: bool = True,
    ) -> None:
        """Lay out the folder. `yaml` adds to its configuration.

        With `installed`, this checkout's integration is linked into it.
        """
        # -I keeps the checkout off the path, so only what is in the folder can be loaded.
        launcher = [sys.executable, "-I", str(Path(__file__).with_name("hass_main.py"))]
        super().__init__(
            "Home Assistant",
            [*launcher, "--config", config, "--skip-pip", "--log-no-color"],
            port=port or free_port(),
            log=config / "hass.log",
        )
        self.config = config
        self.password = password
        self.client = Client(self.url)
        self._lay_out(yaml)
        if installed:
            link = config / "custom_components" / DOMAIN
            link.parent.mkdir(exist_ok=True)
            link.unlink(missing_ok=True)
            link.symlink_to(ROOT / "custom_components" / DOMAIN)

    @override
    def start(self) -> None:
        """Boot unless it runs, and wait until every integration is up."""
        super().start()
        wait_for(self._is_running, f"Home Assistant to start (see {self.log})", timeout=240)

    def restart(self) -> None:
        """Stop cleanly and boot again."""
        self.stop()
        self.start()

    def seed(self, key: str, data: Json, version: int = 1) -> None:
        """Write one of its stores, before it boots."""
        path = self.config / ".storage" / key
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(json.dumps({"version": version, "key": key, "data": data}))

    def seed_marketplace(self, **fields: object) -> None:
        """Make the Marketplace's entry the only one. Left to itself, it would call GitHub."""
        entry = {"entry_id": uuid4().hex, "domain": "marketplace", "title": "Marketplace"}
        entry_fields = {"version": 1, "source": "system", "data": {}, **entry, **fields}
        self.seed("core.config_entries", {"entries": [entry_fields]})

    def disable_entries(self, entry_ids: list[str]) -> None:
        """Keep these config entries from loading, before it boots."""
        path = self.config / ".storage/core.config_entries"
        store = json.loads(path.read_bytes())
        for entry in store["data"]["entries"]:
            if entry["entry_id"] in entry_ids:
                entry["disabled_by"] = "user"
        path.write_text(json.dumps(store))

    def _lay_out(self, yaml: str) -> None:
        if not (self.config / ".storage" / "core.config_entries").exists():
            self.seed_marketplace(disabled_by="user")
            # These steps would set up the weather, radio and analytics.
            self.seed("onboarding", {"done": ["core_config", "analytics", "integration"]}, 4)
        # `http:` in YAML is only a five-minute trial.
        self.seed("http", {"server_host": [LOOPBACK], "server_port": self.port})
        base = CONFIGURATION.format(
            url=self.url, time_zone=_local_time_zone(), ffmpeg=json.dumps(str(ffmpeg()))
        )
        (self.config / "configuration.yaml").write_text(base + yaml, encoding="utf-8")

    def _is_running(self) -> bool:
        self.check()
        try:
            self.client.token = self.client.token or self._sign_in()
            config = self.client.get("/api/config")
        except _PasswordError:
            raise
        except HouseError, OSError:
            return False  # Its views appear one by one.
        if config["recovery_mode"]:
            raise HouseError(f"Home Assistant is in recovery mode. See {self.log}.")
        return bool(config["state"] == "RUNNING")

    def _sign_in(self) -> str:
        """Return a lasting token, creating the owner on the first boot."""
        guest = Client(self.url)
        app = {"client_id": f"{self.url}/"}
        login = {"username": USERNAME, "password": self.password, **app}
        if "user" in json.loads((self.config / ".storage/onboarding").read_bytes())["data"]["done"]:
            start = {"handler": ["homeassistant", None], "redirect_uri": app["client_id"], **app}
            flow = guest.post("/auth/login_flow", start)
            code = guest.post(f"/auth/login_flow/{flow['flow_id']}", login).get("result")
        else:
            owner = {"name": "Demo", "language": "en", **login}
            code = guest.post("/api/onboarding/users", owner)["auth_code"]
        if code is None:
            raise _PasswordError(f"The password has changed. Delete {self.config} to start afresh.")
        grant = {"grant_type": "authorization_code", "code": code, **app}
        guest.token = guest.request("POST", "/auth/token", data=grant).json()["access_token"]
        return str(guest.ws("auth/long_lived_access_token", client_name=uuid4().hex, lifespan=30))


def _local_time_zone() -> str:
    """Her rhythm follows the home's clock, so the home keeps this machine's."""
    _, found, name = os.path.realpath("/etc/localtime").partition("/zoneinfo/")
    return name if found else "UTC"
