"""The manual's screenshots, taken by following Getting started in a real Home Assistant."""

from pathlib import Path
import re
from tempfile import TemporaryDirectory
from typing import Final

from playwright.sync_api import Browser, Locator, Page, expect

from devtools.house import assist, entries
from devtools.house.home_assistant import DOMAIN, HomeAssistant
from devtools.house.process import ROOT
from devtools.house.satellite import Satellite
from devtools.house.servers import piper_server

from .browser import signed_in

_PATIENCE_MS: Final = 90_000
# Icons and fonts arrive after the text that the steps wait for.
_SETTLE_MS: Final = 1500
_WIDTH: Final = 1000
_CONVERSATION: Final = ("How are you?", "You're brilliant", "Tell me a joke")


def draw(browser: Browser) -> None:
    """Add her to a home that has a voice and a satellite, and photograph each step."""
    expect.set_options(timeout=_PATIENCE_MS)
    with (
        TemporaryDirectory() as folder,
        HomeAssistant(Path(folder)) as house,
        piper_server(Path(folder)) as voice,
        Satellite() as satellite,
    ):
        client = house.client
        tts = entries.add_wyoming(client, voice.port).entity("tts")
        assist.update_pipeline(
            client, "conversation.home_assistant", tts_engine=tts, tts_language="en_US"
        )
        kitchen = entries.add_wyoming(client, satellite.port)
        kitchen.entity("select")

        page = signed_in(browser, client, device_scale_factor=1.25, reduced_motion="reduce")
        page.set_default_timeout(_PATIENCE_MS)
        _add_her(page)
        her = entries.entries(client, DOMAIN)[0]
        # Otherwise her words would depend on the hour at which this runs.
        client.call(f"{DOMAIN}.set_mood", entity_id=her.entity("conversation"), mood="happy")
        _say_hello(page)
        _choose_her(page, kitchen.entities()[0]["device_id"])
        _show_settings(page, her.entities()[0]["device_id"])


def _add_her(page: Page) -> None:
    _resize(page, 1400)
    page.goto("/config/integrations/dashboard")
    page.get_by_role("button", name="Add integration").click()
    search = page.locator("dialog-add-integration")
    search.locator("input").first.fill("moods")
    search.get_by_text("Assist Moods").wait_for()
    _photograph(page, "search", search, height=256)
    search.get_by_text("Assist Moods").click()
    page.get_by_text("Create a voice assistant").wait_for()
    _photograph(page, "form", page.locator("dialog-data-entry-flow"))
    page.get_by_role("button", name="Submit").click()
    page.get_by_role("button", name="Skip and finish").click()
    page.locator("ha-config-device-page").get_by_text("Resting warmth").wait_for()


def _say_hello(page: Page) -> None:
    _resize(page, 800)
    page.keyboard.press("a")
    dialog = page.locator("ha-voice-command-dialog")
    dialog.get_by_role("button", name="Home Assistant").click()
    dialog.get_by_text("Nova").click()
    dialog.get_by_role("button", name="Nova").wait_for()
    for words in _CONVERSATION:
        dialog.get_by_role("textbox").fill(words)
        page.keyboard.press("Enter")
        dialog.get_by_text(words).wait_for()
        expect(dialog.locator(".message.hass").last).to_contain_text(re.compile(r"\w"))
    _photograph(page, "assist", dialog)


def _choose_her(page: Page, satellite: str) -> None:
    _resize(page, 620)
    page.goto(f"/config/devices/device/{satellite}")
    row = page.locator("hui-select-entity-row").filter(has_text="Assistant").first
    row.locator("ha-select").click()
    row.get_by_text("Nova").click()
    _photograph(page, "satellite")


def _show_settings(page: Page, device: str) -> None:
    _resize(page, 850)
    page.goto(f"/config/devices/device/{device}")
    page.get_by_text("Resting warmth").first.wait_for()
    _photograph(page, "device")
    page.goto(f"/config/integrations/integration/{DOMAIN}")
    page.locator("ha-config-entry-row").get_by_role("button", name="Menu").first.click()
    page.get_by_text("Reconfigure").wait_for()
    _photograph(page, "menu")


def _resize(page: Page, height: int) -> None:
    page.set_viewport_size({"width": _WIDTH, "height": height})


def _photograph(page: Page, name: str, dialog: Locator | None = None, height: int = 0) -> None:
    """Save the page, or only a dialog. `height` keeps just the top of the dialog."""
    page.mouse.move(0, 0)
    page.wait_for_timeout(_SETTLE_MS)
    box = dialog.locator("dialog").first.bounding_box() if dialog else None
    if box and height:
        box["height"] = height
    page.screenshot(path=ROOT / f"docs/images/start-{name}.png", clip=box)
