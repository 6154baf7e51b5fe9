"""Run `hass` without the mDNS socket that its HTTP client opens on every interface."""

import sys
from unittest.mock import patch

from homeassistant.__main__ import main

if __name__ == "__main__":
    with patch("zeroconf._core.create_sockets", return_value=(None, [])):
        sys.exit(main())
