"""Run the demo."""

import sys

from .run import main

sys.exit(main(sys.argv[1:]))
