"""The contact sheets and the icon: the default character, drawn by the bundle."""

from base64 import b64encode
from collections.abc import Iterator
from contextlib import contextmanager
from importlib.resources import files
from pathlib import Path
from typing import Final

from playwright.sync_api import Browser, Page

from custom_components.assist_moods.character.json_file import load_object
from custom_components.assist_moods.character.model import Character
from custom_components.assist_moods.character.moods_file import parse
from custom_components.assist_moods.dashboard.view import looks
from devtools.house.process import ROOT

HERE: Final = Path(__file__).parent
INTEGRATION: Final = ROOT / "custom_components/assist_moods"


def default_character() -> Character:
    """Read the moods file that ships."""
    return parse({}, load_object((INTEGRATION / "moods.json").read_bytes())).character


def sheet(browser: Browser) -> None:
    """Draw every mood and feeling."""
    with _drawn(browser, "drawSheet", scale=1) as page:
        page.locator("body").screenshot(path=ROOT / "docs/images/moods.png")


def all_looks(browser: Browser) -> None:
    """Draw each look in a few moods."""
    with _drawn(browser, "drawLooks", scale=1) as page:
        page.locator("body").screenshot(path=ROOT / "docs/images/looks.png")


def icon(browser: Browser) -> None:
    """Draw her head, at the two sizes that Home Assistant asks for."""
    for name, scale in (("icon.png", 1), ("icon@2x.png", 2)):
        with _drawn(browser, "drawIcon", scale) as page:
            path = INTEGRATION / "brand" / name
            page.locator("aside").screenshot(path=path, omit_background=True)


@contextmanager
def _drawn(browser: Browser, function: str, scale: int) -> Iterator[Page]:
    roboto = files("hass_frontend") / "static/fonts/roboto/Roboto-Regular.woff2"
    font = f"data:font/woff2;base64,{b64encode(roboto.read_bytes()).decode()}"
    # With reduced motion and a stopped clock, she holds each pose and never blinks.
    with browser.new_page(
        viewport={"width": 1800, "height": 1400}, device_scale_factor=scale, reduced_motion="reduce"
    ) as page:
        page.set_content("<!doctype html><body>")
        page.clock.install(time=0)
        page.clock.pause_at(60)
        page.add_style_tag(content=f"@font-face {{ font-family: Roboto; src: url({font}) }}")
        page.add_style_tag(path=HERE / "portraits.css")
        page.add_script_tag(path=INTEGRATION / "frontend/cards.js", type="module")
        page.add_script_tag(path=HERE / "portraits.js")
        page.evaluate("customElements.whenDefined('assist-moods-stage').then(() => null)")
        page.evaluate(f"character => {function}(character)", looks(default_character()))
        yield page
