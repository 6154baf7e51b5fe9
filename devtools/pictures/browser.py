"""A Chromium that is signed in to a house, for the pictures and the cards' tests."""

from collections.abc import Iterator
from contextlib import contextmanager
import json
import shutil
from typing import Any, Final

from playwright.sync_api import Browser, Page, sync_playwright

from devtools.house.client import Client, Json
from devtools.house.process import LOOPBACK, HouseError

DASHBOARD: Final = "her-cards"
# Leads to loopback too, but the browser takes it for a home network over plain HTTP.
PLAIN_HOST: Final = "home.test"


@contextmanager
def chromium(*flags: str) -> Iterator[Browser]:
    """Start the chromium on PATH."""
    if not (path := shutil.which("chromium") or shutil.which("chromium-browser")):
        raise HouseError("chromium is not on PATH.")
    with sync_playwright() as playwright:
        # Some of Home Assistant's own cards show pictures from the internet.
        rules = f"MAP {PLAIN_HOST} {LOOPBACK}, MAP * ~NOTFOUND, EXCLUDE {LOOPBACK}"
        offline = f"--host-resolver-rules={rules}"
        yield playwright.chromium.launch(executable_path=path, args=[offline, *flags])


def signed_in(browser: Browser, client: Client, **options: Any) -> Page:  # noqa: ANN401 - Playwright's.
    """Return a page with an empty cache, signed in as the client's user."""
    tokens = {"hassUrl": client.url, "access_token": client.token, "expires": 2**50}
    stored = {"hassTokens": json.dumps(tokens), "dockedSidebar": '"always_hidden"'}
    items = [{"name": name, "value": value} for name, value in stored.items()]
    state: Any = {"origins": [{"origin": client.url, "localStorage": items}]}
    return browser.new_page(
        base_url=client.url,
        storage_state=state,
        service_workers="block",
        **options,
    )


def save_dashboard(client: Client, config: Json) -> str:
    """Save a dashboard, and return its path."""
    if all(board["url_path"] != DASHBOARD for board in client.ws("lovelace/dashboards/list")):
        client.ws("lovelace/dashboards/create", url_path=DASHBOARD, title="Nova")
    client.ws("lovelace/config/save", url_path=DASHBOARD, config=config)
    return f"/{DASHBOARD}/0"
