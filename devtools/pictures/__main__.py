"""`scripts/pictures [NAME...]`."""

import argparse
from collections.abc import Callable
import sys

from playwright.sync_api import Browser

from devtools.house.process import HouseError

from . import dashboard, plot, portraits, walkthrough
from .browser import chromium

PICTURES: dict[str, Callable[[Browser], None]] = {
    "start": walkthrough.draw,
    "dashboard": dashboard.draw,
    "moods": portraits.sheet,
    "looks": portraits.all_looks,
    "icon": portraits.icon,
    "day": lambda _browser: plot.draw(),
}

parser = argparse.ArgumentParser(prog="scripts/pictures", description="Redraw the pictures.")
parser.add_argument("names", nargs="*", choices=PICTURES, help="default: all of them")
names = parser.parse_args().names or PICTURES
try:
    with chromium() as browser:
        for name in names:
            print(f"Drawing {name}...")
            PICTURES[name](browser)
except HouseError as error:
    sys.exit(str(error))
