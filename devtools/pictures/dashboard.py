"""The README's picture: the demo's dashboard in a real Home Assistant, after a compliment."""

from datetime import UTC, datetime
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Final
from zoneinfo import ZoneInfo

from playwright.sync_api import Browser

from devtools.house import entries
from devtools.house.home_assistant import DOMAIN, HomeAssistant
from devtools.house.process import ROOT
from homeassistant.util.yaml import load_yaml_dict

from . import day
from .browser import save_dashboard, signed_in

_HOUR: Final = 14
_COMPLIMENT: Final = "Thank you, Nova, you are the best"
# Long enough for the feeling to pass, and short enough to keep the captions.
_FEELING_MS: Final = 7000


def draw(browser: Browser) -> None:
    """Photograph the three cards."""
    # Whatever the time here, it is early afternoon somewhere.
    zone = f"Etc/GMT{(datetime.now(UTC).hour - _HOUR + 12) % 24 - 12:+d}"
    with TemporaryDirectory() as folder, HomeAssistant(Path(folder)) as house:
        client = house.client
        client.ws("config/core/update", time_zone=zone)
        entry = entries.add_character(client, "conversation.home_assistant")
        her = entry.entity("conversation")
        day.implant(house, entry, ZoneInfo(zone))

        page = signed_in(
            browser,
            client,
            viewport={"width": 1400, "height": 900},
            device_scale_factor=1.5,
            reduced_motion="reduce",
            timezone_id=zone,
        )
        dashboard = load_yaml_dict(ROOT / "devtools/dashboard.yaml")
        for section in dashboard["views"][0]["sections"]:
            section["cards"][0]["grid_options"] = {"rows": 10}
        page.goto(save_dashboard(client, dashboard))
        page.locator("assist-moods-history .marker").first.wait_for(timeout=120_000)
        client.call(f"{DOMAIN}.nudge", entity_id=her, warmth=-0.15, reason="A rainy afternoon")
        keyboard = page.get_by_role("button", name="Type instead")
        keyboard.click()
        page.get_by_label("Message to Nova").fill(_COMPLIMENT)
        page.keyboard.press("Enter")
        page.locator(".said").wait_for()
        keyboard.click()
        page.mouse.click(0, 899)
        page.wait_for_timeout(_FEELING_MS)
        clip = {"x": 8, "y": 57, "width": 1384, "height": 680}
        page.screenshot(path=ROOT / "docs/images/dashboard.png", clip=clip)  # type: ignore[arg-type]
