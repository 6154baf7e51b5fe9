"""Run `hass` with its two ways onto the network shut: mDNS, and the Marketplace's downloads."""

import os
import sys
from unittest.mock import patch

from homeassistant.__main__ import main


def point_marketplace_at(url: str) -> None:
    """Replace every download profile with one that names a `FakeGitHub`."""
    from homeassistant.components.marketplace import profiles  # noqa: PLC0415 (slow, seldom used)

    profiles.PROFILES.clear()
    profiles.PROFILES[profiles.DEFAULT_PROFILE] = profiles.DownloadProfile(
        id=profiles.DEFAULT_PROFILE,
        operator="a test",
        uses_github_account=True,
        api=f"{url}/api",
        github=f"{url}/github",
        raw=f"{url}/raw",
        catalog=f"{url}/catalog",
    )


if __name__ == "__main__":
    if fake_github := os.environ.get("FAKE_GITHUB"):
        point_marketplace_at(fake_github)
    # Its shared HTTP client would open an mDNS socket on every interface.
    with patch("zeroconf._core.create_sockets", return_value=(None, [])):
        sys.exit(main())
