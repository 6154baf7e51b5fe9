"""`scripts/pictures [NAME...]`."""

import argparse
import sys

from devtools.house.process import HouseError

from . import dashboard, portraits
from .browser import chromium

PICTURES = {"dashboard": dashboard.draw, "moods": portraits.sheet, "icon": portraits.icon}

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
